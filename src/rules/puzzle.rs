//! A board with its pieces placed. Pieces always stand on floor.

use super::{Board, Cell, Facing, Pose, Tile};

/// Where the robot must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The cell to end on.
    pub cell: Cell,
    /// The facing to end with, or `None` for any.
    pub facing: Option<Facing>,
}

impl Goal {
    /// Whether a robot that ends a command in `pose` has arrived.
    pub fn accepts(self, pose: Pose) -> bool {
        pose.cell == self.cell && self.facing.is_none_or(|facing| facing == pose.facing)
    }

    pub(crate) fn poses(self) -> impl Iterator<Item = Pose> {
        let all = Facing::ALL.map(|facing| Pose { cell: self.cell, facing });
        all.into_iter().filter(move |&pose| self.accepts(pose))
    }
}

/// Something that is placed on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Where the robot or the car begins.
    Start,
    /// Where the robot must end.
    Goal,
}

/// A piece that is not on floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{piece:?} is not on floor")]
#[non_exhaustive]
pub struct Misplaced {
    /// Which one.
    pub piece: Piece,
}

fn check(board: &Board, piece: Piece, cell: Cell) -> Result<(), Misplaced> {
    if board.tile(cell).holds_a_piece() { Ok(()) } else { Err(Misplaced { piece }) }
}

/// A board, the robot's start and its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    start: Pose,
    goal: Goal,
}

impl Puzzle {
    /// Places the start and the goal, which must both be on floor.
    pub fn new(board: Board, start: Pose, goal: Goal) -> Result<Self, Misplaced> {
        check(&board, Piece::Start, start.cell)?;
        check(&board, Piece::Goal, goal.cell)?;
        Ok(Self { board, start, goal })
    }

    /// Places the pieces, laying floor under them. Both must be within the board.
    pub(crate) fn carved(mut board: Board, start: Pose, goal: Goal) -> Self {
        debug_assert!(board.contains(start.cell) && board.contains(goal.cell));
        board.set(start.cell, Tile::Floor);
        board.set(goal.cell, Tile::Floor);
        Self { board, start, goal }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the robot begins.
    pub fn start(&self) -> Pose {
        self.start
    }

    /// Where the robot must end.
    pub fn goal(&self) -> Goal {
        self.goal
    }
}

/// A board and the cleaning car's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sandbox {
    board: Board,
    start: Pose,
}

impl Sandbox {
    /// Places the car, which must be on road.
    pub fn new(board: Board, start: Pose) -> Result<Self, Misplaced> {
        check(&board, Piece::Start, start.cell)?;
        Ok(Self { board, start })
    }

    /// Places the car, laying road under it. It must be within the board.
    pub(crate) fn carved(mut board: Board, start: Pose) -> Self {
        debug_assert!(board.contains(start.cell));
        board.set(start.cell, Tile::Floor);
        Self { board, start }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the car begins.
    pub fn start(&self) -> Pose {
        self.start
    }
}
