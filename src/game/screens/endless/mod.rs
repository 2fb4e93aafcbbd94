//! Endless: generated puzzles, which grow harder each time that the player reaches par.

mod choice;
mod dealing;
mod rounds;

use bevy::prelude::*;
pub use choice::{EASY, ENDLESS, EXPERT, HARD, MEDIUM, offer_difficulties};
pub use dealing::Deal;
#[cfg(test)]
pub use dealing::Spare;
pub use rounds::{NEW_TALLY, round_after};

pub fn plugin(app: &mut App) {
    app.add_plugins((choice::plugin, dealing::plugin, rounds::plugin));
}
