//! The home screen's component, the verbs that it offers, and its own actions: Continue, and discarding a
//! draft.

use std::sync::Arc;

use bevy::prelude::*;

use super::page::Page;
use crate::game::platform;
use crate::game::profile::{AfterAChange, ChangeStored, Copies, KnownPacks, Results, Stored, UsersFiles};
use crate::game::screens::backup::NaturalPause;
use crate::game::screens::daily::{CALENDAR, DAILY, PlayDaily, ShowCalendar, Today};
use crate::game::screens::editor::{GENERATE, Generate, OpenEditor};
use crate::game::screens::endless::{OpenNewPuzzle, Round, offer_difficulties};
use crate::game::screens::learn::{LEARN, ShowCourse};
use crate::game::screens::packs::{Histories, NEW, NEW_PACK, NewPack, PickLevels, REMIX, ShownOn};
use crate::game::shell::{
    Act, Confirm, Do, FollowUp, GoTo, InSight, MAIN, Navigate, Offers, OpenLevel, Role, Screen, Settle,
    Settling, Verb,
};
use crate::level::pack::{Home, Pack};
use crate::level::{campaign, code};
use crate::store::drafts::Drafts;
use crate::store::resume::{Bookmark, Resume};
use crate::text::say;
use crate::workshop::removed::KEPT_FOR_DAYS;

/// Opens the sample input of Baekjoon problem 1726, which is what many students come for.
pub const JUDGES_SAMPLE: Verb = Verb::new("do-judges-sample", "B");

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, |mut commands: Commands| commands.open(Menu))
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_observer(continue_playing)
        .add_observer(discard);
}

/// Marks the home screen.
#[derive(Component)]
#[require(Screen::Menu, Page, NaturalPause, Name::new("Menu"))]
pub struct Menu;

/// Goes on from where the player last stopped.
#[derive(Clone, Debug)]
struct Continue;

/// Deletes one of the editor's drafts, after asking.
#[derive(Clone, Debug)]
pub struct Discard {
    pub id: u64,
    /// `None` until the player has agreed. After that, whether to keep a copy in Recently removed.
    pub confirmed: Option<Copies>,
}

impl Act for Continue {}
impl Act for Discard {}

fn offer(
    screen: Single<(&Page, &mut Offers), With<InSight>>,
    today: Res<Today>,
    histories: Res<Histories>,
    results: Results,
) {
    let (page, mut offers) = screen.into_inner();
    if *page != Page::Sandboxes {
        offers.add(MAIN, Continue);
    }
    if *page == Page::Workshop {
        histories.offer(ShownOn::Workshop, &mut offers);
        offers.add(GENERATE, Generate);
        if !results.is_empty() {
            offers.add(REMIX, PickLevels::ToRemix);
        }
    }
    if let Some(sample) = campaign::judges_sample().and_then(|entry| OpenLevel::of(entry.pack, entry.index)) {
        offers.add(JUDGES_SAMPLE, GoTo(Box::new(sample)));
    }
    offers.add(LEARN, ShowCourse(None));
    offers.add(DAILY, PlayDaily(today.0));
    offers.add(CALENDAR, ShowCalendar(today.0));
    offers.add(NEW, OpenEditor::New);
    offers.add(NEW_PACK, NewPack::default());
    offer_difficulties(&mut offers);
}

/// Opens the level that was left unfinished, or else the one after the last win. After a win in Endless, that
/// is a newly generated puzzle. If there is no next level, goes on in the chapters.
fn continue_playing(
    _: On<Do<Continue>>,
    mut resume: ResMut<Stored<Resume>>,
    results: Results,
    known_packs: Res<KnownPacks>,
    mut commands: Commands,
) {
    resume.reload();
    let last = resume.last.as_ref();
    if let Some(won @ Bookmark { is_won: true, .. }) = last
        && let (Some(round), Some(open)) = (Round::of(won), bookmarked(won, &known_packs))
    {
        commands.then(OpenNewPuzzle(round.after(&open, &results)));
    } else if let Some(level) = last
        .and_then(|last| level_to_continue(last, &known_packs))
        .or_else(|| in_the_chapters(&resume, &results, &known_packs))
    {
        commands.go_to(level);
    }
}

/// The bookmarked level, in its pack if that still has it, and otherwise by itself.
fn bookmarked(bookmark: &Bookmark, known_packs: &KnownPacks) -> Option<OpenLevel> {
    let level = code::read(&bookmark.code).ok()?.level;
    if let Some(round) = Round::of(bookmark) {
        return Some(round.with(level));
    }
    let key = level.key();
    let pack = match &bookmark.home {
        Home::Path(path) => Some(Arc::new(Pack::open(platform::FILES, path))),
        Home::BuiltIn(_) | Home::Received(_) => known_packs.find(&bookmark.home).cloned(),
        Home::Daily(_) => return Some(OpenLevel::alone_in(bookmark.home.clone(), level)),
        Home::Nowhere => None,
    };
    let in_pack = pack.and_then(|pack| OpenLevel::all(&pack).find(|open| open.key == key));
    Some(in_pack.unwrap_or_else(|| {
        let mut alone = OpenLevel::alone(level, Role::Played);
        alone.text = bookmark.text.as_deref().map(Arc::from);
        alone
    }))
}

/// The bookmarked level if it was left unfinished, or the next level if it was won.
fn level_to_continue(bookmark: &Bookmark, known_packs: &KnownPacks) -> Option<OpenLevel> {
    let open = bookmarked(bookmark, known_packs)?;
    if bookmark.is_won { open.next() } else { Some(open) }
}

/// The built-in level that Continue would open. Returns `None` if Continue leads elsewhere, because finding
/// any other level could mean reading its file, and this is called in every frame.
pub fn upcoming(resume: &Resume, results: &Results, known_packs: &KnownPacks) -> Option<OpenLevel> {
    match &resume.last {
        Some(bookmark @ Bookmark { home: Home::BuiltIn(_), .. }) => {
            level_to_continue(bookmark, known_packs).or_else(|| first_unsolved(results))
        }
        Some(Bookmark { home: Home::Nowhere | Home::Daily(_), endless: None, is_won: true, .. }) | None => {
            in_the_chapters(resume, results, known_packs)
        }
        Some(_) => None,
    }
}

/// Where to go on in the built-in levels: from where the player left them, or else at the first unsolved
/// puzzle.
fn in_the_chapters(resume: &Resume, results: &Results, known_packs: &KnownPacks) -> Option<OpenLevel> {
    resume
        .built_in
        .as_ref()
        .and_then(|bookmark| level_to_continue(bookmark, known_packs))
        .or_else(|| first_unsolved(results))
}

/// The first puzzle that is not won, or else the first that is not won at par, or else the very first. The main
/// path comes before the rest, and the opening is passed over once a later chapter has been begun.
fn first_unsolved(results: &Results) -> Option<OpenLevel> {
    let best = |open: &OpenLevel| results.best(&open.level, &open.key);
    let mut levels: Vec<OpenLevel> = campaign::chapters().flat_map(OpenLevel::all).collect();
    if levels.iter().any(|open| !campaign::is_the_opening(open.home()) && best(open).is_some()) {
        levels.retain(|open| !campaign::is_the_opening(open.home()));
    }
    // `None` sorts before `Some(false)`, and that before `Some(true)`.
    levels.into_iter().min_by_key(|open| (best(open).map(|best| best.is_at_par()), open.is_optional()))
}

fn discard(on: On<Do<Discard>>, drafts: Res<Stored<Drafts>>, files: UsersFiles, mut commands: Commands) {
    let Discard { id, confirmed } = on.action;
    let Some(copies) = confirmed else {
        let question = say!("discard-question", days = KEPT_FOR_DAYS);
        commands.open(Confirm::new(question, say!("discard"), Discard { id, confirmed: Some(Copies::Kept) }));
        return;
    };
    if let Some(draft) = drafts.0.get(&id)
        && let Err(error) = files.workshop_with(copies).keep_draft(draft)
    {
        commands.explain(error, Discard { id, confirmed: Some(Copies::Waived) });
        return;
    }
    commands.change(move |drafts: &mut Drafts| {
        drafts.0.remove(&id);
    });
}
