//! The player's own data: results, settings, unfinished attempts and packs.
//!
//! - `stored` makes each stored document a resource, and retries writes that have failed.
//! - `results` reads and stores wins, and `forgetting` erases those of one level.
//! - `pars` finds the par of each puzzle in the background.
//! - `attempts` stores unfinished attempts, and the bookmark that Continue opens.
//! - `help` decides whether a hint or a solution may be shown, and what that does to later results.
//! - `settings` applies the settings to the keys, the language and the speed of animations.
//! - `known_packs` lists the user's packs, and `files` is how screens change the files of those.
//! - `quitting` stores everything before the app ends.

mod attempts;
mod files;
mod forgetting;
mod help;
mod known_packs;
mod pars;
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
pub use pars::{Pars, Proof};
pub use results::{Earn, MayBeWon, Par, ParPending, Results};
pub use settings::{Configure, Locale};
pub use stored::{ChangeStored, Documents, RETRY_SECONDS, Stored, Storing};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        stored::plugin,
        settings::plugin,
        pars::plugin,
        results::plugin,
        known_packs::plugin,
        files::plugin,
        attempts::plugin,
        help::plugin,
        forgetting::plugin,
        quitting::plugin,
    ));
}
