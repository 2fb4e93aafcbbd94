//! Wrong programs, as learners write them. Each mistake has a model for each usual way of making it.

mod car;
mod cells;
mod order;
mod poses;

use super::mistake::Mistake;
use super::trial::{Case, Trial};
use crate::level::{Kind, Setup};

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
    /// Those of one mistake are together, with the commonest first.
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

    /// `None` if it never comes to the goal.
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

    pub fn fails(&self, case: &Case) -> bool {
        self.answer(&case.setup) != Some(case.expected)
    }

    /// A program whose search runs dry may print anything but the right answer.
    pub fn foretells(&self, trial: &Trial) -> bool {
        self.answer(&trial.case.setup).map_or(trial.verdict().is_some(), |answer| trial.response.is(answer))
    }
}
