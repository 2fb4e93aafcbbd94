//! What can be started from the home screen.

use std::sync::Arc;

use bevy::prelude::*;

use super::page::Page;
use crate::game::daily::{CALENDAR, DAILY, PlayDaily, ShowCalendar, Today};
use crate::game::editor::OpenEditor;
use crate::game::endless::{Deal, offer_difficulties, round_after};
use crate::game::platform;
use crate::game::profile::{Change, Results, Stored};
use crate::game::shell::{
    Act, AddVerbs, Confirm, Do, FollowUp, InSight, MAIN, Navigate, Offers, OpenLevel, Role, Round, Screen,
    Section, Settle, Settling, Verb,
};
use crate::game::ui::Faulty;
use crate::level::pack::Home;
use crate::level::{ReadError, campaign, code};
use crate::rules::Stars;
use crate::store::drafts::Drafts;
use crate::store::resume::{Bookmark, Resume};
use crate::text::say;

pub const NEW: Verb = Verb::new("do-new", "N");

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 12, &[NEW])
        .add_systems(PreStartup, |mut commands: Commands| commands.open(Menu))
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_observer(carry_on)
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
impl Act for Discard {}
impl Act for ShowFault {}

fn offer(screen: Single<(&Page, &mut Offers), With<InSight>>, today: Res<Today>) {
    let (page, mut offers) = screen.into_inner();
    if *page != Page::Sandboxes {
        offers.add(MAIN, Continue);
    }
    offers.add(DAILY, PlayDaily(today.0));
    offers.add(CALENDAR, ShowCalendar(today.0));
    offers.add(NEW, OpenEditor::New);
    offer_difficulties(&mut offers);
}

/// Opens the level that was left unfinished, or else the one after the last win.
fn carry_on(
    _: On<Do<Continue>>,
    mut resume: ResMut<Stored<Resume>>,
    results: Results,
    mut commands: Commands,
) {
    resume.reload();
    let last = resume.last.as_ref();
    if let Some(won @ Bookmark { is_won: true, .. }) = last
        && let Some(round) = bookmarked(won).and_then(|open| round_after(&open, &results))
    {
        commands.then(Deal(round));
    } else if let Some(level) = last.and_then(to_go_on_with).or_else(|| in_the_chapters(&resume, &results)) {
        commands.go_to(level);
    }
}

fn bookmarked(bookmark: &Bookmark) -> Option<OpenLevel> {
    let level = code::read(&bookmark.code).ok()?.level;
    let key = level.setup.key();
    let pack = match &bookmark.home {
        Home::Path(path) => Some(Arc::new(platform::open_pack(path))),
        Home::BuiltIn(_) => campaign::packs().iter().find(|pack| pack.home == bookmark.home).cloned(),
        Home::Daily(date) => return Some(OpenLevel::daily(level, *date)),
        Home::Nowhere => None,
    };
    let in_pack = pack.and_then(|pack| OpenLevel::all(&pack).find(|open| open.key == key));
    let role =
        bookmark.endless.map_or(Role::Played, |start| Role::Endless(Round { start, tally: bookmark.tally }));
    Some(in_pack.unwrap_or_else(|| OpenLevel::alone(level, role)))
}

fn to_go_on_with(bookmark: &Bookmark) -> Option<OpenLevel> {
    let open = bookmarked(bookmark)?;
    if bookmark.is_won { open.next() } else { Some(open) }
}

/// The built-in level that Continue opens, if it opens one. Finding any other would mean reading its file.
pub fn upcoming(resume: &Resume, results: &Results) -> Option<OpenLevel> {
    match &resume.last {
        Some(bookmark @ Bookmark { home: Home::BuiltIn(_), .. }) => {
            to_go_on_with(bookmark).or_else(|| first_unsolved(results))
        }
        Some(Bookmark { home: Home::Nowhere | Home::Daily(_), endless: None, is_won: true, .. }) | None => {
            in_the_chapters(resume, results)
        }
        Some(_) => None,
    }
}

fn in_the_chapters(resume: &Resume, results: &Results) -> Option<OpenLevel> {
    resume.built_in.as_ref().and_then(to_go_on_with).or_else(|| first_unsolved(results))
}

/// The first puzzle that is not won, or else the first that is short of par.
fn first_unsolved(results: &Results) -> Option<OpenLevel> {
    let standing =
        |open: &OpenLevel| results.best(&open.level, &open.key).map(|best| best.stars == Stars::ALL);
    campaign::chapters().flat_map(OpenLevel::all).min_by_key(standing)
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
