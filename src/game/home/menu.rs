//! What can be started from the home screen.

use std::sync::Arc;

use bevy::prelude::*;

use super::page::Page;
use crate::game::editor::OpenEditor;
use crate::game::packs::Generate;
use crate::game::platform;
use crate::game::profile::{Change, Results, Stored};
use crate::game::shell::{
    Act, AddVerbs, Confirm, Do, FollowUp, InSight, MAIN, Navigate, Offers, OpenLevel, Role, Screen, Section,
    Settle, Settling, Verb,
};
use crate::game::ui::Faulty;
use crate::level::pack::Home;
use crate::level::{ReadError, campaign, code};
use crate::search::generate::Difficulty;
use crate::store::drafts::Drafts;
use crate::store::resume::{Bookmark, Resume};
use crate::text::say;

pub const DAILY: Verb = Verb::new("do-daily", "D");
pub const EASY: Verb = Verb::new("easy", "1");
pub const MEDIUM: Verb = Verb::new("medium", "2");
pub const HARD: Verb = Verb::new("hard", "3");
pub const EXPERT: Verb = Verb::new("expert", "4");
pub const NEW: Verb = Verb::new("do-new", "N");

/// In the order of `Difficulty::ALL`.
pub const DIFFICULTIES: [Verb; 4] = [EASY, MEDIUM, HARD, EXPERT];

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 10, &[DAILY, EASY, MEDIUM, HARD, EXPERT, NEW])
        .add_systems(PreStartup, |mut commands: Commands| commands.open(Menu))
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_observer(carry_on)
        .add_observer(play_endless)
        .add_observer(discard)
        .add_observer(|on: On<Do<ShowFault>>, mut commands: Commands| {
            commands.open(Faulty(on.action.0.clone()));
        });
}

#[derive(Component)]
#[require(Screen::Menu, Page, Name::new("Menu"))]
pub struct Menu;

#[derive(Clone, Debug)]
struct Continue;

#[derive(Clone, Debug)]
struct PlayEndless(Difficulty);

/// Throws a draft away.
#[derive(Clone, Debug)]
pub struct Discard {
    pub id: u64,
    pub confirmed: bool,
}

/// Says why a file holds no level.
#[derive(Clone, Debug)]
pub struct ShowFault(pub ReadError);

impl Act for Continue {}
impl Act for PlayEndless {}
impl Act for Discard {}
impl Act for ShowFault {}

fn offer(screen: Single<(&Page, &mut Offers), With<InSight>>) {
    let (page, mut offers) = screen.into_inner();
    if *page != Page::Sandboxes {
        offers.add(MAIN, Continue);
    }
    offers.add(DAILY, Generate::Daily);
    offers.add(NEW, OpenEditor::New);
    for (verb, difficulty) in DIFFICULTIES.into_iter().zip(Difficulty::ALL) {
        offers.add(verb, PlayEndless(difficulty));
    }
}

/// Opens the level that was left unfinished, or else the one after the last win.
fn carry_on(
    _: On<Do<Continue>>,
    mut resume: ResMut<Stored<Resume>>,
    results: Results,
    mut commands: Commands,
) {
    resume.reload();
    if let Some(Bookmark { endless: Some(difficulty), is_won: true, .. }) = resume.last {
        commands.then(Generate::Endless(difficulty));
    } else if let Some(level) = resume.last.as_ref().and_then(bookmarked).or_else(|| first_unsolved(&results))
    {
        commands.go_to(level);
    }
}

fn bookmarked(bookmark: &Bookmark) -> Option<OpenLevel> {
    let level = code::read(&bookmark.code).ok()?.level;
    let key = level.setup.key();
    let pack = match &bookmark.home {
        Home::Path(path) => Some(Arc::new(platform::open_pack(path))),
        Home::BuiltIn(_) => campaign::packs().iter().find(|pack| pack.home == bookmark.home).cloned(),
        Home::Nowhere => None,
    };
    let in_pack = pack.and_then(|pack| OpenLevel::all(&pack).find(|open| open.key == key));
    let role = bookmark.endless.map_or(Role::Played, Role::Endless);
    let open = in_pack.unwrap_or_else(|| OpenLevel::alone(level, role));
    if bookmark.is_won { open.next() } else { Some(open) }
}

/// The built-in level that Continue opens, if it opens one. Finding any other would mean reading its file.
pub fn upcoming(resume: &Resume, results: &Results) -> Option<OpenLevel> {
    match &resume.last {
        Some(bookmark @ Bookmark { home: Home::BuiltIn(_), .. }) => {
            bookmarked(bookmark).or_else(|| first_unsolved(results))
        }
        Some(Bookmark { home: Home::Nowhere, endless: None, is_won: true, .. }) | None => {
            first_unsolved(results)
        }
        Some(_) => None,
    }
}

fn first_unsolved(results: &Results) -> Option<OpenLevel> {
    let levels = || campaign::packs().iter().flat_map(OpenLevel::all);
    levels().find(|open| results.best(&open.level, &open.key).is_none()).or_else(|| levels().next())
}

/// A generated puzzle has no card, so its difficulty leads back to it until it is won or passed over.
fn play_endless(on: On<Do<PlayEndless>>, resume: Res<Stored<Resume>>, mut commands: Commands) {
    let PlayEndless(difficulty) = on.action;
    match resume.unfinished(difficulty) {
        Some(level) => commands.go_to(OpenLevel::alone(level, Role::Endless(difficulty))),
        None => commands.then(Generate::Endless(difficulty)),
    }
}

fn discard(on: On<Do<Discard>>, mut commands: Commands) {
    let Discard { id, confirmed } = on.action;
    if confirmed {
        commands.change(move |drafts: &mut Drafts| {
            drafts.0.remove(&id);
        });
    } else {
        commands.open(Confirm::new(
            say!("discard-question"),
            say!("discard"),
            Discard { id, confirmed: true },
        ));
    }
}
