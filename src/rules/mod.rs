//! What the robot and the car may do. Every other layer asks this one, and restates none of it.

mod board;
pub mod car;
mod command;
mod pose;
mod puzzle;
mod run;
mod stars;
mod track;

pub use board::{Blocked, Board, MAX_SIDE, Tile};
pub use command::Command;
pub use pose::{Cell, Facing, Pose};
pub use puzzle::{Goal, Misplaced, Piece, Puzzle, Sandbox};
pub use run::{Refusal, Run};
pub use stars::Stars;
pub use track::Track;

#[cfg(test)]
pub mod examples;
