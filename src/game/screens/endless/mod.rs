//! Endless: generated puzzles, which grow harder each time that the player reaches par.

mod choice;
mod dealing;
mod rounds;

use bevy::prelude::*;
#[cfg(test)]
pub use choice::{EASY, HARD, MEDIUM};
pub use choice::{ENDLESS, offer_difficulties};
pub use dealing::Deal;
#[cfg(test)]
pub use dealing::Spare;
pub use rounds::round_after;

pub fn plugin(app: &mut App) {
    app.add_plugins((choice::plugin, dealing::plugin, rounds::plugin));
}
