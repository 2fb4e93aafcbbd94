//! The widgets that show a search at work. The course, the comparison of two searches and the search view share them.
//!
//! - `arrow` is the shape of a pose, and the colour of each kind of mark.
//! - `figure` draws a small board with its marks, and `picking` lets the learner pick a place on it.
//! - `queue` draws the queue as a row.
//! - `listing` shows a program, or the one line of it that is running.
//! - `prose` shows sentences that have code in them.

pub mod arrow;
pub mod figure;
pub mod listing;
mod picking;
pub mod prose;
pub mod queue;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(listing::plugin);
}
