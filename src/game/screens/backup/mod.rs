//! Backing up the player's data.
//!
//! - `export` saves everything as one file, and `import` merges such a file back in.
//! - `storage_warning` suggests a backup in a browser that may delete what the game has stored.

mod export;
mod import;
mod storage_warning;

use bevy::prelude::*;
pub use export::EXPORT;
#[cfg(test)]
pub use export::Export;
pub use import::{IMPORT, OfferToImport};
pub use storage_warning::{INSTALL, KEEP_SAFE, NaturalPause, reminder};

pub fn plugin(app: &mut App) {
    app.add_plugins((import::plugin, export::plugin, storage_warning::plugin));
}
