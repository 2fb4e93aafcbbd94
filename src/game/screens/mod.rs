//! The screens. Each is a state, the verbs that change it, a scene and some panels.

mod coach;
pub mod dialogs;
pub mod editor;
pub mod help;
mod history;
pub mod menu;
mod painting;
pub mod path_dialog;
mod play;
mod review;
mod routes;
mod sandbox;
mod search;
pub mod settings;
mod solution;
mod typed_run;

use super::session::{Screen, Waker};
use crate::level::Setup;
use crate::rules::Command;

/// The screen on which a level opens, with `commands` already given.
pub fn first(setup: &Setup, commands: &[Command], waker: &Waker) -> Box<dyn Screen> {
    match setup {
        Setup::Puzzle(puzzle) => Box::new(play::Play::new(puzzle, commands)),
        Setup::Sandbox(_) => Box::new(sandbox::Sandbox::new(setup, waker)),
    }
}
