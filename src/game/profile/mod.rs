//! The player's own things: results, the rule for help, settings and levels, and keeping them stored.

mod attempts;
mod files;
mod forgetting;
mod help;
mod known_packs;
mod quitting;
mod results;
mod settings;
mod stored;

pub use attempts::{Attempts, Bookmarking, KeepBookmark, ShownAttempt, UnstoredAttempt};
use bevy::prelude::*;
pub use files::{AfterAChange, Copies, UsersFiles};
pub use forgetting::FORGET;
pub use help::{Help, HelpRequest, Ruling, Spoiler};
pub use known_packs::KnownPacks;
pub use results::{Earn, Par, Results};
pub use settings::{Configure, Locale};
pub use stored::{Change, Documents, RETRY_SECONDS, Stored, Storing};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        stored::plugin,
        settings::plugin,
        results::plugin,
        known_packs::plugin,
        files::plugin,
        attempts::plugin,
        help::plugin,
        forgetting::plugin,
        quitting::plugin,
    ));
}
