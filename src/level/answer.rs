//! What a player gives for a level, in a form that can be played again.

use super::Setup;
use crate::rules::{Cell, Command, Pose, Run, Stars, car};
use crate::search::cones;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The commands that win a puzzle.
    Run(Vec<Command>),
    /// The start that was chosen for the car.
    Start(Pose),
    /// The cones among which the car cleans everything.
    Cones(Vec<Cell>),
}

impl Answer {
    /// The commands or the cones that it takes, or the cells that it cleans. `None` if it does not answer `setup`.
    pub fn score(&self, setup: &Setup) -> Option<u32> {
        match (self, setup) {
            (Self::Run(commands), Setup::Puzzle(puzzle)) => {
                let (run, refusal) = Run::replay(puzzle, commands);
                (run.is_finished() && refusal.is_none()).then_some(run.count())
            }
            (Self::Start(start), Setup::Sandbox(sandbox)) => {
                sandbox.board().is_floor(start.cell).then(|| car::cleaned(sandbox.board(), *start))
            }
            (Self::Cones(cells), Setup::Sandbox(sandbox)) => {
                cones::solve(sandbox, cells).then_some(cells.len() as u32)
            }
            (Self::Run(_), Setup::Sandbox(_)) | (Self::Start(_) | Self::Cones(_), Setup::Puzzle(_)) => None,
        }
    }

    pub fn contest(&self) -> Contest {
        match self {
            Self::Run(_) => Contest::Commands,
            Self::Start(_) => Contest::Start,
            Self::Cones(_) => Contest::Cones,
        }
    }
}

/// What is counted on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contest {
    /// The fewest commands.
    Commands,
    /// The start that cleans the most.
    Start,
    /// The fewest cones.
    Cones,
}

impl Contest {
    pub fn beats(self, score: u32, other: u32) -> bool {
        match self {
            Self::Commands | Self::Cones => score < other,
            Self::Start => score > other,
        }
    }

    pub fn stars(self, score: u32, par: u32) -> Stars {
        match self {
            Self::Commands => Stars::for_run(score, par),
            Self::Start => Stars::for_cleaning(score, par),
            Self::Cones => Stars::for_cones(score, par),
        }
    }
}
