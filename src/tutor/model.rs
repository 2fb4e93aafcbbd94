//! The models of [`crate::search::mistakes`] as suspects: what each would answer on a test case.

use super::cases::{CaseResult, TestCase};
use crate::level::{Kind, Setup};
use crate::search::mistakes::{CarModel, Mistake, RobotModel};

/// One wrong program, and the mistake that it makes.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub mistake: Mistake,
    algorithm: Algorithm,
}

#[derive(Clone, Copy, Debug)]
enum Algorithm {
    Robot(RobotModel),
    Car(CarModel),
}

impl Model {
    /// Every model for one problem. The models of each mistake are adjacent, with the most common first.
    pub fn all(kind: Kind) -> Vec<Self> {
        let mut all = Vec::new();
        for mistake in Mistake::ALL {
            let algorithms: Vec<Algorithm> = match kind {
                Kind::Puzzle => RobotModel::of(mistake).into_iter().map(Algorithm::Robot).collect(),
                Kind::Sandbox => CarModel::of(mistake).into_iter().map(Algorithm::Car).collect(),
            };
            all.extend(algorithms.into_iter().map(|algorithm| Self { mistake, algorithm }));
        }
        all
    }

    /// Splits a list from [`Self::all`] into the models of each mistake.
    pub fn by_mistake(models: &[Self]) -> impl Iterator<Item = &[Self]> {
        models.chunk_by(|a, b| a.mistake == b.mistake)
    }

    /// The answer that this model gives, or `None` if it crashes or never reaches the goal.
    pub fn answer(&self, setup: &Setup) -> Option<u32> {
        match (self.algorithm, setup) {
            (Algorithm::Robot(model), Setup::Puzzle(puzzle)) => model.run(puzzle, &mut ()),
            (Algorithm::Car(model), Setup::Sandbox(sandbox)) => Some(model.run(sandbox, |_| ())),
            (Algorithm::Robot(_), Setup::Sandbox(_)) | (Algorithm::Car(_), Setup::Puzzle(_)) => None,
        }
    }

    /// True if this model gets the case wrong.
    pub fn fails(&self, case: &TestCase) -> bool {
        self.answer(&case.setup) != Some(case.expected)
    }

    /// True if the learner's program did what this model would do. If the model has no answer, there is no
    /// telling what a program would print, so any failure matches.
    pub fn predicts(&self, result: &CaseResult) -> bool {
        match self.answer(&result.case.setup) {
            Some(answer) => result.response.is(answer),
            None => result.has_failed(),
        }
    }
}
