//! The state and actions of the gradebook's screen.
//!
//! Only the hand-ins are stored. The grades are computed from them, in the background, whenever the screen
//! opens or the hand-ins change.

use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;

use crate::game::platform::{self, ABILITIES, Browse, FILES, Open, Request};
use crate::game::profile::{
    AfterAChange, ChangeStored, Copies, Help, HelpRequest, KnownPacks, Locale, Spoiler, Stored, UsersFiles,
};
use crate::game::screens::packs::shown_pack::{ShownPack, open_page};
use crate::game::screens::share::{Deliver, SAVE_FILE};
use crate::game::shell::{
    Act, AddJob, Compute, Confirm, Do, FollowUp, InSight, Navigate, Notify, Offers, Screen, Settle, Settling,
    Verb,
};
use crate::level::grading::{self, Grades, Joined, Paper};
use crate::level::pack::{Home, Pack};
use crate::level::{BoardId, Fault};
use crate::store::gradebooks::{Gradebook, Gradebooks};
use crate::text::{self, say};
use crate::workshop::removed::{KEPT_FOR_DAYS, RemovedThing};

pub const GRADE: Verb = Verb::new("do-grade", "G");
pub const ADD_FILES: Verb = Verb::new("do-add-hand-ins", "O");
pub const SAVE_XLSX: Verb = Verb::new("do-save-xlsx", "X");
pub const CLEAR: Verb = Verb::new("do-clear-grades", "Delete");

pub fn plugin(app: &mut App) {
    app.add_job::<ComputedGrades>()
        .add_systems(
            Settle,
            (
                (compute_grades, record_that_grades_were_seen).in_set(Settling::Follow),
                offer.in_set(Settling::Offer),
            ),
        )
        .add_observer(show)
        .add_observer(act)
        .add_observer(remove);
}

/// The screen that shows the grades for the pack whose page is beneath it.
#[derive(Component, Default)]
#[require(Screen::Menu, Name::new("Grades"))]
pub struct GradesScreen {
    /// The stored hand-ins from which the grades were, or are being, computed. The grades refer to a paper by
    /// its index in this book.
    book: Option<Arc<Gradebook>>,
}

impl GradesScreen {
    /// The papers at these indexes in the book.
    pub fn papers(&self, indexes: &[usize]) -> Vec<Paper> {
        indexes.iter().filter_map(|&index| self.book.as_ref()?.papers.get(index).cloned()).collect()
    }

    /// True if the teacher has said that all hand-ins under this name are from one student.
    pub fn is_joined(&self, comparable_name: &str) -> bool {
        self.book.as_ref().is_some_and(|book| book.joined.contains(comparable_name))
    }
}

/// The result of grading, which is added to the gradebook's screen when the job finishes.
#[derive(Component)]
pub struct ComputedGrades {
    pub grades: Grades,
    /// For each level, true if the table must show only the students' counts, and hide par, stars and
    /// answers. A student who was sent the pack could otherwise learn them by grading a classmate's hand-in.
    pub is_hidden: Vec<bool>,
}

/// Opens a pack's gradebook unless it is already open, and adds `papers` to it.
#[derive(Clone, Debug)]
pub struct ShowGrades {
    pub home: Home,
    pub papers: Vec<Paper>,
}

/// An action on the gradebook's screen.
#[derive(Clone, Debug)]
pub enum GradesAction {
    SaveCsv,
    SaveXlsx,
    AskToClear,
    /// Merges all the hand-ins under a name into one student's row, or separates them again.
    Join {
        comparable_name: String,
        is_one_student: bool,
    },
}

/// Moves hand-ins from the table to Recently removed, where they are listed under `name`.
#[derive(Clone, Debug)]
pub struct RemoveHandIns {
    name: String,
    removed: Gradebook,
    copies: Copies,
}

impl RemoveHandIns {
    pub fn new(name: String, papers: Vec<Paper>) -> Self {
        Self { name, removed: Gradebook { papers, ..default() }, copies: Copies::Kept }
    }
}

impl Act for RemoveHandIns {}
impl Act for ShowGrades {}
impl Act for GradesAction {}

/// Finds the papers (possible hand-ins) in something that was pasted, dropped or picked.
pub fn papers(open: &Open, locale: &Locale) -> Vec<Paper> {
    match open {
        Open::Path(path) => grading::find_papers_in(FILES, path),
        Open::Text(text) => grading::find_papers(locale.say(say!("pasted")), text.as_bytes()),
        Open::File(name, bytes) => grading::find_papers(name.clone(), bytes),
        Open::Several(things) => things.iter().flat_map(|thing| papers(thing, locale)).collect(),
        Open::Nothing => Vec::new(),
    }
}

/// True if any of `papers` is certainly a hand-in, even a damaged one.
pub fn are_hand_ins(papers: &[Paper]) -> bool {
    papers.iter().any(|paper| matches!(paper.hand_in(), Ok(_) | Err(Fault::DamagedHandIn { .. })))
}

/// The pack that has the most boards in common with the hand-ins in `papers`. On a tie, a pack in the user's
/// files is preferred to a received one.
pub fn pack_for<'a>(papers: &[Paper], known_packs: &'a KnownPacks) -> Option<&'a Arc<Pack>> {
    let entries = papers.iter().filter_map(|paper| paper.hand_in().ok()).flat_map(|hand_in| hand_in.entries);
    let boards: HashSet<BoardId> = entries.map(|entry| entry.board).collect();
    let shared = |pack: &Pack| pack.levels().filter(|(_, key)| boards.contains(&key.board_id())).count();
    known_packs
        .users_packs()
        .filter(|pack| pack.home != Home::Nowhere && shared(pack) > 0)
        .max_by_key(|pack| (shared(pack), matches!(pack.home, Home::Path(_))))
}

fn show(on: On<Do<ShowGrades>>, books: Query<(), With<GradesScreen>>, mut commands: Commands) {
    let ShowGrades { home, papers } = on.action.clone();
    if !books.contains(on.screen) {
        open_page(&home, &mut commands);
        commands.open(GradesScreen::default());
    }
    if let count @ 1.. = papers.iter().filter(|paper| paper.hand_in().is_ok()).count() {
        commands.notify(say!("hand-ins-added", count = count));
    }
    if let Some(error) = papers.iter().find_map(Paper::read_error) {
        commands.warn(say!("two-parts", first = error.origin().to_owned(), second = error.fault()));
    }
    if !papers.is_empty() {
        commands
            .change(move |books: &mut Gradebooks| books.0.entry(home.storable()).or_default().add(&papers));
    }
}

/// Starts grading when the screen opens, and again whenever the pack's stored hand-ins change.
fn compute_grades(
    screen: Single<(Entity, &mut GradesScreen)>,
    books: Res<Stored<Gradebooks>>,
    shown: ShownPack,
    help: Help,
    mut commands: Commands,
) {
    let (screen, mut gradebook) = screen.into_inner();
    if gradebook.book.is_some() && !books.is_changed() {
        return;
    }
    let Some(pack) = shown.get() else { return };
    let book = Arc::new(books.0.get(&pack.home.storable()).cloned().unwrap_or_default());
    if gradebook.book.as_ref() == Some(&book) {
        return;
    }
    gradebook.book = Some(book.clone());
    let is_hidden = help.hidden_in_grades(pack);
    let levels = pack.levels().cloned().collect();
    commands.entity(screen).compute(|meter| async move {
        let grades = Grades::run(levels, &book.papers, &Joined::Names(book.joined.clone()), &meter).await;
        ComputedGrades { grades, is_hidden }
    });
}

/// Tells the rule for help that the table has been shown, since grades can give away par.
fn record_that_grades_were_seen(
    computed: Single<&ComputedGrades, Added<ComputedGrades>>,
    shown: ShownPack,
    mut commands: Commands,
) {
    if let Some(pack) = shown.get()
        && !computed.grades.students.is_empty()
    {
        commands.then(HelpRequest::new(Spoiler::GradesTable(pack.clone())));
    }
}

fn offer(screen: Single<(Option<&ComputedGrades>, &mut Offers), (With<GradesScreen>, With<InSight>)>) {
    let (computed, mut offers) = screen.into_inner();
    offers.add(ADD_FILES, Request::Browse(Browse::Files));
    let Some(ComputedGrades { grades, is_hidden }) = computed else { return };
    if !grades.students.is_empty() && !is_hidden.contains(&true) {
        offers.add(SAVE_FILE, GradesAction::SaveCsv);
        if ABILITIES.has_spreadsheets {
            offers.add(SAVE_XLSX, GradesAction::SaveXlsx);
        }
    }
    if !grades.students.is_empty() || !grades.troubles.is_empty() {
        offers.add(CLEAR, GradesAction::AskToClear);
    }
}

fn act(
    on: On<Do<GradesAction>>,
    books: Query<(&GradesScreen, &ComputedGrades)>,
    shown: ShownPack,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let Ok((screen, ComputedGrades { grades, .. })) = books.get(on.screen) else { return };
    let Some(book) = &screen.book else { return };
    let Some(pack) = shown.get() else { return };
    let home = pack.home.storable();
    let (bytes, ending) = match on.action.clone() {
        GradesAction::SaveCsv => (text::as_csv(grades, locale.0), ".csv"),
        GradesAction::SaveXlsx => (platform::spreadsheet(grades, locale.0), ".xlsx"),
        GradesAction::AskToClear => {
            let name = pack.title().unwrap_or_default();
            let all = RemoveHandIns { name, removed: (**book).clone(), copies: Copies::Kept };
            let question = say!("clear-grades-question", days = KEPT_FOR_DAYS);
            return commands.open(Confirm::new(question, CLEAR.into(), all));
        }
        GradesAction::Join { comparable_name, is_one_student } => {
            return commands.change(move |books: &mut Gradebooks| {
                books.0.entry(home.clone()).or_default().join(&comparable_name, is_one_student);
            });
        }
    };
    match bytes {
        Ok(bytes) => commands.then(Deliver { name: pack.title().unwrap_or_default(), ending, bytes }),
        Err(error) => commands.warn(error.to_string().into()),
    }
}

fn remove(on: On<Do<RemoveHandIns>>, shown: ShownPack, files: UsersFiles, mut commands: Commands) {
    let Some(home) = shown.get().map(|pack| pack.home.storable()) else { return };
    let RemoveHandIns { name, removed, copies } = on.action.clone();
    let thing = RemovedThing::HandIns { name: name.clone(), home: home.clone(), book: removed.clone() };
    if let Err(error) = files.workshop_with(copies).keep_without_files(thing) {
        return commands.explain(error, RemoveHandIns { name, removed, copies: Copies::Waived });
    }
    if matches!(copies, Copies::Kept) {
        commands.notify(say!("hand-ins-removed", count = removed.papers.len()));
    }
    commands.change(move |books: &mut Gradebooks| books.remove(&home, &removed));
}
