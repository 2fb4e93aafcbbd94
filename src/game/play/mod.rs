//! Steering the robot.

mod attempt;
mod hint;
mod markers;
mod panel;
mod results;
mod steering;

use bevy::prelude::*;
pub use hint::HINT;
pub use steering::{GO_1, GO_2, GO_3, TURN_LEFT, TURN_RIGHT};

pub fn plugin(app: &mut App) {
    app.add_plugins((steering::plugin, results::plugin, hint::plugin, markers::plugin, panel::plugin));
}
