//! The desktop.

mod exchange;
mod graphics;
mod interrupt;
mod watch;

use std::path::Path;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;
pub use graphics::renderer;

use super::Places;
use crate::game::Step;
use crate::game::session::Session;
use crate::game::window::SMALLEST;
use crate::level::ReadError;
use crate::level::pack::Pack;
use crate::level::source::Source;
use crate::picture::art::{self, Art};
use crate::store::disk::Folders;
pub use crate::store::disk::write_atomically as write;

pub const IS_WEB: bool = false;

pub fn core_plugin(app: &mut App) {
    app.add_systems(Update, watch::watch.after(Step::Read).before(Step::Apply));
}

pub fn plugin(app: &mut App) {
    app.add_plugins((exchange::plugin, interrupt::plugin))
        .add_systems(Startup, wake_on_gamepads)
        .add_systems(Update, set_icon);
}

/// Makes ready for the window to be opened.
pub fn prepare(window: &mut Window) {
    graphics::begin();
    interrupt::install();
    window.resize_constraints =
        WindowResizeConstraints { min_width: SMALLEST.x, min_height: SMALLEST.y, ..default() };
}

pub fn places() -> Places {
    Folders::find().map_or_else(Places::in_memory, Places::from)
}

/// The tag of the system's language.
pub fn language() -> Option<String> {
    sys_locale::get_locale()
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn read(path: &Path) -> Result<Source, ReadError> {
    Source::open(path)
}

pub fn open_pack(path: &Path) -> Pack {
    Pack::open(path)
}

pub fn shelves(folder: &Path) -> Vec<Pack> {
    if folder.is_dir() { Pack::shelves(folder) } else { Vec::new() }
}

/// What Share copies for a code.
pub fn link(code: String) -> String {
    code
}

/// Bevy polls gamepads only during a frame, so a sleeping window needs a listener of its own.
fn wake_on_gamepads(session: Res<Session>) {
    let waker = session.cx.waker.clone();
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::Gilrs::new() else { return };
        loop {
            let event = pads.next_event_blocking(None).map(|event| event.event);
            if event.is_some_and(|event| !matches!(event, gilrs::EventType::AxisChanged(..))) {
                waker.wake();
            }
        }
    });
}

fn set_icon(mut created: MessageReader<WindowCreated>, _on_the_main_thread: NonSendMarker) {
    const SIDE: u32 = 128;
    for created in created.read() {
        let pixels = art::stack(&[(Art::ROBOT, 1)], SIDE).map(|pixmap| pixmap.take_demultiplied());
        let icon = pixels.and_then(|pixels| winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok());
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(created.window).map(|window| window.set_window_icon(icon))
        });
    }
}
