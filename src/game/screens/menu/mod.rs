//! The title and the menu of levels.

mod cards;
mod panel;

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::dialogs::Confirm;
use super::editor::Editor;
use crate::game::action::Action;
use crate::game::hud::Hud;
use crate::game::platform;
use crate::game::session::{Context, Layer, Move, Role, Screen, Stage};
use crate::game::verb::Verb;
use crate::level::pack::Home;
use crate::level::{Level, Setup, campaign, code};
use crate::rules::{Command, Run};
use crate::search::generate::{self, Difficulty};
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
            (Verb::New, _) => Editor::open(Some(Editor::blank(None, cx)), None, cx),
            (Verb::Daily, _) => {
                let today = jiff::ZonedDateTime::now().date();
                let (difficulty, seed) =
                    generate::daily(today.year() as u16, today.month() as u8, today.day() as u8);
                generated(difficulty, seed, say!("daily-name", date = today.to_string()), Role::Played, cx);
            }
            _ => resumed(cx)
                .or_else(|| first_unsolved(cx))
                .into_iter()
                .for_each(|(stage, run)| cx.go(Move::Open(stage, run))),
        }
    }

    fn handle(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::OpenDraft(id) => Editor::open_draft(id, cx),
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
        Some(Move::Open(Stage::alone(Level::new(name, Setup::Puzzle(puzzle)), role), Vec::new()))
    });
}

/// The run that was left unfinished, or else the level after the one last won.
fn resumed(cx: &Context) -> Option<(Stage, Vec<Command>)> {
    let bookmark = cx.profile.resume.0.as_ref()?;
    let case = code::read(&bookmark.code).ok()?;
    let (commands, key) = (case.run.unwrap_or_default(), case.level.setup.key());
    let is_won = Run::replay(case.level.setup.puzzle()?, &commands).0.is_finished();
    let pack = match &bookmark.home {
        Home::Path(path) => Some(Arc::new(platform::open_pack(path))),
        home => campaign::packs().iter().find(|pack| pack.home == *home).cloned(),
    };
    let in_pack = pack.and_then(|pack| Stage::all(&pack).find(|stage| stage.key == key));
    let stage = in_pack.unwrap_or_else(|| Stage::alone(case.level, Role::Played));
    if is_won { Some((stage.next()?, Vec::new())) } else { Some((stage, commands)) }
}

fn first_unsolved(cx: &Context) -> Option<(Stage, Vec<Command>)> {
    let stages = || campaign::packs().iter().flat_map(Stage::all);
    let stage =
        stages().find(|stage| cx.profile.progress.best(&stage.key).is_none()).or_else(|| stages().next());
    Some((stage?, Vec::new()))
}
