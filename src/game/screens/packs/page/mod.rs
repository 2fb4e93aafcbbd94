//! A pack's page, which lists its levels. `actions` says what its verbs do, and `panel` lays it out, with
//! the cards from `levels` and the figures and buttons from `summary`.

mod actions;
mod levels;
mod panel;
mod summary;

pub use actions::{COPY_TO_EDIT, NEW, REMOVE_PACK, first_to_play};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, panel::plugin));
}
