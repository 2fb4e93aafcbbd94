//! Breadth-first search on the timeline: the record of a real search, and then the way traced back.

mod layers;
mod panel;
mod view;

use bevy::prelude::*;
pub use layers::{FOLLOW, NEXT_LAYER};
pub use view::has_layers;

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, layers::plugin, panel::plugin));
}
