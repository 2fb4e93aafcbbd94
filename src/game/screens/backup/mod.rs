//! Export and Import, and keeping a player's things safe in a browser that may clear them.

mod export;
mod import;
mod safekeeping;

use bevy::prelude::*;
pub use export::EXPORT;
#[cfg(test)]
pub use export::Export;
pub use import::{IMPORT, OfferToImport};
pub use safekeeping::{INSTALL, KEEP_SAFE, NaturalPause, reminder};

pub fn plugin(app: &mut App) {
    app.add_plugins((import::plugin, export::plugin, safekeeping::plugin));
}
