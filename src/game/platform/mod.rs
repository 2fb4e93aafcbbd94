//! All that differs between the desktop and the browser: storage, files, the clipboard, the date, threads and
//! quitting.
//!
//! Both hosts export the same names. The rest of the game asks them by [`Request`]s, and hears from them
//! by actions.

mod inbox;
mod seam;

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use desktop as host;
pub use host::{
    ABILITIES, EXTRA_FONTS, FILES, clipboard_text, device_plugin, link, places, power_preference, prepare,
    remove, today, worksheet, write,
};
pub use seam::{
    Announcement, Browse, ChosenPath, Copied, Depth, FieldEdited, FilesChanged, FullScreen, GraphicsLost,
    HasUnstored, Import, ImportPath, NoFileDialog, Open, PageField, PageFields, Places, Request,
    SMALLEST_WINDOW, StorageAtRisk, StoreChanged, Watched,
};
#[cfg(target_family = "wasm")]
use web as host;

use crate::level::arrange::Edit;

pub fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .init_resource::<Announcement>()
        .init_resource::<Depth>()
        .init_resource::<FullScreen>()
        .init_resource::<PageFields>()
        .init_resource::<HasUnstored>()
        .init_resource::<Watched>();
    inbox::install(app, ABILITIES.has_threads);
    app.add_plugins(host::plugin);
}

/// Makes a file as an edit says.
pub fn apply(Edit { file, bytes }: &Edit) -> std::io::Result<()> {
    match bytes {
        Some(bytes) => write(file, bytes),
        None => remove(file),
    }
}
