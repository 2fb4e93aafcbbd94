//! Building the app, and saying plainly what is missing if it cannot start.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::session::{Profile, Session, Waker};
use super::{board, files, hud, input, sound, window};
use crate::level::pack::Opening;
use crate::store::disk::Folders;
use crate::text::{Phrase, say};

/// Opens the window, and returns when it is closed.
pub fn run(opening: Opening) -> Result<(), Phrase> {
    exit_plainly_on_missing_graphics();
    let folders = Folders::find();
    let mut app = App::new();
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window::first(&Profile::load(folders.as_ref()).0.settings)),
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A window that went to sleep while a shader compiled would show nothing.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    app.add_plugins(plugins);

    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let waker =
        Waker(proxy.map(|proxy| {
            Arc::new(move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default()) as _
        }));
    input::wake_on_buttons(waker.clone());
    app.insert_resource(Session::new(folders.as_ref(), waker, opening)).add_plugins((
        super::core_plugin,
        window::plugin,
        board::plugin,
        hud::plugin,
        files::desktop_plugin,
        sound::plugin,
    ));
    match panic::catch_unwind(AssertUnwindSafe(|| app.run())) {
        Ok(AppExit::Success) => Ok(()),
        _ => Err(say!("window-failed")),
    }
}

/// Bevy reports a missing display or driver by panicking, on whichever thread finds out.
fn exit_plainly_on_missing_graphics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let cause = info.payload_as_str().unwrap_or_default();
        let says = |clues: &[&str]| clues.iter().any(|clue| cause.contains(clue));
        let missing = if says(&["Failed to build event loop"]) {
            say!("no-display")
        } else if says(&["Unable to find a GPU", "Failed to create wgpu surface"]) {
            say!("no-graphics")
        } else if says(&["libxkbcommon"]) {
            say!("no-keyboard-library")
        } else {
            return usual(info);
        };
        eprintln!("error: {missing}");
        std::process::exit(2);
    }));
}
