//! Puzzles and sandboxes: a board with its start, and for a puzzle its goal. The start and the goal always
//! stand on plain floor.

use super::{Board, Cell, Command, CommandSet, Facing, Pose, Tile};

/// Where the robot must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The cell to end on.
    pub cell: Cell,
    /// The facing to end with, or `None` for any.
    pub facing: Option<Facing>,
}

impl Goal {
    /// True if `pose` is on the goal and faces the way that the goal asks. To win, the robot must also have
    /// every parcel.
    pub fn accepts(self, pose: Pose) -> bool {
        pose.cell == self.cell && self.facing.is_none_or(|facing| facing == pose.facing)
    }

    /// The poses that the goal accepts: one, or four if any facing will do.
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

/// The error for a start or a goal that is not on plain floor, or for a car on a board with machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{piece:?} is {}", if *.is_among_machines { "on a board with machines" } else { "not on floor" })]
#[non_exhaustive]
pub struct Misplaced {
    /// The piece that is misplaced.
    pub piece: Piece,
    is_among_machines: bool,
}

fn check(board: &Board, piece: Piece, cell: Cell) -> Result<(), Misplaced> {
    if board.tile(cell).holds_a_piece() { Ok(()) } else { Err(Misplaced { piece, is_among_machines: false }) }
}

/// A board, the robot's start, its goal and its commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    start: Pose,
    goal: Goal,
    commands: CommandSet,
}

impl Puzzle {
    /// Places the start and the goal, which must both be on plain floor. The robot has every command.
    pub fn new(board: Board, start: Pose, goal: Goal) -> Result<Self, Misplaced> {
        check(&board, Piece::Start, start.cell)?;
        check(&board, Piece::Goal, goal.cell)?;
        Ok(Self { board, start, goal, commands: CommandSet::ALL })
    }

    /// Like [`Self::new`], but cannot fail: the tiles under the start and the goal are replaced with floor.
    /// Both must be within the board.
    pub(crate) fn with_floor_under_pieces(mut board: Board, start: Pose, goal: Goal) -> Self {
        debug_assert!(board.contains(start.cell) && board.contains(goal.cell));
        board.set(start.cell, Tile::Floor);
        board.set(goal.cell, Tile::Floor);
        Self { board, start, goal, commands: CommandSet::ALL }
    }

    pub(crate) fn with_commands(self, commands: CommandSet) -> Self {
        Self { commands, ..self }
    }

    /// A puzzle with this one's start, goal and commands on `board`, which must be of the same size.
    pub(crate) fn on(&self, board: Board) -> Self {
        Self::with_floor_under_pieces(board, self.start, self.goal).with_commands(self.commands)
    }

    /// A copy of the puzzle with one tile changed. The cells of the start and the goal stay floor.
    pub(crate) fn with_tile(&self, cell: Cell, tile: Tile) -> Self {
        let mut board = self.board.clone();
        board.set(cell, tile);
        self.on(board)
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

    /// True if the level gives the robot `command`. A command that the level leaves out is refused.
    pub fn allows(&self, command: Command) -> bool {
        self.commands.has(command)
    }

    pub(crate) fn commands(&self) -> CommandSet {
        self.commands
    }

    /// True if the puzzle has no machine and allows every command, like the original problem, Baekjoon 1726.
    pub(crate) fn is_plain(&self) -> bool {
        self.commands == CommandSet::ALL && !self.board.has_machines()
    }
}

/// A board and the cleaning car's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sandbox {
    board: Board,
    start: Pose,
}

impl Sandbox {
    /// Places the car, which must be on road. A sandbox has no machines.
    pub fn new(board: Board, start: Pose) -> Result<Self, Misplaced> {
        check(&board, Piece::Start, start.cell)?;
        if board.has_machines() {
            return Err(Misplaced { piece: Piece::Start, is_among_machines: true });
        }
        Ok(Self { board, start })
    }

    /// Like [`Self::new`], but cannot fail: the tile under the car is replaced with road. The car must be
    /// within the board.
    pub(crate) fn with_floor_under_pieces(mut board: Board, start: Pose) -> Self {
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

    /// A copy of the sandbox in which each cone's cell is kerb. Returns `None` if a cone is off the road, on
    /// the start, or on another cone.
    pub(crate) fn with_cones(&self, cones: &[Cell]) -> Option<Self> {
        let mut board = self.board.clone();
        for &cone in cones {
            if cone == self.start.cell || !board.is_floor(cone) {
                return None;
            }
            board.set(cone, Tile::Wall);
        }
        Some(Self { board, start: self.start })
    }
}
