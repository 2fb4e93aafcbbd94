//! The screens with the cleaning car: the sandbox, and the two games that are played on a sandbox's board.
//!
//! - `screen` is the sandbox, where the car follows its rules on a board that can be repainted at any time.
//! - `challenge` and `challenge_panel` are the game of choosing the car's best start.
//! - `cones` is the game of Cones.
//! - `playback` plays the car's run on the timeline for all three. It shades the board from `overlay_data`,
//!   and `car_panel` shows its figures.

mod car_panel;
mod challenge;
mod challenge_panel;
mod cones;
mod overlay_data;
mod playback;
mod screen;

use bevy::prelude::*;
pub use challenge::{BEST_START, CHALLENGE, LAUNCH};
pub use cones::{CAR_RULES, CONES, PUT_CONE, RUN_CAR};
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
