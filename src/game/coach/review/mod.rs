//! A run's result, and where it lost ground.

mod panel;
mod verdict;

use bevy::prelude::*;
pub use verdict::{Arrival, open};
#[cfg(test)]
pub use verdict::{RETRY_SLIP, REVEAL};

pub fn plugin(app: &mut App) {
    app.add_plugins((verdict::plugin, panel::plugin));
}
