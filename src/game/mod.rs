//! The window. This is the only layer that knows Bevy.
//!
//! Each frame, input becomes [`action::Action`] messages, the session applies them to its screens,
//! and the board and the panels draw what the top screen then shows.

mod action;
mod board;

mod hud;
mod input;
mod motion;
mod platform;
mod rehearsal;
mod renderer;
mod route;
mod scene;
mod screens;
mod session;
mod sound;
mod startup;
mod timeline;
mod verb;
mod window;

use bevy::prelude::*;
pub use rehearsal::rehearse;
pub use startup::run;

/// The parts of a frame's `Update`, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Step {
    Read,
    Apply,
    Show,
}

/// All of the game that works with no window, GPU or sound device.
fn core_plugin(app: &mut App) {
    app.configure_sets(Update, (Step::Read, Step::Apply, Step::Show).chain())
        .init_resource::<window::Awake>()
        .add_plugins((input::plugin, session::plugin, platform::core_plugin, board::core_plugin));
}

#[cfg(test)]
mod tests;
