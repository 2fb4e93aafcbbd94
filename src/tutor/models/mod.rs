//! Models of wrong programs, written as learners write them. Each mistake has several models, one for each
//! common way of making it, since those give different wrong answers.

mod car;
mod cells;
mod order;
mod poses;

use super::cases::{CaseResult, TestCase};
use super::mistake::Mistake;
use crate::level::{Kind, Setup};

/// One wrong program, and the mistake that it makes.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub mistake: Mistake,
    algorithm: Algorithm,
}

#[derive(Clone, Copy, Debug)]
enum Algorithm {
    Poses(poses::PoseSearch),
    Cells(cells::CellSearch),
    Car(car::CarAlgorithm),
}

impl Model {
    /// Every model for one problem. The models of each mistake are adjacent, with the most common first.
    pub fn all(kind: Kind) -> Vec<Self> {
        if kind == Kind::Sandbox {
            return car::ALL
                .map(|(mistake, algorithm)| Self { mistake, algorithm: Algorithm::Car(algorithm) })
                .into();
        }
        let mut all = Vec::new();
        for (mistake, search) in poses::all() {
            all.push(Self { mistake, algorithm: Algorithm::Poses(search) });
        }
        for search in cells::all() {
            all.push(Self { mistake: Mistake::MarksCells, algorithm: Algorithm::Cells(search) });
        }
        all.sort_by_key(|model| model.mistake as u8);
        all
    }

    /// Splits a list from [`Self::all`] into the models of each mistake.
    pub fn by_mistake(models: &[Self]) -> impl Iterator<Item = &[Self]> {
        models.chunk_by(|a, b| a.mistake == b.mistake)
    }

    /// The answer that this model gives, or `None` if its search never reaches the goal.
    pub fn answer(&self, setup: &Setup) -> Option<u32> {
        match (self.algorithm, setup) {
            (Algorithm::Poses(search), Setup::Puzzle(puzzle)) => search.run(puzzle),
            (Algorithm::Cells(search), Setup::Puzzle(puzzle)) => search.run(puzzle),
            (Algorithm::Car(algorithm), Setup::Sandbox(sandbox)) => Some(algorithm.run(sandbox)),
            (Algorithm::Poses(_) | Algorithm::Cells(_), Setup::Sandbox(_))
            | (Algorithm::Car(_), Setup::Puzzle(_)) => None,
        }
    }

    /// True if this model gets the case wrong.
    pub fn fails(&self, case: &TestCase) -> bool {
        self.answer(&case.setup) != Some(case.expected)
    }

    /// True if the learner's program did what this model would do. If the model never reaches the goal, there
    /// is no telling what a program would print, so any failure matches.
    pub fn predicts(&self, result: &CaseResult) -> bool {
        match self.answer(&result.case.setup) {
            Some(answer) => result.response.is(answer),
            None => result.has_failed(),
        }
    }
}
