//! Models of wrong programs, written as learners write them. Each mistake has several models, one for each
//! common way of making it, since those give different wrong answers.

mod car;
mod cells;
mod order;
mod poses;

use super::mistake::Mistake;
use super::trial::{Case, Trial};
use crate::level::{Kind, Setup};

/// One wrong program, and the mistake that it makes.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub mistake: Mistake,
    method: Method,
}

#[derive(Clone, Copy, Debug)]
enum Method {
    Poses(poses::Search),
    Cells(cells::Search),
    Car(car::Method),
}

impl Model {
    /// Every model for one problem. The models of each mistake are adjacent, with the most common first.
    pub fn all(kind: Kind) -> Vec<Self> {
        let mut all = Vec::new();
        if kind == Kind::Sandbox {
            all.extend(car::ALL.map(|(mistake, method)| Self { mistake, method: Method::Car(method) }));
            return all;
        }
        all.extend(
            poses::all().into_iter().map(|(mistake, search)| Self { mistake, method: Method::Poses(search) }),
        );
        all.extend(
            cells::all()
                .into_iter()
                .map(|search| Self { mistake: Mistake::MarksCells, method: Method::Cells(search) }),
        );
        all.sort_by_key(|model| model.mistake as u8);
        all
    }

    /// The answer that this model gives, or `None` if its search never reaches the goal.
    pub fn answer(&self, setup: &Setup) -> Option<u32> {
        match (self.method, setup) {
            (Method::Poses(search), Setup::Puzzle(puzzle)) => search.run(puzzle),
            (Method::Cells(search), Setup::Puzzle(puzzle)) => search.run(puzzle),
            (Method::Car(method), Setup::Sandbox(sandbox)) => Some(method.run(sandbox)),
            (Method::Poses(_) | Method::Cells(_), Setup::Sandbox(_)) | (Method::Car(_), Setup::Puzzle(_)) => {
                None
            }
        }
    }

    /// True if this model gets the case wrong.
    pub fn fails(&self, case: &Case) -> bool {
        self.answer(&case.setup) != Some(case.expected)
    }

    /// True if the learner's program did what this model would do. If the model never reaches the goal, there
    /// is no telling what a program would print, so any failure matches.
    pub fn foretells(&self, trial: &Trial) -> bool {
        self.answer(&trial.case.setup).map_or(trial.verdict().is_some(), |answer| trial.response.is(answer))
    }
}
