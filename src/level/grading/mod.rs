//! Grading hand-ins. Every answer is played again on the teacher's own board, and no count is taken on trust.

mod marking;
mod papers;
mod roster;

use marking::Marking;
pub use marking::{Grade, PaperCount, Trouble};
pub use papers::{MAX_HAND_INS, Paper, find_papers, find_papers_in};
pub use roster::{Joined, Student, tidy_name};

use super::games::{CommonSlip, Study};
use super::{Key, Level};
use crate::rules::Stars;
use crate::search::job::Meter;

/// Students by levels.
pub struct Grades {
    pub columns: Vec<Column>,
    /// In the natural order of their names.
    pub students: Vec<Student>,
    /// The papers, and the answers in them, that could not be counted.
    pub troubles: Vec<Trouble>,
    pub count: PaperCount,
}

pub struct Column {
    pub level: Level,
    /// `None` on a level that cannot be won, and where par is not proved.
    pub par: Option<u32>,
    pub commonest_slip: Option<CommonSlip>,
}

impl Grades {
    pub async fn run(levels: Vec<(Level, Key)>, papers: &[Paper], joined: &Joined, meter: &Meter) -> Self {
        let mut marking = Marking::new(&levels);
        for (index, paper) in papers.iter().enumerate() {
            marking.mark(index, paper, meter).await;
        }
        let Marking { scripts, troubles, count, .. } = marking;
        let mut students = roster::students(scripts, joined);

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

    /// A level with no proved par gives none.
    pub fn most_stars(&self) -> usize {
        usize::from(Stars::ALL.count()) * self.columns.iter().filter(|column| column.par.is_some()).count()
    }

    /// How many rows are a second or later one for their name.
    pub fn namesakes(&self) -> usize {
        self.students.iter().filter(|student| student.is_a_namesake).count()
    }
}
