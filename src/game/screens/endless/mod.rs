//! Endless: generated puzzles, which grow harder each time that the player reaches par.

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
