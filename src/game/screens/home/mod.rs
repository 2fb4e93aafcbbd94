//! The home screen, which is at the bottom of the stack and is never closed. It has three pages: the
//! chapters, the sandboxes and the Workshop.
//!
//! - `menu` has the screen's component and its actions, such as Continue.
//! - `page` switches between the pages, and `panel` lays out each of them.
//! - `front` draws the title and the big buttons, `chapters` the card of a chapter, and `cards` the cards of
//!   levels and drafts. `chapter_layout` works out where the parts of a chapter's card go.
//! - `recovery` restarts the game if the browser takes its graphics away.

mod cards;
mod chapter_layout;
mod chapters;
mod front;
mod menu;
mod page;
mod panel;
mod recovery;
mod workshop;

use bevy::prelude::*;
#[cfg(test)]
pub use menu::Discard;
pub use menu::JUDGES_SAMPLE;
pub use page::{SANDBOXES, WORKSHOP};

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, page::plugin, panel::plugin, workshop::plugin, recovery::plugin));
}
