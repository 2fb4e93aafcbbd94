//! Steering the robot.

mod coach_sheet;
mod deck;
mod dropping;
mod hint;
mod lesson;
mod markers;
mod panel;
mod results;
mod steering;

use bevy::prelude::*;
pub use coach_sheet::COACH;
pub use hint::HINT;
pub use steering::{FORWARD, GO_1, GO_2, GO_3, TURN_LEFT, TURN_RIGHT};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        steering::plugin,
        results::plugin,
        hint::plugin,
        coach_sheet::plugin,
        lesson::plugin,
        markers::plugin,
        dropping::plugin,
        panel::plugin,
    ));
}
