//! The search view, which plays a recorded breadth-first search on the timeline, and then traces the solution
//! back from the goal.
//!
//! `view` has the screen's state and draws on the board, `panel` shows the figures and the queue, and
//! `layers` lets the viewer choose a layer on boards with parcels or switches.

mod layers;
mod panel;
mod view;

use bevy::prelude::*;
pub use layers::{FOLLOW, NEXT_LAYER};
pub use view::SearchView;

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, layers::plugin, panel::plugin));
}
