//! The settings, and rebinding keys.

mod dialog;
mod panel;

use bevy::prelude::*;
#[cfg(test)]
pub use dialog::AwaitKey;
pub use dialog::{FULL_SCREEN, SETTINGS};

pub fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, panel::plugin));
}
