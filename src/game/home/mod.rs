//! The title and the menu of levels. It is the bottom screen, and is never closed.

mod cards;
mod menu;
mod panel;

use bevy::prelude::*;
#[cfg(test)]
pub use menu::{DAILY, Discard, EASY, HARD, MEDIUM, NEW};

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, panel::plugin));
}
