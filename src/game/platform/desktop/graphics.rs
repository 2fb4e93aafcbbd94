//! Plain words for when there is no display, or no graphics driver.

use std::{panic, process};

use crate::text::{Phrase, say};

/// Bevy reports a missing display or driver by panicking, on whichever thread finds out.
pub fn explain_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let says = |clue: &str| info.payload_as_str().is_some_and(|cause| cause.contains(clue));
        if says("Failed to build event loop") {
            exit(&say!("no-display"));
        } else if says("libxkbcommon") {
            exit(&say!("no-keyboard-library"));
        } else if says("Failed to create wgpu surface") || says("Unable to find a GPU") {
            exit(&say!("no-graphics"));
        }
        usual(info);
    }));
}

fn exit(missing: &Phrase) -> ! {
    eprintln!("error: {missing}");
    process::exit(2)
}
