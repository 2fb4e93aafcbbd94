//! Endless, a series of generated puzzles that grows harder as the player wins them at par.
//!
//! - `choice` is the dialog that asks for a difficulty.
//! - `round` has the player's position in the series.
//! - `dealing` generates the puzzles.
//! - `tally` shows the count of wins, and makes Next lead to another puzzle.

mod choice;
mod dealing;
mod round;
mod tally;

use bevy::prelude::*;
pub use choice::{EASY, ENDLESS, EXPERT, HARD, MEDIUM, offer_difficulties};
pub use dealing::Deal;
#[cfg(test)]
pub use dealing::Spare;
pub use round::Round;
pub use tally::NEW_TALLY;

pub fn plugin(app: &mut App) {
    app.add_plugins((choice::plugin, dealing::plugin, round::plugin, tally::plugin));
}
