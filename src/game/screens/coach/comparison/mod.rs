//! Two searches, or two cars, side by side on the open level: the right one, and a rival.
//!
//! `screen` plays them, and `choice` is the dialog in which the rival is chosen.

mod choice;
mod screen;

use bevy::prelude::*;
pub use choice::ChooseRival;
pub use screen::{COMPARE, ComparisonScreen, DemoMistake};

#[cfg(test)]
pub use screen::Compare;

pub fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, choice::plugin));
}
