//! The player's own things: results, the rule for help, settings and levels, and keeping them stored.

mod files;
mod forgetting;
mod quitting;
mod results;
mod secrecy;
mod settings;
mod shelves;
mod stored;

use bevy::prelude::*;
pub use files::{AfterAChange, Copies, UsersFiles};
pub use forgetting::FORGET;
pub use results::{Earn, Par, Results};
pub use secrecy::{GivesAway, Reveal, RevealEdited, RevealLevels, Secrecy};
pub use settings::{Configure, Locale};
pub use shelves::Shelves;
pub use stored::{Change, Documents, RETRY_SECONDS, Stored, Storing};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        stored::plugin,
        settings::plugin,
        results::plugin,
        shelves::plugin,
        files::plugin,
        secrecy::plugin,
        forgetting::plugin,
        quitting::plugin,
    ));
}
