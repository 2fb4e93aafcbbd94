//! A level's board with its start and goal, and the key that identifies those in stored results.

use sha2::{Digest, Sha256};

use crate::rules::{Board, Command, CommandSet, Goal, Pose, Puzzle, Sandbox, Twin};

/// What is played on a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setup {
    /// The robot is steered to a goal.
    Puzzle(Puzzle),
    /// The cleaning car follows its rules.
    Sandbox(Sandbox),
}

/// Whether a [`Setup`] is a puzzle or a sandbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Puzzle,
    Sandbox,
}

impl Kind {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Puzzle => Self::Sandbox,
            Self::Sandbox => Self::Puzzle,
        }
    }
}

impl Setup {
    /// Builds a puzzle if there is a goal, and otherwise a sandbox. The tiles under the start and the goal
    /// are replaced with floor, so this cannot fail.
    pub(crate) fn with_floor_under_pieces(board: Board, start: Pose, goal: Option<Goal>) -> Self {
        match goal {
            Some(goal) => Self::Puzzle(Puzzle::with_floor_under_pieces(board, start, goal)),
            None => Self::Sandbox(Sandbox::with_floor_under_pieces(board, start)),
        }
    }

    /// Sets the commands that the robot has. A sandbox is returned unchanged.
    pub(crate) fn with_commands(self, commands: CommandSet) -> Self {
        match self {
            Self::Puzzle(puzzle) => Self::Puzzle(puzzle.with_commands(commands)),
            Self::Sandbox(_) => self,
        }
    }

    /// See [`Puzzle::with_twin`]. A sandbox is returned unchanged.
    pub(crate) fn with_twin(self, twin: Option<Twin>) -> Self {
        match self {
            Self::Puzzle(puzzle) => Self::Puzzle(puzzle.with_twin(twin)),
            Self::Sandbox(_) => self,
        }
    }

    pub(crate) fn twin(&self) -> Option<Twin> {
        self.puzzle()?.twin()
    }

    /// Where each robot begins, or the car.
    pub(crate) fn starts(&self) -> impl Iterator<Item = Pose> + use<> {
        std::iter::once(self.start()).chain(self.twin().map(|twin| twin.start))
    }

    pub(crate) fn goals(&self) -> impl Iterator<Item = Goal> + use<> {
        self.puzzle().map(Puzzle::goals).into_iter().flatten()
    }

    pub(crate) fn commands(&self) -> CommandSet {
        self.puzzle().map_or(CommandSet::ALL, Puzzle::commands)
    }

    /// True if the board has no machines, and there is one robot, with all five commands.
    pub(crate) fn is_plain(&self) -> bool {
        self.puzzle().is_none_or(Puzzle::is_plain)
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

    pub(crate) fn sandbox(&self) -> Option<&Sandbox> {
        match self {
            Self::Puzzle(_) => None,
            Self::Sandbox(sandbox) => Some(sandbox),
        }
    }

    pub(crate) fn goal(&self) -> Option<Goal> {
        self.puzzle().map(Puzzle::goal)
    }

    /// The key under which results on this setup are stored. The text that is hashed must never change, or
    /// players would lose their results.
    pub(crate) fn key(&self) -> Key {
        let mut hash = Sha256::new();
        for line in self.board().lines() {
            hash.update(line + "\n");
        }
        for Pose { cell, facing } in self.starts() {
            hash.update(format!("start {} {} {}\n", cell.row(), cell.col(), facing.name()));
        }
        for Goal { cell, facing } in self.goals() {
            hash.update(format!(
                "goal {} {} {}\n",
                cell.row(),
                cell.col(),
                facing.map_or("Any", |f| f.name())
            ));
        }
        if self.commands() != CommandSet::ALL {
            let letters: String = self.commands().iter().map(Command::letter).collect();
            hash.update(format!("commands {letters}\n"));
        }
        Key::of(hash)
    }
}

/// A stable hash of a board, its start, its goal and the robot's commands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Key(pub(super) String);

impl Key {
    /// The first 128 bits of the hash, in hexadecimal.
    fn of(hash: Sha256) -> Self {
        Self(hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// Extends the key, so that another game on the same board has results of its own. The suffix does not
    /// affect [`Self::mark`].
    pub(super) fn with_suffix(self, suffix: &str) -> Self {
        Self(self.0 + suffix)
    }

    pub fn board_id(&self) -> BoardId {
        BoardId(self.0.get(..16).and_then(|digits| u64::from_str_radix(digits, 16).ok()).unwrap_or(0))
    }
}

/// The first 64 bits of a [`Key`]. A hand-in identifies each board by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardId(pub u64);
