//! What one command does to one robot, as if no other were on the board.
//!
//! A Go has three parts. First the robot *drives* one, two or three cells. If that leaves it on a belt, it
//! *rides* the belts. Last, the machine on the cell where it has come to rest *acts*. A Turn command triggers
//! no machine.

use super::{Board, Cell, Command, Machine, Pose, State, WhichRobot};

/// A Go that would cross a wall or a shut gate, or leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the way ahead is blocked after {clear} cells")]
#[non_exhaustive]
pub struct Blocked {
    /// How many cells of floor lie ahead of the obstacle.
    pub clear: u32,
}

/// Why a run did not take a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The Go would hit a wall or a shut gate.
    #[error(transparent)]
    Blocked(#[from] Blocked),
    /// The goal has been reached.
    #[error("the run is already finished")]
    Finished,
    /// The Go would come to rest on the grate in this cell.
    #[error("the grate in row {}, column {} is too hot to stop on", .0.row(), .0.col())]
    TooHot(Cell),
    /// The level does not give the robot this command.
    #[error("the robot does not have this command")]
    Missing,
    /// Twins would run into each other on this cell.
    #[error("the robots would collide in row {}, column {}", .0.row(), .0.col())]
    Collision(Cell),
}

/// One command that the rules allowed, with the states before and after it.
///
/// The type parameters are for the general searches, whose states and commands need not be one robot's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<S = State, C = Command> {
    pub command: C,
    pub from: S,
    pub to: S,
}

/// The methods after [`Step::of_robot`] are for a step that it has returned, or for a robot with no twin.
impl Step {
    /// One robot's part of the step, as if it were alone, or the reason why that robot was held back.
    pub fn of_robot(self, robot: WhichRobot, board: &Board) -> Result<Self, Refusal> {
        let from = State::alone(self.from.pose_of(robot), self.from.layer);
        Ok(Self { command: self.command, from, to: obey_alone(board, from, self.command)? })
    }

    /// The cell to which the robot drove, before any ride.
    pub fn driven_to(self) -> Cell {
        self.from.pose.ahead(self.command.cells())
    }

    /// The ride on belts that followed the drive. Its length is 0 if there was no ride.
    pub fn ride(self, board: &Board) -> Ride {
        match self.command.cells() {
            0 => Ride::none(self.from.pose.cell),
            _ => Ride::from(board, self.driven_to(), self.from.layer.is_flipped),
        }
    }

    /// The cells that the robot entered, in order, including those of its ride. A turn enters no cell.
    pub fn entered(self, board: &Board) -> impl Iterator<Item = Cell> {
        let driven = (1..=self.command.cells()).map(move |cells| self.from.pose.ahead(cells));
        driven.chain(self.ride(board).cells(board))
    }

    /// The machine that changed the robot's facing or the layer where the robot came to rest, if one did.
    pub fn acted(self, board: &Board) -> Option<Machine> {
        let has_changed = self.from.layer != self.to.layer || self.from.pose.facing != self.to.pose.facing;
        if self.command.cells() > 0 && has_changed { board.tile(self.to.pose.cell).machine() } else { None }
    }
}

/// Where the belts carry the robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ride {
    pub first: Cell,
    pub end: Cell,
    /// The number of cells that the robot is carried onto after `first`.
    pub length: u32,
}

impl Ride {
    fn none(cell: Cell) -> Self {
        Self { first: cell, end: cell, length: 0 }
    }

    /// The ride of a robot that has driven to `first`.
    ///
    /// The ride ends on the first cell that is not a belt. It ends earlier, on a belt, if that belt points to
    /// a wall, a shut gate, or a cell that the ride has already been on.
    #[inline]
    pub fn from(board: &Board, first: Cell, is_flipped: bool) -> Self {
        if board.tile(first).belt().is_none() {
            return Self::none(first);
        }
        let belt_path = board.belt_path(first);
        if let Some(way) = board.tile(belt_path.last).belt()
            && let beyond = belt_path.last.towards(way)
            && board.tile(beyond).is_open(is_flipped)
            && board.tile(beyond).belt().is_none()
        {
            return Self { first, end: beyond, length: belt_path.length + 1 };
        }
        Self { first, end: belt_path.last, length: belt_path.length }
    }

    /// The cells that the robot is carried onto, in order, without `first`.
    pub fn cells(self, board: &Board) -> impl Iterator<Item = Cell> {
        let next = |&cell: &Cell| Some(cell.towards(board.tile(cell).belt()?));
        std::iter::successors(Some(self.first), next).skip(1).take(self.length as usize)
    }
}

/// What `command` does to the first robot of a state if no other is on the board.
#[inline]
pub fn obey_alone(
    board: &Board,
    State { pose, layer, .. }: State,
    command: Command,
) -> Result<State, Refusal> {
    match command {
        Command::TurnLeft => Ok(State::alone(pose.turned(pose.facing.left()), layer)),
        Command::TurnRight => Ok(State::alone(pose.turned(pose.facing.right()), layer)),
        Command::Go1 | Command::Go2 | Command::Go3 => {
            let mut cell = pose.cell;
            for clear in 0..command.cells() {
                cell = cell.towards(pose.facing);
                if !board.tile(cell).is_open(layer.is_flipped) {
                    return Err(Blocked { clear }.into());
                }
            }
            come_to_rest(board, State::alone(pose.moved(cell), layer))
        }
    }
}

/// Finishes a Go whose drive has left the robot in the state `driven`: the belts carry it, and then the
/// machine under it acts.
#[inline]
pub fn come_to_rest(board: &Board, driven: State) -> Result<State, Refusal> {
    let State { mut pose, mut layer, .. } = driven;
    pose.cell = Ride::from(board, pose.cell, layer.is_flipped).end;
    match board.tile(pose.cell).machine() {
        Some(Machine::Turntable(side)) => pose.facing = side.of(pose.facing),
        Some(Machine::Grate) => return Err(Refusal::TooHot(pose.cell)),
        Some(Machine::Parcel) => {
            if let Some(parcel) = board.parcels().iter().position(|&cell| cell == pose.cell) {
                layer.aboard |= 1 << parcel;
            }
        }
        Some(Machine::Switch) => layer.is_flipped = !layer.is_flipped,
        Some(Machine::Belt(_) | Machine::Gate { .. }) | None => {}
    }
    Ok(State::alone(pose, layer))
}

impl Board {
    /// The pose that `command` leads to on the board as it starts, after any ride or turntable.
    ///
    /// A Go that would come to rest on a grate is blocked at its last cell. Only a [`Run`](super::Run)
    /// keeps track of parcels and gates, and of the commands that a level leaves out.
    #[inline]
    pub fn apply(&self, pose: Pose, command: Command) -> Result<Pose, Blocked> {
        match obey_alone(self, State::at(pose), command) {
            Ok(state) => Ok(state.pose),
            Err(Refusal::Blocked(blocked)) => Err(blocked),
            Err(Refusal::TooHot(_) | Refusal::Missing | Refusal::Finished | Refusal::Collision(_)) => {
                Err(Blocked { clear: command.cells().saturating_sub(1) })
            }
        }
    }
}
