//! Which graphics adapter to ask for, and plain words for when there is no display or no driver.

use std::{panic, process};

use bevy::render::settings::PowerPreference;

use crate::text::{Phrase, say};

/// The game needs little, so it leaves a laptop's second GPU asleep. `WGPU_POWER_PREF` overrides this.
///
/// Bevy chooses before there is a window, so it cannot ask which adapter can present to one. On Windows and macOS
/// they all can. On Linux the frugal one may have no screen, so there the driver's own order stands, in which the
/// screen's adapter comes first.
pub fn power_preference() -> PowerPreference {
    let usual = if cfg!(target_os = "linux") { PowerPreference::None } else { PowerPreference::LowPower };
    PowerPreference::from_env().unwrap_or(usual)
}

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
