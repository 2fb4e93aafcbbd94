//! Builds the Bevy app from the engine's plugins and the game's.

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;

use super::screens::packs::FirstOpening;
use super::{board, input, platform, profile, screens, shell, sound, speech, timeline, ui, window};
use crate::level::pack::Opening;
use crate::text::{Phrase, say};

/// Opens the window, and returns when it is closed.
pub fn run(opening: Opening) -> Result<(), Phrase> {
    if build(opening).run().is_success() { Ok(()) } else { Err(say!("window-failed")) }
}

pub fn build(opening: Opening) -> App {
    let places = platform::places();
    let (settings, _) = places.config.load();
    let mut window = window::initial(&settings);
    platform::prepare(&mut window);

    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .set(RenderPlugin {
            // If shaders compiled in the background, the window could go to sleep before they were ready, and
            // stay blank.
            synchronous_pipeline_compilation: true,
            render_creation: WgpuSettings { power_preference: platform::power_preference(), ..default() }
                .into(),
            ..default()
        });
    let mut app = App::new();
    app.insert_resource(places).insert_resource(FirstOpening(opening));
    app.add_plugins((platform::explain_startup_failures(engine), game_plugin, devices_plugin));
    #[cfg(feature = "dev")]
    app.add_plugins(super::dev::plugin);
    app
}

/// All of the game that works with no window, GPU or sound device, which is what most tests run. The
/// resources `Places` and `FirstOpening` must be inserted first.
pub fn game_plugin(app: &mut App) {
    app.add_plugins((
        shell::plugin,
        platform::plugin,
        profile::plugin,
        board::plugin,
        input::plugin,
        sound::plugin,
        timeline::plugin,
        ui::plugin,
        speech::plugin,
    ));
    app.add_plugins(screens::plugin);
}

/// The plugins that connect the game to a real window, GPU, speaker, clock and file watcher.
fn devices_plugin(app: &mut App) {
    app.add_plugins((
        window::plugin,
        platform::watch_plugin,
        screens::daily::clock_plugin,
        platform::device_plugin,
        board::render_plugin,
        ui::egui_plugin,
        speech::bridge_plugin,
        sound::speaker_plugin,
    ));
}
