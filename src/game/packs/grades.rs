//! The gradebook: the hand-ins that have been pasted or dropped on a pack. It is never stored, and stores nothing.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use bevy::prelude::*;

use super::lobby::{self, ShownPack};
use crate::game::platform::{Browse, FILES, Open, Request};
use crate::game::profile::{Locale, Secrecy, Shelves};
use crate::game::share::{Deliver, SAVE_FILE};
use crate::game::shell::{
    Act, AddJob, AddVerbs, Compute, Do, FollowUp, InSight, Navigate, Notify, Offers, Screen, Section, Settle,
    Settling, Verb,
};
use crate::level::grading::{self, Grades, Paper};
use crate::level::pack::{Home, Pack};
use crate::level::source::Source;
use crate::level::{Fault, Mark, ReadError, Terms};
use crate::text::{self, say};

pub const GRADE: Verb = Verb::new("do-grade", "G");
pub const ADD_FILES: Verb = Verb::new("do-add-hand-ins", "O");
pub const CLEAR: Verb = Verb::new("do-clear-grades", "Delete");

pub type Papers = Vec<Result<Paper, ReadError>>;

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 56, &[GRADE, ADD_FILES, CLEAR])
        .init_resource::<Trays>()
        .add_job::<Marked>()
        .add_systems(Settle, (mark.in_set(Settling::Follow), offer.in_set(Settling::Offer)))
        .add_observer(show)
        .add_observer(act);
}

/// The hand-ins for each pack, for as long as the window is open.
#[derive(Resource, Default)]
struct Trays(HashMap<Home, Papers>);

#[derive(Component)]
#[require(Screen::Menu, Name::new("Grades"))]
pub struct Gradebook;

#[derive(Component)]
pub struct Marked {
    pub grades: Grades,
    /// For each column, whether it must tell nothing but counts. A student has the pack too, and may have a hand-in.
    pub is_veiled: Vec<bool>,
}

/// Opens a pack's gradebook, with some more hand-ins in it.
#[derive(Clone, Debug)]
pub struct ShowGrades {
    pub home: Home,
    pub papers: Papers,
}

#[derive(Clone, Debug)]
enum Grading {
    SaveSpreadsheet,
    Clear,
}

impl Act for ShowGrades {}
impl Act for Grading {}

/// The hand-ins in something that was pasted, dropped or picked.
pub fn papers(open: &Open, locale: &Locale) -> Papers {
    match open {
        Open::Path(path) => grading::find_papers_in(FILES, path),
        Open::Text(text) => {
            grading::find_papers(Source::decode_loosely(locale.say(say!("pasted")), text.as_bytes()))
        }
        Open::File(name, bytes) => grading::find_papers(Source::decode_loosely(name.clone(), bytes)),
        Open::Nothing => Vec::new(),
    }
}

/// Whether any of `papers` is a hand-in beyond doubt.
pub fn are_hand_ins(papers: &Papers) -> bool {
    papers.iter().any(|paper| {
        paper.as_ref().map_or_else(|error| matches!(error.fault(), Fault::DamagedHandIn { .. }), |_| true)
    })
}

/// The pack that has most of the boards that `papers` are for. Of two that are alike, it is the user's own.
pub fn pack_for<'a>(papers: &Papers, shelves: &'a Shelves) -> Option<&'a Arc<Pack>> {
    let boards: HashSet<Mark> =
        papers.iter().flatten().flat_map(|paper| &paper.hand_in.entries).map(|entry| entry.board).collect();
    let shared = |pack: &Pack| pack.levels().filter(|(_, key)| boards.contains(&key.mark())).count();
    shelves
        .of_the_user()
        .filter(|pack| pack.home != Home::Nowhere && shared(pack) > 0)
        .max_by_key(|pack| shared(pack))
}

fn show(
    on: On<Do<ShowGrades>>,
    books: Query<(), With<Gradebook>>,
    mut trays: ResMut<Trays>,
    mut commands: Commands,
) {
    let ShowGrades { home, papers } = on.action.clone();
    if let count @ 1.. = papers.iter().flatten().count() {
        commands.notify(say!("hand-ins-added", count = count));
    }
    trays.0.entry(home.clone()).or_default().extend(papers);
    if !books.contains(on.screen) {
        lobby::enter(&home, &mut commands);
        commands.open(Gradebook);
    }
}

fn mark(
    book: Single<(Entity, Ref<Gradebook>)>,
    trays: Res<Trays>,
    shown: ShownPack,
    secrecy: Secrecy,
    mut commands: Commands,
) {
    let (screen, book) = book.into_inner();
    if !book.is_added() && !trays.is_changed() {
        return;
    }
    let Some(pack) = shown.get() else { return };
    let is_received = matches!(pack.home, Home::Received(_));
    let is_veiled =
        pack.levels().map(|(level, key)| is_received && secrecy.veils(level, key, Terms::OPEN)).collect();
    let (levels, papers) =
        (pack.levels().cloned().collect(), trays.0.get(&pack.home).cloned().unwrap_or_default());
    commands.entity(screen).compute(|meter| async move {
        Marked { grades: Grades::run(levels, papers, &meter).await, is_veiled }
    });
}

fn offer(screen: Single<(Option<&Marked>, &mut Offers), (With<Gradebook>, With<InSight>)>) {
    let (marked, mut offers) = screen.into_inner();
    offers.add(ADD_FILES, Request::Browse(Browse::Files));
    let Some(Marked { grades, is_veiled }) = marked else { return };
    if !grades.students.is_empty() && !is_veiled.contains(&true) {
        offers.add(SAVE_FILE, Grading::SaveSpreadsheet);
    }
    if !grades.students.is_empty() || !grades.troubles.is_empty() {
        offers.add(CLEAR, Grading::Clear);
    }
}

fn act(
    on: On<Do<Grading>>,
    books: Query<&Marked>,
    shown: ShownPack,
    locale: Res<Locale>,
    mut trays: ResMut<Trays>,
    mut commands: Commands,
) {
    let (Ok(marked), Some(pack)) = (books.get(on.screen), shown.get()) else { return };
    match on.action {
        Grading::Clear => drop(trays.0.remove(&pack.home)),
        Grading::SaveSpreadsheet => match text::spreadsheet(&marked.grades, locale.0) {
            Ok(bytes) => {
                commands.then(Deliver { name: pack.title().unwrap_or_default(), ending: ".csv", bytes });
            }
            Err(error) => commands.warn(error.to_string().into()),
        },
    }
}
