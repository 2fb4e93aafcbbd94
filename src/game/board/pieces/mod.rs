//! What stands on the board: a file for each kind. Each piece is an entity, and a child of its screen.

mod car;
mod confetti;
mod goal;
mod marker;
mod piece;
mod robot;

use bevy::prelude::*;
pub use car::Car;
pub use confetti::{Arrived, Confetti};
pub use marker::{Marker, marker_at};
pub use piece::{Actor, Placement, SmallPieces};
pub use robot::{Motion, Robot, TrailsTheRobot};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        piece::plugin,
        robot::plugin,
        car::plugin,
        goal::plugin,
        marker::plugin,
        confetti::plugin,
    ));
}
