//! Manages the window: its title, its size, and letting it sleep while nothing moves.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{
    ExitSystems, Monitor, PrimaryMonitor, RequestRedraw, WindowCloseRequested, WindowFocused, WindowMode,
    WindowResized, WindowScaleFactorChanged,
};
use bevy::winit::{UpdateMode, WinitSettings};

use super::platform::{ABILITIES, SMALLEST_WINDOW, StoreChanged};
use super::profile::{ChangeStored, Locale, RETRY_SECONDS, Stored, Storing};
use super::shell::{Action, Awake, Notices, OpenLevels, Phase, QUIT};
use crate::store::settings::Settings;

const LARGEST_WINDOW: UVec2 = UVec2::new(7680, 4320);

/// The height to leave free for a title bar and a taskbar, with some to spare, in points.
const SYSTEM_BARS_HEIGHT: f32 = 120.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, fit_the_monitor.run_if(|| !ABILITIES.is_a_page))
        .add_systems(First, use_current_time.before(TimeSystems))
        .add_systems(Update, (handle_close_and_focus, wake_for_a_new_size).in_set(Phase::Read))
        .add_systems(Update, update_title_and_mode.in_set(Phase::Describe))
        .add_systems(Last, (sleep, remember_size.after(ExitSystems).run_if(|| !ABILITIES.is_a_page)).chain());
}

/// The window to open at start-up, with the size and mode from the stored settings.
pub fn initial(settings: &Settings) -> Window {
    let size = UVec2::from(settings.window).clamp(SMALLEST_WINDOW.as_uvec2(), LARGEST_WINDOW);
    Window {
        title: "Parbot".to_owned(),
        name: Some("parbot".to_owned()),
        resolution: size.into(),
        mode: mode(settings),
        ..default()
    }
}

/// Shrinks a window's size to fit a monitor, keeping its shape. Both sizes are in points. No library reports
/// where the taskbar or the Dock is, so a fixed height is left for it and for the title bar.
fn fitted(window: Vec2, monitor: Vec2) -> Vec2 {
    let usable = monitor - Vec2::new(0.0, SYSTEM_BARS_HEIGHT);
    let scale = (usable / window).min_element().min(1.0);
    (window * scale).floor().max(SMALLEST_WINDOW)
}

/// Shrinks and centres the window at start-up if it is too large for the monitor. A size that the player
/// chose is kept as long as it fits on the monitor at all, even if it overlaps the taskbar.
fn fit_the_monitor(
    mut window: Single<&mut Window>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    settings: Res<Stored<Settings>>,
) {
    // Prefers the primary monitor, but accepts any, because Wayland marks none as primary.
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else { return };
    let monitor = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let size = UVec2::from(settings.window).as_vec2().max(SMALLEST_WINDOW);
    let was_chosen = settings.window != Settings::default().window && size.cmple(monitor).all();
    let fitted = fitted(size, monitor);
    if window.mode == WindowMode::Windowed && !was_chosen && fitted != size {
        window.resolution.set(fitted.x, fitted.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

fn mode(settings: &Settings) -> WindowMode {
    if settings.full_screen && !ABILITIES.is_a_page {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

/// Sets the frame's time to the present moment. By default Bevy uses the time at which the previous frame was
/// drawn. After the window has slept that is long ago, so a click would look like a long press, and an
/// animation would skip its start.
fn use_current_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Turns the close button into the Quit action. When the window regains the focus, has the game read its
/// stored documents again, since another window may have changed them.
fn handle_close_and_focus(
    mut closed: MessageReader<WindowCloseRequested>,
    mut focused: MessageReader<WindowFocused>,
    mut actions: MessageWriter<Action>,
) {
    for _ in closed.read() {
        actions.write(QUIT.into());
    }
    for change in focused.read() {
        if change.focused {
            actions.write(StoreChanged.into());
        }
    }
}

/// Keeps the window awake after a change of size or scale, because egui learns of it one frame late.
fn wake_for_a_new_size(
    mut resized: MessageReader<WindowResized>,
    mut rescaled: MessageReader<WindowScaleFactorChanged>,
    mut awake: ResMut<Awake>,
) {
    if resized.read().count() + rescaled.read().count() > 0 {
        awake.stay();
    }
}

fn update_title_and_mode(
    levels: OpenLevels,
    locale: Res<Locale>,
    settings: Res<Stored<Settings>>,
    mut window: Single<&mut Window>,
) {
    let title = match levels.current() {
        Some(open) => format!("{} - Parbot", locale.say(open.name())),
        None => "Parbot".to_owned(),
    };
    if window.title != title || window.mode != mode(&settings) {
        window.title = title;
        window.mode = mode(&settings);
    }
}

/// Asks for another frame while something moves. Otherwise the window sleeps until the next input, or until a
/// timeout that lets notices expire and a failed save be retried.
fn sleep(
    mut awake: ResMut<Awake>,
    notices: Res<Notices>,
    storing: Storing,
    mut winit: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if awake.count_frame() {
        redraw.write(RequestRedraw);
    }
    let seconds = if !notices.is_empty() {
        1.0
    } else if storing.is_behind() {
        RETRY_SECONDS
    } else {
        60.0
    };
    // The low-power mode ignores raw device events, which would wake the game whenever the mouse moved over
    // another window.
    let mode = UpdateMode::reactive_low_power(Duration::from_secs_f32(seconds));
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;
}

/// Saves the window's size in the settings when the app exits. The window may be gone by then, so its size is
/// noted in every frame. The size is also saved whenever the window goes to sleep, since macOS may end the
/// app with no warning.
fn remember_size(
    window: Option<Single<&Window>>,
    settings: Res<Stored<Settings>>,
    mut last_size: Local<Option<(u32, u32)>>,
    mut stored_size: Local<Option<(u32, u32)>>,
    mut exits: MessageReader<AppExit>,
    awake: Res<Awake>,
    mut commands: Commands,
) {
    if let Some(window) = window
        && window.mode == WindowMode::Windowed
    {
        *last_size = Some((window.width() as u32, window.height() as u32));
    }
    if (exits.read().count() > 0 || awake.is_over())
        && let Some(size) = *last_size
        && stored_size.replace(size).unwrap_or(settings.window) != size
    {
        commands.change(move |settings: &mut Settings| settings.window = size);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_a_small_laptop_and_is_unchanged_on_a_large_screen() {
        let first = UVec2::from(Settings::default().window).as_vec2();
        // The second monitor is 1920x1080 at a scale of 150%.
        assert_eq!(fitted(first, Vec2::new(1366.0, 768.0)), Vec2::new(1152.0, 648.0));
        assert_eq!(fitted(first, Vec2::new(1280.0, 720.0)), Vec2::new(1066.0, 600.0));
        assert_eq!(fitted(first, Vec2::new(1920.0, 1080.0)), first);
    }
}
