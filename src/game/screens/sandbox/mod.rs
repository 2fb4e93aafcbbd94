//! The sandbox, where the car runs its rules on a board that can be repainted at any time, and its challenges.

mod car_panel;
mod challenge;
mod challenge_panel;
mod cones;
mod playback;
mod screen;
mod tables;

use bevy::prelude::*;
pub use challenge::{BEST_START, CHALLENGE, LAUNCH};
pub use cones::{CONES, PUT_CONE, RUN_CAR};
pub use playback::HEAT;
pub use screen::TOWN;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        playback::plugin,
        screen::plugin,
        challenge::plugin,
        challenge_panel::plugin,
        cones::plugin,
    ));
}
