//! Ctrl+C in the terminal, which quits as Ctrl+Q does.
//!
//! Bevy's own handler only raises a flag for the next frame, and a window at rest draws none.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use bevy::prelude::*;

use crate::game::Step;
use crate::game::action::Action;
use crate::game::session::{Session, Waker};
use crate::game::verb::Verb;
use crate::text::say;

/// What shells report for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

static IS_WAITING: AtomicBool = AtomicBool::new(false);
static WAKER: OnceLock<Waker> = OnceLock::new();

/// Must come before Bevy's plugins, which leave an earlier handler in place.
pub fn install() {
    let handler = || {
        // No frame has answered the last one, so the window has hung.
        if IS_WAITING.swap(true, SeqCst) {
            std::process::exit(INTERRUPTED);
        }
        if let Some(waker) = WAKER.get() {
            waker.wake();
        }
    };
    // Without a handler, Ctrl+C ends the process at once.
    ctrlc::set_handler(handler).ok();
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(Step::Read));
}

fn answer(session: Res<Session>, mut actions: MessageWriter<Action>) {
    WAKER.get_or_init(|| session.cx.waker.clone());
    if IS_WAITING.swap(false, SeqCst) {
        if session.cx.profile.has_unstored() {
            eprintln!("{}", say!("quit-question"));
        }
        actions.write(Action::Do(Verb::Quit));
    }
}
