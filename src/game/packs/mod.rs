//! Packs: opening them from files and the clipboard, arranging, grading and printing them, and Import and Export.

mod arranging;
mod choosing;
mod cover;
mod following;
mod grades;
mod grades_panel;
mod level_sheet;
mod lobby;
mod next;
mod opening;
mod page;
mod page_panel;
mod printing;
mod transfer;

use bevy::prelude::*;
pub use cover::{NEW_PACK, NewPack};
#[cfg(test)]
pub use following::FileError;
pub use lobby::ShowPack;
pub use opening::{FirstOpening, OPEN, OPEN_FOLDER};
pub use page::NEW;
#[cfg(test)]
pub use transfer::Export;
pub use transfer::{EXPORT, IMPORT};
#[cfg(test)]
pub use {arranging::Place, cover::TITLE, level_sheet::ShowLevelSheet};

pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, following::plugin, next::plugin, transfer::plugin))
        .add_plugins((
            lobby::plugin,
            page::plugin,
            page_panel::plugin,
            printing::plugin,
            grades::plugin,
            grades_panel::plugin,
        ))
        .add_plugins((arranging::plugin, choosing::plugin, cover::plugin, level_sheet::plugin));
}
