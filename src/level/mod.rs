//! Levels, the forms that they are written in, and where they come from.

pub mod campaign;
pub mod code;
mod code_list;
pub mod commands;
pub mod edit;
mod fault;
pub mod judge;
pub mod pack;
mod read;
pub mod ron;
mod skipped;
pub mod source;
mod words;

pub use fault::{CodeFault, Fault, Place, ReadError, Spanned};
pub use read::{Case, Format, MAX_CASES, Reading, read, read_levels, read_stream};
use sha2::{Digest, Sha256};
pub use words::{MAX_NAME, MAX_NOTE, Words};

use crate::rules::{Board, Goal, Pose, Puzzle, Sandbox};

/// What is played on a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setup {
    /// The robot is steered to a goal.
    Puzzle(Puzzle),
    /// The cleaning car follows its rules.
    Sandbox(Sandbox),
}

/// Which of the two a [`Setup`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Puzzle,
    Sandbox,
}

impl Kind {
    pub(crate) fn other(self) -> Self {
        if self == Self::Puzzle { Self::Sandbox } else { Self::Puzzle }
    }
}

impl Setup {
    /// A puzzle if there is a goal, and otherwise a sandbox, with floor laid under the pieces.
    pub(crate) fn carved(board: Board, start: Pose, goal: Option<Goal>) -> Self {
        match goal {
            Some(goal) => Self::Puzzle(Puzzle::carved(board, start, goal)),
            None => Self::Sandbox(Sandbox::carved(board, start)),
        }
    }

    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Puzzle(_) => Kind::Puzzle,
            Self::Sandbox(_) => Kind::Sandbox,
        }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        match self {
            Self::Puzzle(puzzle) => puzzle.board(),
            Self::Sandbox(sandbox) => sandbox.board(),
        }
    }

    /// Where the robot or the car begins.
    pub fn start(&self) -> Pose {
        match self {
            Self::Puzzle(puzzle) => puzzle.start(),
            Self::Sandbox(sandbox) => sandbox.start(),
        }
    }

    /// The puzzle, unless this is a sandbox.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle),
            Self::Sandbox(_) => None,
        }
    }

    pub(crate) fn goal(&self) -> Option<Goal> {
        self.puzzle().map(Puzzle::goal)
    }

    /// The key under which results are stored. The text that is hashed must never change.
    pub(crate) fn key(&self) -> Key {
        let mut hash = Sha256::new();
        self.board().lines().for_each(|line| hash.update(line + "\n"));
        let Pose { cell, facing } = self.start();
        hash.update(format!("start {} {} {}\n", cell.row(), cell.col(), facing.name()));
        if let Some(Goal { cell, facing }) = self.goal() {
            hash.update(format!(
                "goal {} {} {}\n",
                cell.row(),
                cell.col(),
                facing.map_or("Any", |f| f.name())
            ));
        }
        Key::of(hash)
    }
}

/// A stable hash of a board, its start and its goal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Key(String);

impl Key {
    /// The first 128 bits of the hash, in hexadecimal.
    fn of(hash: Sha256) -> Self {
        Self(hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// A puzzle or a sandbox, with the words that go with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Its name. Judge text has none of its own, and takes its file's.
    pub name: String,
    /// Who made it, or nothing.
    pub author: String,
    /// A line shown to the player, or nothing.
    pub note: String,
    /// The board and its pieces.
    pub setup: Setup,
}

impl Level {
    pub(crate) fn new(name: impl Into<String>, setup: Setup) -> Self {
        Self { name: name.into(), author: String::new(), note: String::new(), setup }
    }
}

#[cfg(test)]
mod tests;
