//! Makes Ctrl+C in the terminal quit the game in the same way as Ctrl+Q.
//!
//! Bevy's own handler only sets a flag for the next frame to read, and a sleeping window runs no frames.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use bevy::prelude::*;

use crate::game::platform::action_sender::ActionSender;
use crate::game::platform::interface::HasUnstored;
use crate::game::shell::{Action, Phase, QUIT};
use crate::text::say;

/// The exit code that shells report for a program ended by Ctrl+C.
const INTERRUPTED: i32 = 130;

/// True from a Ctrl+C until a frame has handled it.
static IS_PENDING: AtomicBool = AtomicBool::new(false);
static SENDER: OnceLock<ActionSender> = OnceLock::new();

/// Sets the Ctrl+C handler. Call this before adding Bevy's plugins: only the first handler to be set takes
/// effect.
pub fn install() {
    let handler = || {
        // No frame has handled the previous Ctrl+C, so the window has hung.
        if IS_PENDING.swap(true, SeqCst) {
            std::process::exit(INTERRUPTED);
        }
        if let Some(sender) = SENDER.get() {
            sender.wake();
        }
    };
    // If the handler cannot be set, Ctrl+C still ends the process, only without asking.
    ctrlc::set_handler(handler).ok();
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, quit_if_interrupted.in_set(Phase::Read));
}

fn quit_if_interrupted(
    sender: Res<ActionSender>,
    has_unstored: Res<HasUnstored>,
    mut actions: MessageWriter<Action>,
) {
    SENDER.get_or_init(|| sender.clone());
    if IS_PENDING.swap(false, SeqCst) {
        if has_unstored.0 {
            eprintln!("{}", say!("quit-question"));
        }
        actions.write(QUIT.into());
    }
}
