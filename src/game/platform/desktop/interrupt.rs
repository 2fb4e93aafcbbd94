//! Ctrl+C in the terminal, which quits as Ctrl+Q does.
//!
//! Bevy's own handler only raises a flag for the next frame, and a window at rest draws none.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use bevy::prelude::*;

use crate::game::platform::inbox::Post;
use crate::game::platform::seam::HasUnstored;
use crate::game::shell::{Action, Phase, QUIT};
use crate::text::say;

/// What shells report for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

static IS_WAITING: AtomicBool = AtomicBool::new(false);
static POST: OnceLock<Post> = OnceLock::new();

/// Must come before Bevy's plugins, which leave an earlier handler in place.
pub fn install() {
    let handler = || {
        // No frame has answered the last one, so the window has hung.
        if IS_WAITING.swap(true, SeqCst) {
            std::process::exit(INTERRUPTED);
        }
        if let Some(post) = POST.get() {
            post.wake();
        }
    };
    // Without a handler, Ctrl+C ends the process at once.
    ctrlc::set_handler(handler).ok();
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(Phase::Read));
}

fn answer(post: Res<Post>, has_unstored: Res<HasUnstored>, mut actions: MessageWriter<Action>) {
    POST.get_or_init(|| post.clone());
    if IS_WAITING.swap(false, SeqCst) {
        if has_unstored.0 {
            eprintln!("{}", say!("quit-question"));
        }
        actions.write(QUIT.into());
    }
}
