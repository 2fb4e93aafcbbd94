//! What the robot and the car may do. Every other layer asks this one, and restates none of it.

mod belts;
mod board;
pub mod car;
mod command;
mod machine_summary;
mod one_robot;
mod pose;
mod puzzle;
mod run;
mod stars;
mod state;
mod step;
mod tile;
mod tile_table;
mod track;
mod twins;

pub use board::Board;
pub use command::{Command, CommandSet};
pub use machine_summary::{Excess, MAX_PARCELS};
pub use one_robot::{Blocked, Refusal, Ride, Step, come_to_rest, obey_alone};
pub use pose::{Cell, Facing, MAX_SIDE, Pose};
pub use puzzle::{Goal, Misplaced, Piece, Puzzle, Sandbox, Twin, WhichRobot};
pub use run::Run;
pub use stars::Stars;
pub use state::{Layer, State};
pub use step::step;
pub use tile_table::{Machine, Side, Tile, TileDirection};
pub use track::Track;

#[cfg(test)]
pub mod examples;
