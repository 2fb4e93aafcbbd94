//! The window's title, size and icon, and its sleep.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{
    RequestRedraw, WindowCloseRequested, WindowFocused, WindowMode, WindowResized, WindowScaleFactorChanged,
};
use bevy::winit::{UpdateMode, WinitSettings};

use super::Step;
use super::action::{Action, Effect};
use super::session::{RETRY_SECONDS, Session};
use super::verb::Verb;
use crate::store::settings::Settings;

/// The least size in which every screen has room to spare, in points.
pub const SMALLEST: Vec2 = Vec2::new(560.0, 540.0);

pub fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::desktop_app())
        .add_systems(Update, (follow_session, quit, wake_for_the_window).in_set(Step::Show))
        .add_systems(Update, hear_the_window.in_set(Step::Read))
        .add_systems(First, (read_the_clock.before(TimeSystems), age_notices.after(TimeSystems)))
        .add_systems(Last, (sleep, remember_size.after(bevy::window::ExitSystems)));
}

pub fn first(settings: &Settings) -> Window {
    let (width, height) = settings.window;
    Window {
        title: "Parbot".to_owned(),
        name: Some("parbot".to_owned()),
        resolution: (width.clamp(SMALLEST.x as u32, 7680), height.clamp(SMALLEST.y as u32, 4320)).into(),

        mode: mode(settings),
        ..default()
    }
}

fn mode(settings: &Settings) -> WindowMode {
    if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

/// How many more frames to draw before the window sleeps.
#[derive(Resource)]
pub struct Awake(u8);

/// The first frames wait for shaders and fonts to load.
impl Default for Awake {
    fn default() -> Self {
        Self(12)
    }
}

impl Awake {
    /// A change takes a frame to be laid out, and more for the camera or a scrolled panel to follow.
    pub fn stay(&mut self) {
        self.0 = self.0.max(5);
    }
}

/// Left to itself, Bevy dates a frame by when the last one was drawn. After a sleep that is long ago,
/// so a click would seem to be a long press, and an animation would skip its start.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Runs before any action, so that a new notice is not charged for the sleep that came before it.
fn age_notices(time: Res<Time<Real>>, mut session: ResMut<Session>) {
    session.cx.notices.iter_mut().for_each(|notice| notice.seconds_left -= time.delta_secs());
}

/// egui learns of a new size or scale a frame after the window does.
fn wake_for_the_window(
    mut resized: MessageReader<WindowResized>,
    mut rescaled: MessageReader<WindowScaleFactorChanged>,
    mut awake: ResMut<Awake>,
) {
    if resized.read().count() + rescaled.read().count() > 0 {
        awake.stay();
    }
}

fn sleep(
    mut awake: ResMut<Awake>,
    session: Res<Session>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    awake.0 = awake.0.saturating_sub(1);
    if awake.0 > 0 {
        redraw.write(RequestRedraw);
    }
    let seconds = if !session.cx.notices.is_empty() {
        1.0
    } else if session.cx.profile.is_behind() {
        RETRY_SECONDS
    } else {
        60.0
    };
    // Raw device events would wake it whenever the mouse moves over another window.
    let mode = UpdateMode::reactive_low_power(Duration::from_secs_f32(seconds));
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}

/// Closing the window quits as the key does, and coming back to it catches up with other windows.
fn hear_the_window(
    mut closed: MessageReader<WindowCloseRequested>,
    mut focused: MessageReader<WindowFocused>,
    mut actions: MessageWriter<Action>,
) {
    for _ in closed.read() {
        actions.write(Action::Do(Verb::Quit));
    }
    if focused.read().any(|change| change.focused) {
        actions.write(Action::StoreChanged);
    }
}

fn follow_session(session: Res<Session>, mut window: Single<&mut Window>) {
    let profile = &session.cx.profile;
    let name = session.cx.stage().map(|stage| profile.language.say(&stage.name()));
    let title = name.map_or_else(|| "Parbot".to_owned(), |name| format!("{name} - Parbot"));
    if window.title != title || window.mode != mode(&profile.settings) {
        (window.title, window.mode) = (title, mode(&profile.settings));
    }
}

/// The window is gone by the time the app exits, so its size is noted as it goes along.
fn remember_size(
    window: Option<Single<&Window>>,
    mut size: Local<Option<(u32, u32)>>,
    mut exits: MessageReader<AppExit>,
    mut session: ResMut<Session>,
) {
    if let Some(window) = window.filter(|window| window.mode == WindowMode::Windowed) {
        *size = Some((window.width() as u32, window.height() as u32));
    }
    let changed = size.filter(|&size| size != session.cx.profile.settings.window);
    if let Some(size) = changed.filter(|_| exits.read().count() > 0) {
        let stored = session.cx.profile.configure(|settings| settings.window = size);
        session.cx.report(stored);
    }
}

fn quit(mut effects: MessageReader<Effect>, mut exit: MessageWriter<AppExit>) {
    if effects.read().any(|effect| *effect == Effect::Quit) {
        exit.write(AppExit::Success);
    }
}
