//! A board with its pieces placed. Pieces always stand on plain floor.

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
    /// Whether a robot that ends a command in `pose` has arrived, once it has every parcel.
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

/// A piece that is not on plain floor, or a car on a board with machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{piece:?} is {}", if *.is_among_machines { "on a board with machines" } else { "not on floor" })]
#[non_exhaustive]
pub struct Misplaced {
    /// Which one.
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

    /// Places the pieces, laying floor under them. Both must be within the board.
    pub(crate) fn carved(mut board: Board, start: Pose, goal: Goal) -> Self {
        debug_assert!(board.contains(start.cell) && board.contains(goal.cell));
        board.set(start.cell, Tile::Floor);
        board.set(goal.cell, Tile::Floor);
        Self { board, start, goal, commands: CommandSet::ALL }
    }

    pub(crate) fn with_commands(self, commands: CommandSet) -> Self {
        Self { commands, ..self }
    }

    /// The same pieces and commands on a board of the same size.
    pub(crate) fn on(&self, board: Board) -> Self {
        Self::carved(board, self.start, self.goal).with_commands(self.commands)
    }

    /// The same with one tile changed, unless a piece stands there.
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

    /// Whether the robot has `command`. One that the level leaves out is refused.
    pub fn allows(&self, command: Command) -> bool {
        self.commands.has(command)
    }

    pub(crate) fn commands(&self) -> CommandSet {
        self.commands
    }

    /// Whether it has no machine and every command, as the judge's problem does.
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

    /// The same with kerb for each cone. `None` if one is off the road, on the start or on another.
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
