//! A run's result, and where it lost ground.

mod card;
mod panel;
mod summary;
mod verdict;

use bevy::prelude::*;
#[cfg(test)]
pub use verdict::Review;
pub use verdict::{Arrival, RETRY_SLIP, REVEAL, REVIEW, open};

pub fn plugin(app: &mut App) {
    app.add_plugins((verdict::plugin, card::plugin, panel::plugin));
}
