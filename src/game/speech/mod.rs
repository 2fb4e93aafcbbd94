//! The game in words: what each step has led to, what a machine does, and what a screen reader is told.

mod announcing;
mod bridge;
mod cursor;
mod steps;
mod tips;

pub use announcing::Speech;
use bevy::prelude::*;
pub use bridge::bridge_plugin;
pub use cursor::{READ_DOWN, READ_LEFT, READ_RIGHT, READ_ROBOT, READ_ROW, READ_UP};
pub use steps::Bearings;

pub fn plugin(app: &mut App) {
    app.add_plugins((announcing::plugin, steps::plugin, cursor::plugin, tips::plugin));
}
