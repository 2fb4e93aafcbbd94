//! The host on Linux, Windows and macOS. `web/mod.rs` exports the same names for the browser.

mod gamepads;
mod graphics;
mod interrupt;
mod requests;
mod screen_reader;
mod watch;

use std::io;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;
pub use graphics::{explain_startup_failures, power_preference};
pub use requests::clipboard_text;
pub use watch::plugin as watch_plugin;
#[cfg(feature = "dev")]
pub use watch::watcher;

use super::interface::{Abilities, Places, SMALLEST_WINDOW};
use crate::level::Level;
pub use crate::level::daily::today;
use crate::level::files::OnDisk;
use crate::level::grading::Grades;
use crate::level::pack::Pack;
use crate::picture::art::{self, Art};
use crate::picture::fonts;
use crate::picture::print::Worksheet;
use crate::store::disk::Folders;
use crate::text::{self, Language, Phrase};
use crate::workshop::Volume;

pub const ABILITIES: Abilities = Abilities {
    has_threads: true,
    can_quit: true,
    has_folders: true,
    can_print: true,
    is_a_page: false,
    has_spreadsheets: true,
};

/// The Hangul fonts, under the names that `ui::theme` uses. They are compiled in on the desktop, whereas the
/// site fetches the first two only when it has Hangul to show.
pub const BUNDLED_FONTS: &[(&str, &[u8])] =
    &[("hangul", fonts::HANGUL), ("hangul-bold", fonts::HANGUL_BOLD), ("hangul-rare", fonts::RARE)];

/// The plugins that need a real window, and so are left out of the tests that have none.
pub fn device_plugin(app: &mut App) {
    app.add_plugins((screen_reader::plugin, requests::plugin, gamepads::plugin, interrupt::plugin))
        .add_systems(Update, set_icon);
}

/// Does what must be done before Bevy's plugins are added, and sets the window's minimum size.
pub fn prepare(window: &mut Window) {
    interrupt::install();
    window.resize_constraints =
        WindowResizeConstraints { min_width: SMALLEST_WINDOW.x, min_height: SMALLEST_WINDOW.y, ..default() };
}

pub fn places() -> Places {
    Places {
        language: sys_locale::get_locale(),
        is_apple: cfg!(target_os = "macos"),
        ..Folders::find().map_or_else(Places::in_memory, Places::from)
    }
}

pub const FILES: &dyn Volume = &OnDisk;

pub fn spreadsheet(grades: &Grades, language: Language) -> io::Result<Vec<u8>> {
    text::as_xlsx(grades, language)
}

/// A pack's worksheet or answer key, as PDF.
pub fn worksheet(pack: &Pack, language: Language, has_answers: bool) -> Result<Vec<u8>, Phrase> {
    let sheet = Worksheet { language, shows_par: pack.terms().show_par, has_answers };
    let levels: Vec<&Level> = pack.levels().map(|(level, _)| level).collect();
    sheet.booklet(&pack.outer_cover(), &levels)?.pdf().map_err(|error| error.to_string().into())
}

/// The address of the game's site, if `SITE_URL` gave one when the game was built.
pub fn site() -> Option<String> {
    option_env!("SITE_URL").filter(|site| !site.is_empty()).map(str::to_owned)
}

fn set_icon(mut created: MessageReader<WindowCreated>, _on_the_main_thread: NonSendMarker) {
    const SIDE: u32 = 128;
    for created in created.read() {
        let pixels = art::stack(&[(Art::ROBOT, 1)], SIDE).map(|pixmap| pixmap.take_demultiplied());
        let icon = pixels.and_then(|pixels| winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok());
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon);
            }
        });
    }
}
