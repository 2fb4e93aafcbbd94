//! Breadth-first search on the timeline: the record of a real search, and then the way traced back.

mod panel;
mod view;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, panel::plugin));
}
