//! The play screen, on which the player steers the robot through a puzzle.
//!
//! - `steering` has the screen itself, and the actions that change its run.
//! - `markers` lets the player steer by clicking on the board or swiping.
//! - `results` stores a win and opens the review.
//! - `hint` has the robot's hints, and `hint_shared` has the parts that other games' hints use too.
//! - `tutorial` introduces each of the `topics` when the player first needs it, and `demonstrations` shows what a
//!   machine does.
//! - `panel` lays out the screen, `controls` draws its buttons, and `tape_animation` animates a new command.
//! - `coach_sheet` is the menu that the Coach button opens.

mod coach_sheet;
mod controls;
mod demonstrations;
mod hint;
mod hint_shared;
mod markers;
mod panel;
mod results;
mod steering;
mod tape_animation;
mod topics;
mod tutorial;

use bevy::prelude::*;
pub use coach_sheet::COACH;
pub use hint_shared::{HINT, HintOutline, HintTrail, free_hint_request, hint_button, hint_request};
pub use steering::{FORWARD, GO_1, GO_2, GO_3, TURN_LEFT, TURN_RIGHT};
#[cfg(test)]
pub use topics::Topic;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        steering::plugin,
        results::plugin,
        hint::plugin,
        coach_sheet::plugin,
        tutorial::plugin,
        demonstrations::plugin,
        markers::plugin,
        tape_animation::plugin,
        panel::plugin,
    ));
}
