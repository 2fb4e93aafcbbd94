//! What the player sees at the end of a pack, which is its scorecard, and at the end of the campaign, which
//! is the finale with the credits.
//!
//! - `scorecard` and `finale` are the two screens, and `stage` draws the finale's animation.
//! - `onward` decides which wins lead to them.
//! - `standing` adds up the results that they show.

mod finale;
mod onward;
mod scorecard;
mod stage;
mod standing;

use bevy::prelude::*;
pub use finale::CREDITS;
pub use scorecard::SCORECARD;
pub use standing::Ending;

pub fn plugin(app: &mut App) {
    app.add_plugins((scorecard::plugin, finale::plugin, onward::plugin));
}
