//! Chooses the graphics adapter, and explains in plain words when there is no display or no usable driver.
//!
//! Bevy does not return those failures as errors: it panics. To tell which thing is missing, the game notes when
//! Bevy starts and finishes each step that needs one, and a panic hook looks at which step is under way. Checking
//! beforehand is not practical, since winit can connect to the display only once, and asking for an adapter a
//! second time would load the drivers twice at every start.

use std::sync::{Mutex, PoisonError};
use std::{panic, process};

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::settings::PowerPreference;
use bevy::render::view::{create_surfaces, need_surface_configuration};
use bevy::render::{Render, RenderApp, RenderPlugin};
use bevy::winit::WinitPlugin;

use crate::text::{Phrase, say};

/// The kind of adapter to ask for. The game needs little power, so it prefers to leave a laptop's second GPU
/// asleep. `WGPU_POWER_PREF` overrides this.
///
/// Bevy chooses the adapter before there is a window, so it cannot ask which adapters can draw to one. On Windows
/// and macOS they all can. On Linux the low-power adapter may have no screen attached, so there the game states no
/// preference, and gets the driver's first adapter, which is the screen's.
pub fn power_preference() -> PowerPreference {
    let usual = if cfg!(target_os = "linux") { PowerPreference::None } else { PowerPreference::LowPower };
    PowerPreference::from_env().unwrap_or(usual)
}

/// A step of start-up that fails if the computer lacks something.
#[derive(Clone, Copy)]
enum StartupStep {
    ConnectingToDisplay,
    StartingGraphics,
}

static STEP_UNDER_WAY: Mutex<Option<StartupStep>> = Mutex::new(None);

fn set_step(step: Option<StartupStep>) {
    *STEP_UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner) = step;
}

/// Installs the panic hook, and adds plugins round Bevy's own that note which step is under way.
pub fn explain_startup_failures(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let cause = info.payload_as_str().unwrap_or_default();
        let step = *STEP_UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner);
        match step {
            // winit loads this library as it connects, and the loader's panic names the library that it wanted.
            Some(StartupStep::ConnectingToDisplay) if cause.contains("libxkbcommon") => {
                exit(&say!("no-keyboard-library"), cause);
            }
            Some(StartupStep::ConnectingToDisplay) => exit(&say!("no-display"), cause),
            Some(StartupStep::StartingGraphics) => exit(&say!("no-graphics"), cause),
            None => usual(info),
        }
    }));
    engine
        .add_before::<WinitPlugin>(before_display)
        .add_after::<WinitPlugin>(after_display)
        .add_before::<RenderPlugin>(before_graphics)
        .add_after::<RenderPlugin>(after_graphics)
}

fn before_display(_: &mut App) {
    set_step(Some(StartupStep::ConnectingToDisplay));
}

fn after_display(_: &mut App) {
    set_step(None);
}

fn before_graphics(_: &mut App) {
    set_step(Some(StartupStep::StartingGraphics));
}

/// A driver may start and yet be unable to draw to this kind of window. That shows only when Bevy creates the
/// window's surface, in the first frame, so that counts as starting the graphics too.
fn after_graphics(app: &mut App) {
    set_step(None);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let begin = || set_step(Some(StartupStep::StartingGraphics));
        let begin = begin.run_if(need_surface_configuration.and_then(run_once)).before(create_surfaces);
        let end = (|| set_step(None)).after(create_surfaces);
        render_app.add_systems(Render, (begin, end));
    }
}

fn exit(missing: &Phrase, cause: &str) -> ! {
    eprintln!("error: {missing}");
    // During development the real cause may be a bug, which must not be hidden.
    if cfg!(debug_assertions) {
        eprintln!("cause: {cause}");
    }
    process::exit(2)
}
