//! Creating and changing the user's packs.
//!
//! - `changes` carries out every change, and keeps the histories for Undo.
//! - `cover` is the dialog for a new pack, or for a pack's cover.
//! - `level_sheet` is the menu that edits, renames, duplicates, moves or deletes one level.
//! - `choose_pack` asks which pack a level should go to.
//! - `picker` shows levels to choose from, to add to a pack or to remix.

mod changes;
mod choose_pack;
mod cover;
mod level_sheet;
mod picker;

use bevy::prelude::*;
pub use changes::{ChangePacks, Histories, ShownOn};
pub use choose_pack::ADD_TO_PACK;
#[cfg(test)]
pub use cover::TITLE;
pub use cover::{COVER, EditCover, NEW_PACK, NewPack};
pub use level_sheet::{DELETE, DUPLICATE, MOVE, MOVE_EARLIER, MOVE_LATER, RENAME, ShowLevelSheet};
pub use picker::{ADD_LEVELS, PickLevels, REMIX};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        changes::plugin,
        choose_pack::plugin,
        cover::plugin,
        level_sheet::plugin,
        picker::plugin,
    ));
}
