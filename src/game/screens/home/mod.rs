//! The title, the chapters, the sandboxes and the workshop. It is the bottom screen, and is never closed.

mod cards;
mod chapters;
mod front;
mod menu;
mod page;
mod panel;
mod recovery;

use bevy::prelude::*;
#[cfg(test)]
pub use menu::Discard;
pub use page::{SANDBOXES, WORKSHOP};

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, page::plugin, panel::plugin, recovery::plugin));
}
