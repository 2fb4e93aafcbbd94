//! Describes the game in words, for screen readers and in notices: what each step did, what is on the board,
//! and what a machine does.

mod announcing;
mod bridge;
mod cursor;
mod reading;
mod steps;
mod tips;

pub use announcing::Speech;
use bevy::prelude::*;
pub use bridge::bridge_plugin;
pub use cursor::{READ_DOWN, READ_LEFT, READ_RIGHT, READ_ROBOT, READ_ROW, READ_UP};
pub use reading::Reading;
pub use steps::Bearings;

pub fn plugin(app: &mut App) {
    app.add_plugins((announcing::plugin, steps::plugin, cursor::plugin, tips::plugin));
}
