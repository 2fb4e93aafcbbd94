//! All that changes during a run.

use super::{Board, Cell, Pose, Puzzle};

/// How the parcels and the gates stand. A search needs a copy of the board for each: a *layer*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layer {
    /// A bit for each parcel that has been picked up, in reading order.
    pub aboard: u8,
    /// Whether every gate is the other way from how it started.
    pub is_flipped: bool,
}

impl Layer {
    pub fn has_aboard(self, parcel: usize) -> bool {
        self.aboard >> parcel & 1 == 1
    }

    /// The parcels that are still on the board.
    pub fn parcels_left(self, board: &Board) -> impl Iterator<Item = Cell> {
        let parcels = board.parcels().iter().enumerate();
        parcels.filter(move |&(parcel, _)| !self.has_aboard(parcel)).map(|(_, &cell)| cell)
    }
}

/// All that decides what the robot can do next on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub(crate) pose: Pose,
    pub(crate) layer: Layer,
}

impl State {
    /// The state before any command.
    pub fn start(puzzle: &Puzzle) -> Self {
        Self::at(puzzle.start())
    }

    /// The robot in `pose`, on the board as it starts.
    pub(crate) fn at(pose: Pose) -> Self {
        Self { pose, layer: Layer::default() }
    }

    /// Whether a command that ends in this state wins.
    #[inline]
    pub fn is_goal(self, puzzle: &Puzzle) -> bool {
        puzzle.goal().accepts(self.pose) && self.layer.parcels_left(puzzle.board()).next().is_none()
    }
}
