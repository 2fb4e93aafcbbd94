//! Endless, a series of generated puzzles that grows harder as the player wins them at par.
//!
//! - `choice` is the dialog that asks for a difficulty.
//! - `round` has the player's position in the series.
//! - `generating` generates the puzzles.
//! - `tally` shows the count of wins, and makes Next lead to another puzzle.

mod choice;
mod generating;
mod round;
mod tally;

use bevy::prelude::*;
pub use choice::{EASY, ENDLESS, EXPERT, HARD, MEDIUM, offer_difficulties};
pub use generating::OpenNewPuzzle;
#[cfg(test)]
pub use generating::PreparedPuzzle;
pub use round::Round;
pub use tally::NEW_TALLY;

pub fn plugin(app: &mut App) {
    app.add_plugins((choice::plugin, generating::plugin, round::plugin, tally::plugin));
}
