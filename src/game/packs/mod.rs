//! Where levels come from: files and folders, the clipboard, and Import and Export.

mod following;
mod next;
mod opening;
mod transfer;

use bevy::prelude::*;
#[cfg(test)]
pub use following::FileError;
pub use opening::{FirstOpening, OPEN, OPEN_FOLDER};
#[cfg(test)]
pub use transfer::Export;
pub use transfer::{EXPORT, IMPORT};

pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, following::plugin, next::plugin, transfer::plugin));
}
