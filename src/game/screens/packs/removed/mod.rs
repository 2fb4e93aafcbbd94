//! The Recently removed screen. `screen` has its state and its actions, and `panel` lays it out.

mod panel;
mod screen;

use bevy::prelude::*;
pub use screen::RECENTLY_REMOVED;
#[cfg(test)]
pub use screen::Restore;

pub fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, panel::plugin));
}
