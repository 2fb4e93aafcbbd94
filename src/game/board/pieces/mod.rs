//! The sprites that stand on the board, such as the robot, the goal and parcels, with a file for each kind.
//! Each piece is an entity, and a child of its screen.

mod body;
mod car;
mod cone;
mod confetti;
mod demonstration;
mod effect;
mod gates_and_belts;
mod goal;
mod marker;
mod motion;
mod parcel;
mod piece;
mod robot;

use bevy::prelude::*;
#[cfg(test)]
pub use body::Body;
pub use car::DrawnCar;
#[cfg(test)]
pub use cone::Cone;
pub use cone::{GhostCone, ShownCones};
pub use confetti::{Arrived, Confetti};
pub use demonstration::Demonstration;
pub use marker::{Ghost, Marker, marker_at};
pub use motion::Motion;
#[cfg(test)]
pub use parcel::Parcel;
pub use piece::{Actor, Placement, SmallPieces};
pub use robot::{Robot, TrailsTheRobot};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        piece::plugin,
        robot::plugin,
        body::plugin,
        car::plugin,
        cone::plugin,
        goal::plugin,
        parcel::plugin,
        gates_and_belts::plugin,
        effect::plugin,
        demonstration::plugin,
        marker::plugin,
        confetti::plugin,
    ));
}
