//! The editor, for puzzles and sandboxes. The sandbox shares its painting and its drafts.

mod analysis;
mod brush;
mod details;
mod draft;
mod file;
mod findings;
mod history;
mod opening;
mod painting;
mod panel;
mod saving;
mod screen;
mod what_if;

use bevy::prelude::*;
pub use brush::{
    APPLY, BELT, CURSOR_DOWN, CURSOR_LEFT, CURSOR_RIGHT, CURSOR_UP, CURSORS, FLOOR, GATE, GRATE, PARCEL,
    PLACE_GOAL, PLACE_START, RECTANGLE, SWITCH, TURN_GOAL, TURN_START, TURNTABLE, WALL,
};
#[cfg(test)]
pub use details::Describe;
pub use details::{AUTHOR, DETAILS, NAME, NOTE};
pub use draft::Draft;
pub use file::Origin;
pub use opening::{EDIT, EditSlot, OpenDraft, OpenEditor};
pub use painting::Painting;
pub use panel::palette;
pub use saving::{SAVE, SAVE_AS};
pub use screen::{
    Editor, GROW_BOTTOM, GROW_LEFT, GROW_RIGHT, GROW_TOP, MIRROR, PLAY_TEST, ROTATE, SHRINK, SWITCH_KIND,
    WHAT_IF,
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
    ));
}
