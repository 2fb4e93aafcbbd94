//! Grading hand-ins. Every answer is played again on the teacher's own board, and no count is taken on trust.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::files::{Files, is_a_users_own};
use super::source::Source;
use super::{Answer, Contest, Fault, HandIn, Key, Level, Mark, Place, Places, ReadError, Setup, code};
use crate::rules::{Command, Pose, Run, Stars, State};
use crate::search::best_start::{self, Starts};
use crate::search::commands_left::CommandsLeft;
use crate::search::cones::Answers;
use crate::search::job::Meter;
use crate::search::review;

/// The most hand-ins in one text.
pub const MAX_HAND_INS: usize = 10_000;

/// A hand-in, and where it was found.
#[derive(Clone, Debug)]
pub struct Paper {
    pub hand_in: HandIn,
    origin: String,
    place: Place,
}

impl Paper {
    fn trouble(&self, fault: Fault) -> ReadError {
        ReadError::new(&self.origin, fault, Some(self.place.clone()))
    }
}

/// Each hand-in in a text, or what is wrong with it. A text with none is at fault itself.
pub fn find_papers(source: Result<Source, ReadError>) -> Vec<Result<Paper, ReadError>> {
    let source = match source {
        Ok(source) => source,
        Err(error) => return vec![Err(error)],
    };
    let mut papers = Vec::new();
    let mut places = Places::new(&source.text);
    for sighting in code::find_hand_ins(&source.text) {
        let (origin, place) = (source.origin.clone(), places.next(sighting.span));
        if papers.len() == MAX_HAND_INS {
            papers.push(Err(ReadError::new(origin, Fault::TooManyHandIns, Some(place))));
            break;
        }
        papers.push(match sighting.content {
            Ok(hand_in) => Ok(Paper { hand_in, origin, place }),
            Err(fault) => Err(ReadError::new(origin, fault, Some(place))),
        });
    }
    if papers.is_empty() {
        papers.push(Err(ReadError::new(source.origin, Fault::NoHandIn, None)));
    }
    papers
}

/// The hand-ins in a file, or in all the files under a folder. Each file with none is named, since a student may have
/// sent a picture or the wrong file.
pub fn find_papers_in(files: &dyn Files, path: &Path) -> Vec<Result<Paper, ReadError>> {
    if !files.is_folder(path) {
        return find_papers(files.read_loosely(path));
    }
    let listed = files.list(path, usize::MAX, is_a_users_own);
    if listed.is_empty() {
        return vec![Err(ReadError::new(path.display(), Fault::NoHandIn, None))];
    }
    listed.into_iter().flat_map(|file| find_papers(file.and_then(|file| files.read_loosely(&file)))).collect()
}

/// Students by levels.
pub struct Grades {
    pub columns: Vec<Column>,
    /// In the natural order of their names.
    pub students: Vec<Student>,
    /// The hand-ins, and the answers in them, that could not be counted.
    pub troubles: Vec<ReadError>,
}

pub struct Column {
    pub level: Level,
    /// `None` on a level that cannot be won, or is too large for par to be found.
    pub par: Option<u32>,
    pub commonest_slip: Option<CommonSlip>,
}

/// A command that lost ground, and how many students gave it in the same state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommonSlip {
    pub pose: Pose,
    pub command: Command,
    pub better: Command,
    pub students: usize,
}

pub struct Student {
    pub name: String,
    /// Their best on each level.
    pub grades: Vec<Option<Grade>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    pub answer: Answer,
    pub count: u32,
    pub stars: Stars,
    pub is_assisted: bool,
}

impl Student {
    pub fn won(&self) -> usize {
        self.grades.iter().flatten().count()
    }

    pub fn stars(&self) -> usize {
        self.grades.iter().flatten().map(|grade| usize::from(grade.stars.count())).sum()
    }
}

impl Grades {
    pub async fn run(
        levels: Vec<(Level, Key)>,
        papers: Vec<Result<Paper, ReadError>>,
        meter: &Meter,
    ) -> Self {
        let mut marking = Marking::new(&levels);
        for paper in papers {
            match paper {
                Ok(paper) => marking.mark(&paper, meter).await,
                Err(error) => marking.troubles.push(error),
            }
        }
        let Marking { students, mut troubles, .. } = marking;
        let mut told = HashSet::new();
        troubles.retain(|trouble| told.insert(format!("{trouble:?}")));
        let mut students: Vec<Student> = students.into_values().collect();
        students.sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name));

        let (mut columns, count) = (Vec::new(), levels.len());
        for (index, (level, _)) in levels.into_iter().enumerate() {
            let grades = || students.iter().filter_map(|student| student.grades[index].as_ref());
            let (par, commonest_slip) = study(&level, grades().collect(), meter).await;
            for grade in students.iter_mut().filter_map(|student| student.grades[index].as_mut()) {
                grade.stars =
                    par.map(|par| grade.answer.contest().stars(grade.count, par)).unwrap_or_default();
            }
            columns.push(Column { level, par, commonest_slip });
            meter.report(index + 1, count);
        }
        Self { columns, students, troubles }
    }

    /// How many students have won the level at `index`.
    pub fn winners(&self, index: usize) -> usize {
        self.students.iter().filter(|student| student.grades[index].is_some()).count()
    }
}

struct Marking<'a> {
    levels: &'a [(Level, Key)],
    /// A board may be in the pack twice.
    columns: HashMap<Mark, Vec<usize>>,
    /// By their names in lower case.
    students: BTreeMap<String, Student>,
    troubles: Vec<ReadError>,
}

impl<'a> Marking<'a> {
    fn new(levels: &'a [(Level, Key)]) -> Self {
        let mut columns: HashMap<Mark, Vec<usize>> = HashMap::new();
        for (index, (_, key)) in levels.iter().enumerate() {
            columns.entry(key.mark()).or_default().push(index);
        }
        Self { levels, columns, students: BTreeMap::new(), troubles: Vec::new() }
    }

    async fn mark(&mut self, paper: &Paper, meter: &Meter) {
        let HandIn { student, title, entries } = &paper.hand_in;
        let name = tidy_name(student);
        let strays = entries.iter().filter(|entry| !self.columns.contains_key(&entry.board));
        if strays.clone().count() == entries.len() {
            return self
                .troubles
                .push(paper.trouble(Fault::OtherBoards { student: name, title: title.clone() }));
        }
        if let count @ 1.. = strays.filter(|entry| entry.answer.is_some()).count() {
            self.troubles.push(paper.trouble(Fault::SomeOtherBoards { student: name.clone(), count }));
        }

        let blank = || Student { name: name.clone(), grades: vec![None; self.levels.len()] };
        let student = self.students.entry(name.to_lowercase()).or_insert_with(blank);
        let mut seen = HashSet::new();
        for entry in entries {
            let (Some(answer), Some(columns)) = (&entry.answer, self.columns.get(&entry.board)) else {
                continue;
            };
            let is_asked = |&&index: &&usize| self.levels[index].0.contest() == answer.contest();
            let (level, _) = &self.levels[*columns.iter().find(is_asked).unwrap_or(&columns[0])];
            if !seen.insert((entry.board, answer.contest())) {
                continue;
            }
            meter.spend(level.setup.board().area()).await;
            let Some(count) = answer.score(&level.setup) else {
                let fault = Fault::FalseAnswer { student: name.clone(), level: level.name.clone() };
                self.troubles.push(paper.trouble(fault));
                continue;
            };
            let grade = Grade {
                answer: answer.clone(),
                count,
                stars: Stars::default(),
                is_assisted: entry.is_assisted,
            };
            for &index in columns.iter().filter(is_asked) {
                if student.grades[index].as_ref().is_none_or(|kept| grade.beats(kept)) {
                    student.grades[index] = Some(grade.clone());
                }
            }
        }
    }
}

impl Grade {
    /// Of two with the same count, one with no help is the better.
    fn beats(&self, other: &Self) -> bool {
        let is_less_helped = self.count == other.count && other.is_assisted && !self.is_assisted;
        self.answer.contest().beats(self.count, other.count) || is_less_helped
    }
}

/// One person may type their name with other spaces, or on a system that takes Hangul syllables apart.
pub fn tidy_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// A level's par, and the slip that most of `grades` have.
async fn study(level: &Level, grades: Vec<&Grade>, meter: &Meter) -> (Option<u32>, Option<CommonSlip>) {
    match &level.setup {
        Setup::Puzzle(puzzle) => {
            let left = CommandsLeft::run(puzzle, meter).await;
            (left.par(), commonest_slip(&left, &grades))
        }
        Setup::Sandbox(sandbox) if level.contest() == Contest::Cones => {
            (Some(Answers::run(sandbox, meter).await.least_par()), None)
        }
        Setup::Sandbox(sandbox) if best_start::check(sandbox.board()).is_ok() => {
            (Some(Starts::run(sandbox.board(), sandbox.start(), meter).await.most), None)
        }
        Setup::Sandbox(_) => (None, None),
    }
}

/// Of slips that are as common, the one that was met first.
fn commonest_slip(left: &CommandsLeft, grades: &[&Grade]) -> Option<CommonSlip> {
    let mut places: HashMap<(State, Command), usize> = HashMap::new();
    let mut slips: Vec<CommonSlip> = Vec::new();
    for grade in grades {
        let Answer::Run(commands) = &grade.answer else { continue };
        let (run, _) = Run::replay(left.puzzle(), commands);
        let mut own = HashSet::new();
        for slip in review::slips(&run, left) {
            let (state, command) = (run.states()[slip.index], commands[slip.index]);
            let place = *places.entry((state, command)).or_insert(slips.len());
            if place == slips.len() {
                slips.push(CommonSlip { pose: state.pose, command, better: slip.better, students: 0 });
            }
            slips[place].students += usize::from(own.insert(place));
        }
    }
    slips.into_iter().rev().max_by_key(|slip| slip.students)
}
