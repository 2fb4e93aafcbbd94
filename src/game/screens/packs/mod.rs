//! Packs of levels, and opening levels from outside the game.
//!
//! - `opening` handles whatever is opened, dropped or pasted, and `contents` finds out what a file holds.
//! - `reloading` reads a level again when its files change.
//! - `page/` is a pack's own screen. `shown_pack` opens that, and tells other code which pack it shows.
//! - `cards` is how any list shows a level.
//! - `editing/` creates and changes packs, with Undo.
//! - `grades/` is the teacher's table of hand-ins.
//! - `printing` makes worksheets.
//! - `removed/` is the Recently removed screen.
//! - `next` offers the Next verb on a level.

pub mod cards;
mod contents;
mod editing;
mod grades;
mod next;
mod opening;
mod page;
mod printing;
mod reloading;
mod removed;
mod shown_pack;

use bevy::prelude::*;
pub use editing::{
    ADD_LEVELS, ADD_TO_PACK, COVER, DELETE, DUPLICATE, Histories, MOVE, MOVE_EARLIER, MOVE_LATER, NEW_PACK,
    NewPack, PickLevels, REMIX, RENAME, ShownOn,
};
pub use grades::{ADD_FILES, CLEAR, GRADE, JOIN, REMOVE_STUDENT, SAVE_XLSX, SEPARATE};
pub use opening::{FirstOpening, OPEN, OPEN_FOLDER};
pub use page::{COPY_TO_EDIT, NEW, REMOVE_PACK};
pub use printing::PRINT;
pub use removed::RECENTLY_REMOVED;
pub use shown_pack::ShowPack;
#[cfg(test)]
pub use {
    editing::ShowLevelSheet, editing::TITLE, grades::ShowStudent, reloading::FileError, removed::Restore,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        opening::plugin,
        reloading::plugin,
        next::plugin,
        removed::plugin,
        shown_pack::plugin,
        page::plugin,
        printing::plugin,
        grades::plugin,
        editing::plugin,
    ));
}
