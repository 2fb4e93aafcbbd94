//! Packs of levels, and opening levels from outside the game.
//!
//! - `opening` handles whatever is opened, dropped or pasted, and `reloading` reads it again when its files
//!   change.
//! - `page/` is a pack's own screen. `shown_pack` opens that, and tells other code which pack it shows.
//! - `editing/` creates and changes packs, with Undo.
//! - `grades/` is the teacher's table of hand-ins.
//! - `printing` makes worksheets.
//! - `removed/` is the Recently removed screen.
//! - `next` offers the Next verb on a level.

mod arranging;
mod choosing;
mod cover;
mod following;
mod grades;
mod grades_panel;
mod grades_table;
mod level_sheet;
mod lobby;
mod next;
mod opening;
mod page;
mod page_panel;
mod printing;
mod removed;
mod removed_panel;
mod student_sheet;

pub use arranging::{Histories, ShownOn};
use bevy::prelude::*;
pub use choosing::ADD_TO_PACK;
pub use cover::{COVER, NEW_PACK, NewPack};
#[cfg(test)]
pub use following::FileError;
pub use grades::{ADD_FILES, CLEAR, GRADE, SAVE_XLSX};
pub use level_sheet::{DELETE, DUPLICATE, MOVE, RENAME};
pub use lobby::ShowPack;
pub use opening::{FirstOpening, OPEN, OPEN_FOLDER};
pub use page::{COPY_TO_EDIT, NEW, REMOVE_PACK};
pub use printing::PRINT;
pub use removed::RECENTLY_REMOVED;
pub use student_sheet::{JOIN, REMOVE_STUDENT, SEPARATE};
#[cfg(test)]
pub use {cover::TITLE, level_sheet::ShowLevelSheet, removed::Restore, student_sheet::ShowStudent};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        opening::plugin,
        following::plugin,
        next::plugin,
        removed::plugin,
        removed_panel::plugin,
    ))
    .add_plugins((
        lobby::plugin,
        page::plugin,
        page_panel::plugin,
        printing::plugin,
        grades::plugin,
        grades_panel::plugin,
        student_sheet::plugin,
    ))
    .add_plugins((arranging::plugin, choosing::plugin, cover::plugin, level_sheet::plugin));
}
