//! All that changes during a run.

use super::{Cell, Facing, Pose, Puzzle};

/// All that decides what the robot can do next on a puzzle. On floor and wall that is its pose.
///
/// The searches keep flat tables with an entry for each state, and know nothing else of what is in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pose: Pose,
}

impl State {
    /// The state before any command.
    pub fn start(puzzle: &Puzzle) -> Self {
        Self::at(puzzle.start())
    }

    /// The robot in `pose`, on the board as it starts.
    #[inline]
    pub const fn at(pose: Pose) -> Self {
        Self { pose }
    }

    #[inline]
    pub const fn pose(self) -> Pose {
        self.pose
    }

    /// Whether a command that ends in this state wins.
    #[inline]
    pub fn is_goal(self, puzzle: &Puzzle) -> bool {
        puzzle.goal().accepts(self.pose)
    }

    /// Every state that wins.
    pub fn goals(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        puzzle.goal().poses().map(Self::at)
    }

    /// The length of a table with an entry for each state.
    pub fn count(puzzle: &Puzzle) -> usize {
        puzzle.board().area() * 4
    }

    /// Its place in such a table.
    #[inline]
    pub fn index(self, puzzle: &Puzzle) -> usize {
        puzzle.board().pose_index(self.pose)
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub fn from_index(puzzle: &Puzzle, index: usize) -> Self {
        Self::at(puzzle.board().pose_at(index))
    }
}

/// A state in four bytes, for lists of millions. Unlike an index, it unpacks with no division.
#[derive(Clone, Copy)]
pub struct PackedState {
    y: u16,
    x_and_facing: u16,
}

impl PackedState {
    #[inline]
    pub fn new(State { pose: Pose { cell, facing } }: State) -> Self {
        Self { y: cell.y() as u16, x_and_facing: (cell.x() * 4 + facing.index()) as u16 }
    }

    #[inline]
    pub fn unpack(self) -> State {
        let x_and_facing = usize::from(self.x_and_facing);
        let cell = Cell::at(x_and_facing / 4, usize::from(self.y));
        State::at(Pose { cell, facing: Facing::from_index(x_and_facing) })
    }
}
