//! Grades a class's hand-ins against a pack. A hand-in holds moves and not scores, and every answer is
//! replayed on the teacher's own board, so a student cannot claim a false score.
//!
//! Grading has three stages:
//!
//! - `papers.rs` finds the codes in the files that the class sent.
//! - `grader.rs` decodes each one, and replays its answers.
//! - `roster.rs` decides which hand-ins come from the same student.
//!
//! [`Grades::run`] runs the last two, and then finds each level's par and commonest mistake.

mod grader;
mod papers;
mod roster;

use grader::Grader;
pub use grader::{Grade, GradingError, PaperCount};
pub use papers::{MAX_HAND_INS, Paper, find_papers, find_papers_in};
pub use roster::{Joined, Student, tidy_name};

use super::games::{CommonSlip, Study};
use super::{Key, Level};
use crate::rules::Stars;
use crate::search::job::Meter;

/// The table of results, with a row for each student and a column for each level.
pub struct Grades {
    pub columns: Vec<Column>,
    /// The rows, sorted by name, with numbers in names compared by value.
    pub students: Vec<Student>,
    /// A reason for each paper, or answer within one, that could not be counted.
    pub troubles: Vec<GradingError>,
    pub count: PaperCount,
}

/// One level of the table.
pub struct Column {
    pub level: Level,
    /// `None` if the level cannot be won, or its par is not proved.
    pub par: Option<u32>,
    pub commonest_slip: Option<CommonSlip>,
}

impl Grades {
    pub async fn run(levels: Vec<(Level, Key)>, papers: &[Paper], joined: &Joined, meter: &Meter) -> Self {
        let mut grader = Grader::new(&levels);
        for (index, paper) in papers.iter().enumerate() {
            grader.grade(index, paper, meter).await;
        }
        let Grader { hand_ins, troubles, count, .. } = grader;
        let mut students = roster::students(hand_ins, joined);

        let (mut columns, level_count) = (Vec::new(), levels.len());
        for (index, (level, _)) in levels.into_iter().enumerate() {
            let answers = students.iter().filter_map(|student| Some(&student.grades[index].as_ref()?.answer));
            let (game, answers) = (level.game(), Vec::from_iter(answers));
            let Study { par, commonest_slip } = game.study(&level.setup, &answers, meter).await;
            for grade in students.iter_mut().filter_map(|student| student.grades[index].as_mut()) {
                grade.stars = par.map(|par| game.stars(grade.count, par));
            }
            columns.push(Column { level, par, commonest_slip });
            meter.report(index + 1, level_count);
        }
        Self { columns, students, troubles, count }
    }

    /// How many students have won the level at `index`.
    pub fn winners(&self, index: usize) -> usize {
        self.students.iter().filter(|student| student.grades[index].is_some()).count()
    }

    /// The most stars that a student could earn. A level with no proved par gives no stars.
    pub fn most_stars(&self) -> usize {
        usize::from(Stars::ALL.count()) * self.columns.iter().filter(|column| column.par.is_some()).count()
    }

    /// How many rows have the same name as an earlier row.
    pub fn namesakes(&self) -> usize {
        self.students.iter().filter(|student| student.is_a_namesake).count()
    }
}
