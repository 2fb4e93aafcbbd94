//! Gets a graphics device, and says plainly when there is none, or no display.

use std::sync::LazyLock;
use std::{panic, process, thread};

use bevy::render::renderer::initialize_renderer;
use bevy::render::settings::{RenderCreation, RenderResources, WgpuSettings};
use bevy::tasks::block_on;

use crate::text::{Phrase, say};

static DEVICE: LazyLock<Option<RenderResources>> = LazyLock::new(|| {
    let open = || {
        let settings = WgpuSettings::default();
        Some(block_on(initialize_renderer(settings.backends?, None, &settings)))
    };
    panic::catch_unwind(open).ok().flatten()
});

/// Starts loading the driver, which takes as long as connecting to the display and need not wait for it.
pub fn begin() {
    explain_panics();
    thread::spawn(|| LazyLock::force(&DEVICE));
}

/// Waits for the device.
pub fn renderer() -> RenderCreation {
    DEVICE.clone().map_or_else(|| exit(&say!("no-graphics")), RenderCreation::Manual)
}

/// Bevy reports a missing display or driver by panicking, on whichever thread finds out.
fn explain_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let says = |clue: &str| info.payload_as_str().is_some_and(|cause| cause.contains(clue));
        if says("Failed to build event loop") {
            exit(&say!("no-display"));
        } else if says("libxkbcommon") {
            exit(&say!("no-keyboard-library"));
        } else if says("Failed to create wgpu surface") {
            exit(&say!("no-graphics"));
        } else if !says("Unable to find a GPU") {
            usual(info);
        }
    }));
}

fn exit(missing: &Phrase) -> ! {
    eprintln!("error: {missing}");
    // A driver that is still loading can crash if the process is torn down round it.
    LazyLock::force(&DEVICE);
    process::exit(2)
}
