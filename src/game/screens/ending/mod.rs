//! What the player sees at the end of a pack, which is its scorecard, and at the end of the campaign, which
//! is the finale with the credits.
//!
//! - `scorecard` and `finale` are the two screens, and `animation` draws the finale's animation.
//! - `after_a_win` decides which wins lead to them.
//! - `totals` adds up the results that they show.

mod after_a_win;
mod animation;
mod finale;
mod scorecard;
mod totals;

use bevy::prelude::*;
pub use finale::CREDITS;
pub use scorecard::SCORECARD;
pub use totals::Ending;

pub fn plugin(app: &mut App) {
    app.add_plugins((scorecard::plugin, finale::plugin, after_a_win::plugin));
}
