//! The review of a run: its result, and its slips, which are the commands that wasted moves.
//!
//! The review is one screen with two forms. `card` draws the short form, which celebrates a win. `panel`
//! draws the full form, with a timeline and a list of the slips. `summary` has the parts that both show, and
//! `screen` has the state and the actions.

mod card;
mod panel;
mod screen;
mod summary;

use bevy::prelude::*;
pub use screen::{RETRY_SLIP, REVEAL, REVIEW, Review, RunSource, open};

pub fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, card::plugin, panel::plugin));
}
