//! The state of a puzzle during a run: each robot's pose, the parcels picked up and the position of the gates.

use super::{Board, Cell, Machine, Pose, Puzzle, Tile, WhichRobot};

/// Which parcels have been picked up, and whether the gates have been flipped.
///
/// A search treats each such combination as a separate copy of the board, which is why it is called a
/// *layer*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layer {
    /// One bit for each parcel, set once the robot has picked it up. Parcels are numbered in reading order.
    pub aboard: u8,
    /// True while the gates that started shut are open, and those that started open are shut.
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

    /// The tile that a player sees on `cell` in this layer: floor where a parcel has been picked up, and the other
    /// gate where the gates are flipped.
    pub fn tile(self, board: &Board, cell: Cell) -> Tile {
        let tile = board.tile(cell);
        if tile.is_gate() && self.is_flipped {
            tile.next_form()
        } else if tile.machine() == Some(Machine::Parcel) && self.parcels_left(board).all(|left| left != cell)
        {
            Tile::Floor
        } else {
            tile
        }
    }
}

/// Everything that decides what the robot can do next on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub(crate) pose: Pose,
    pub(crate) twin: Option<Pose>,
    pub(crate) layer: Layer,
}

impl State {
    /// The state before any command.
    pub fn start(puzzle: &Puzzle) -> Self {
        Self { twin: puzzle.twin().map(|twin| twin.start), ..Self::at(puzzle.start()) }
    }

    /// The state with the robot in `pose`, no parcel picked up, and the gates as they start.
    pub(crate) fn at(pose: Pose) -> Self {
        Self::alone(pose, Layer::default())
    }

    /// The state of one robot with no twin.
    #[inline]
    pub(crate) fn alone(pose: Pose, layer: Layer) -> Self {
        Self { pose, twin: None, layer }
    }

    /// The pose of each robot, in the order of `Puzzle::robots`.
    pub(crate) fn poses(self) -> impl Iterator<Item = Pose> + Clone {
        std::iter::once(self.pose).chain(self.twin)
    }

    pub(crate) fn pose_of(self, robot: WhichRobot) -> Pose {
        match robot {
            WhichRobot::First => self.pose,
            WhichRobot::Twin => self.twin.unwrap_or(self.pose),
        }
    }

    /// True if a command that ends in this state wins the puzzle.
    #[inline]
    pub fn is_goal(self, puzzle: &Puzzle) -> bool {
        puzzle.goals().all(|goal| self.poses().any(|pose| goal.accepts(pose)))
            && self.layer.parcels_left(puzzle.board()).next().is_none()
    }
}
