//! What the robot and the car may do. Every other layer asks this one, and restates none of it.

mod board;
pub mod car;
mod command;
mod pose;
mod puzzle;
mod run;
mod stars;
mod state;
mod step;
mod tile;
mod track;

pub use board::{Blocked, Board};
pub use command::Command;
pub use pose::{Cell, Facing, MAX_SIDE, Pose};
pub use puzzle::{Goal, Misplaced, Piece, Puzzle, Sandbox};
pub use run::Run;
pub use stars::Stars;
pub use state::{PackedState, State};
pub use step::{Refusal, Step, step, steps_into};
pub use tile::Tile;
pub use track::Track;

#[cfg(test)]
pub mod examples;
