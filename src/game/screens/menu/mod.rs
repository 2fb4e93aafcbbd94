//! The title and the menu of levels.

mod cards;
mod panel;

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::dialogs::Confirm;
use super::editor::{Editor, Origin};
use crate::game::action::Action;
use crate::game::hud::Hud;
use crate::game::platform;
use crate::game::session::{Context, Layer, Move, Role, Screen, Stage};
use crate::game::verb::Verb;
use crate::level::pack::Home;
use crate::level::{Level, Setup, campaign, code};
use crate::search::generate::{self, Difficulty};
use crate::store::resume::Bookmark;
use crate::text::{self, Phrase, say};

pub struct Menu;

impl Screen for Menu {
    fn layer(&self) -> Layer {
        Layer::Page
    }

    fn offers(&self, verb: Verb, _: &Context) -> bool {
        matches!(verb, Verb::Main | Verb::Daily | Verb::New) || verb.difficulty().is_some()
    }

    fn perform(&mut self, verb: Verb, cx: &mut Context) {
        match (verb, verb.difficulty()) {
            (_, Some(difficulty)) => endless(difficulty, cx),
            (Verb::New, _) => {
                let origin = Origin { level: Editor::blank(None, cx), text: None, file: None };
                Editor::open(origin, None, cx);
            }
            (Verb::Daily, _) => {
                let today = jiff::ZonedDateTime::now().date();
                let (difficulty, seed) =
                    generate::daily(today.year() as u16, today.month() as u8, today.day() as u8);
                generated(difficulty, seed, say!("daily-name", date = today.to_string()), Role::Played, cx);
            }
            _ => carry_on(cx),
        }
    }

    fn handle(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::OpenDraft { id, agreed } => Editor::open_draft(id, agreed, cx),
            Action::DropDraft { id, confirmed: false } => {
                cx.push(Confirm::new(
                    say!("discard-question"),
                    say!("discard"),
                    Action::DropDraft { id, confirmed: true },
                ));
            }
            Action::DropDraft { id, confirmed: true } => {
                let stored = cx.profile.drafts.update(|drafts| drop(drafts.0.remove(&id)));
                cx.report(stored);
            }
            _ => {}
        }
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        panel::show(ui, hud);
    }
}

pub fn endless(difficulty: Difficulty, cx: &mut Context) {
    let seed = generate::fresh_seed();
    generated(difficulty, seed, text::generated_name(difficulty, seed), Role::Endless(difficulty), cx);
}

fn generated(difficulty: Difficulty, seed: u64, name: Phrase, role: Role, cx: &mut Context) {
    let name = cx.profile.language.say(&name);
    cx.prepare(say!("setting-traps"), move |meter| async move {
        let puzzle = generate::generate(&difficulty.terms(), seed, &meter).await;
        Some(Move::Open(Stage::alone(Level::new(name, Setup::Puzzle(puzzle)), role)))
    });
}

/// Opens the level that was left unfinished, or else the one after the last win.
fn carry_on(cx: &mut Context) {
    cx.profile.reload();
    let last = cx.profile.resume.last.clone();
    if let Some(Bookmark { endless: Some(difficulty), is_won: true, .. }) = last {
        return endless(difficulty, cx);
    }
    if let Some(stage) = last.as_ref().and_then(bookmarked).or_else(|| first_unsolved(cx)) {
        cx.go(Move::Open(stage));
    }
}

fn bookmarked(bookmark: &Bookmark) -> Option<Stage> {
    let level = code::read(&bookmark.code).ok()?.level;
    let key = level.setup.key();
    let pack = match &bookmark.home {
        Home::Path(path) => Some(Arc::new(platform::open_pack(path))),
        home => campaign::packs().iter().find(|pack| pack.home == *home).cloned(),
    };
    let in_pack = pack.and_then(|pack| Stage::all(&pack).find(|stage| stage.key == key));
    let role = bookmark.endless.map_or(Role::Played, Role::Endless);
    let stage = in_pack.unwrap_or_else(|| Stage::alone(level, role));
    if bookmark.is_won { stage.next() } else { Some(stage) }
}

fn first_unsolved(cx: &Context) -> Option<Stage> {
    let stages = || campaign::packs().iter().flat_map(Stage::all);
    stages().find(|stage| cx.profile.best(&stage.level, &stage.key).is_none()).or_else(|| stages().next())
}
