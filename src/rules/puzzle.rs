//! Puzzles and sandboxes: a board with its start, and for a puzzle its goal. The start and the goal always
//! stand on plain floor.

use super::{Board, Cell, Command, CommandSet, Excess, Facing, Pose, Tile};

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

/// The limit on a board's cells, squared, times its layers. It allows 32x32 with no parcels and no switch.
const MAX_TWIN_STATES: usize = 1 << 20;

/// One of a puzzle's robots. Code that draws or describes robots loops over `Puzzle::robots`, and need not know how
/// many there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WhichRobot {
    #[default]
    First,
    Twin,
}

impl WhichRobot {
    pub const ALL: [Self; 2] = [Self::First, Self::Twin];
}

/// The second robot's start, and the second goal. Either robot may end on either goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twin {
    pub start: Pose,
    pub goal: Goal,
}

/// Something that is placed on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Where the robot or the car begins.
    Start,
    /// Where the robot must end.
    Goal,
    /// Where the second robot begins.
    TwinStart,
    /// The second goal.
    TwinGoal,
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
    twin: Option<Twin>,
    commands: CommandSet,
}

impl Puzzle {
    /// Places the start and the goal, which must both be on plain floor. The robot has every command.
    pub fn new(board: Board, start: Pose, goal: Goal) -> Result<Self, Misplaced> {
        check(&board, Piece::Start, start.cell)?;
        check(&board, Piece::Goal, goal.cell)?;
        Ok(Self { board, start, goal, twin: None, commands: CommandSet::ALL })
    }

    /// Like [`Self::new`], but cannot fail: the tiles under the start and the goal are replaced with floor.
    /// Both must be within the board.
    pub(crate) fn with_floor_under_pieces(mut board: Board, start: Pose, goal: Goal) -> Self {
        debug_assert!(board.contains(start.cell) && board.contains(goal.cell));
        board.set(start.cell, Tile::Floor);
        board.set(goal.cell, Tile::Floor);
        Self { board, start, goal, twin: None, commands: CommandSet::ALL }
    }

    /// Gives the puzzle a twin, or takes it away. The tiles under the twin's start and goal are replaced with floor.
    /// Whoever takes a twin from a user must then ask [`Self::shared_cell`] and [`Self::excess`].
    pub(crate) fn with_twin(mut self, twin: Option<Twin>) -> Self {
        for cell in twin.into_iter().flat_map(|twin| [twin.start.cell, twin.goal.cell]) {
            if self.board.tile(cell) != Tile::Floor {
                self.board.set(cell, Tile::Floor);
            }
        }
        Self { twin, ..self }
    }

    /// The twin's start if it is on the other start's cell, or else its goal if that is on the other goal's.
    pub(crate) fn shared_cell(&self) -> Option<Piece> {
        let twin = self.twin?;
        if twin.start.cell == self.start.cell {
            Some(Piece::TwinStart)
        } else {
            (twin.goal.cell == self.goal.cell).then_some(Piece::TwinGoal)
        }
    }

    /// The limit on its size that the puzzle breaks, if any.
    pub(crate) fn excess(&self) -> Option<Excess> {
        let most = (MAX_TWIN_STATES / self.board.machine_summary().layers()).isqrt();
        let is_too_large = self.twin.is_some() && self.board.area() > most;
        self.board.excess().or(is_too_large.then_some(Excess::TwinCells { most }))
    }

    /// The number of ways to place the robots, the parcels and the gates, which measures the work of a search.
    pub(crate) fn placings(&self) -> usize {
        self.board.area().pow(self.robots().len() as u32) * self.board.machine_summary().layers()
    }

    pub(crate) fn with_commands(self, commands: CommandSet) -> Self {
        Self { commands, ..self }
    }

    /// A puzzle with this one's pieces and commands on `board`, which must be of the same size.
    pub(crate) fn on(&self, board: Board) -> Self {
        Self::with_floor_under_pieces(board, self.start, self.goal)
            .with_twin(self.twin)
            .with_commands(self.commands)
    }

    /// A copy of the puzzle with one tile changed. The cells of the start and the goal stay floor.
    pub(crate) fn with_tile(&self, cell: Cell, tile: Tile) -> Self {
        let mut board = self.board.clone();
        board.set(cell, tile);
        self.on(board)
    }

    /// A copy of the puzzle with `piece` moved to `cell`, which becomes floor.
    pub(crate) fn with_piece_on(&self, piece: Piece, cell: Cell) -> Self {
        let mut moved = self.clone();
        match (piece, &mut moved.twin) {
            (Piece::Start, _) => moved.start.cell = cell,
            (Piece::Goal, _) => moved.goal.cell = cell,
            (Piece::TwinStart, Some(twin)) => twin.start.cell = cell,
            (Piece::TwinGoal, Some(twin)) => twin.goal.cell = cell,
            (Piece::TwinStart | Piece::TwinGoal, None) => {}
        }
        moved.on(self.board.clone())
    }

    /// Each piece with its cell, the starts first.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Piece, Cell)> + use<> {
        let starts = [Piece::Start, Piece::TwinStart].into_iter().zip(self.starts().map(|start| start.cell));
        starts.chain([Piece::Goal, Piece::TwinGoal].into_iter().zip(self.goals().map(|goal| goal.cell)))
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the robot begins. Of twins, this is the first.
    pub fn start(&self) -> Pose {
        self.start
    }

    /// Where the robot must end. Twins have a second goal too.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub(crate) fn twin(&self) -> Option<Twin> {
        self.twin
    }

    pub(crate) fn robots(&self) -> impl ExactSizeIterator<Item = WhichRobot> + use<> {
        WhichRobot::ALL.into_iter().take(1 + usize::from(self.twin.is_some()))
    }

    /// Where each robot begins, in the order of [`Self::robots`].
    pub(crate) fn starts(&self) -> impl Iterator<Item = Pose> + use<> {
        std::iter::once(self.start).chain(self.twin.map(|twin| twin.start))
    }

    /// A goal for each robot, in no order that matters.
    #[inline]
    pub(crate) fn goals(&self) -> impl Iterator<Item = Goal> + use<> {
        std::iter::once(self.goal).chain(self.twin.map(|twin| twin.goal))
    }

    /// True if the level gives the robot `command`. A command that the level leaves out is refused.
    pub fn allows(&self, command: Command) -> bool {
        self.commands.has(command)
    }

    pub(crate) fn commands(&self) -> CommandSet {
        self.commands
    }

    /// True if the puzzle has one robot, no machine and every command, like the original problem, Baekjoon 1726.
    pub(crate) fn is_plain(&self) -> bool {
        self.commands == CommandSet::ALL && !self.board.has_machines() && self.twin.is_none()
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
