//! The level editor, for puzzles and sandboxes. The sandbox screen reuses its painting and its drafts.
//!
//! - `opening` has the actions that open the editor, and `screen` has those that act on the whole board.
//! - `painting` holds the level being edited, with its undo `history`. `brush` connects that to the keys and
//!   the pointer.
//! - `edges` resizes the board by dragging, and `improving` offers better boards that are a few cells away.
//! - `details` is the dialog for a level's name, author and note.
//! - `analysis` and `what_if` search the level in the background, and `findings` shows the figures.
//! - `saving` writes the level to its `file`. Until then, `draft` keeps a copy of it in storage.
//! - `panel` lays out the screen.

mod analysis;
mod brush;
mod details;
mod draft;
mod edges;
mod file;
mod findings;
mod history;
mod improving;
mod opening;
mod painting;
mod panel;
mod saving;
mod screen;
mod what_if;

use bevy::prelude::*;
pub use brush::{
    APPLY, CURSOR_DOWN, CURSOR_LEFT, CURSOR_RIGHT, CURSOR_UP, CURSORS, FLOOR, PLACE_GOAL, PLACE_START,
    RECTANGLE, TURN_GOAL, TURN_START, WALL, machine_verb,
};
#[cfg(test)]
pub use details::Describe;
pub use details::{AUTHOR, DETAILS, NAME, NOTE};
pub use draft::UnsavedWork;
pub use file::Origin;
pub use improving::IMPROVE;
pub use opening::{EDIT, EditSlot, GENERATE, Generate, OpenDraft, OpenEditor};
pub use painting::Painting;
pub use panel::palette;
pub use saving::{SAVE, SAVE_AS};
pub use screen::{
    Editor, GROW_BOTTOM, GROW_LEFT, GROW_RIGHT, GROW_TOP, MIRROR, PLAY_TEST, ROTATE, SHRINK_BOTTOM,
    SHRINK_LEFT, SHRINK_RIGHT, SHRINK_TOP, SWITCH_KIND, TWIN, WHAT_IF,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        brush::plugin,
        draft::plugin,
        screen::plugin,
        analysis::plugin,
        what_if::plugin,
        details::plugin,
        saving::plugin,
        opening::plugin,
        panel::plugin,
        edges::plugin,
        improving::plugin,
    ));
}
