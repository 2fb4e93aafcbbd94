//! Everything that differs between the desktop and the browser: storage, files, the clipboard, the date,
//! threads and quitting.
//!
//! The "host" is whichever of `desktop` and `web` is compiled in. Both export the same names. The rest of the
//! game asks the host to do something with a [`Request`], and the host reports back with actions.

mod action_sender;
mod interface;

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use desktop as host;
pub use host::{
    ABILITIES, BUNDLED_FONTS, FILES, clipboard_text, device_plugin, explain_startup_failures, places,
    power_preference, prepare, site, spreadsheet, today, watch_plugin, worksheet,
};
pub use interface::{
    Announcement, Browse, ChosenPath, Copied, FieldEdited, FieldShortcut, FilesChanged, FontFound,
    FullScreen, GraphicsLost, HasUnstored, HistoryDepth, Import, ImportPath, Keeping, MessagesArrived,
    NewlyInstalled, NoFileDialog, Open, PageField, PageFields, Places, Refused, Request, SMALLEST_WINDOW,
    StoreChanged, Watched,
};
#[cfg(target_family = "wasm")]
use web as host;
#[cfg(feature = "dev")]
pub use {action_sender::ActionSender, desktop::watcher};

use crate::game::shell::{Do, Notify};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .init_resource::<Announcement>()
        .init_resource::<HistoryDepth>()
        .init_resource::<Keeping>()
        .add_observer(|on: On<Do<Keeping>>, mut now: ResMut<Keeping>| *now = on.action)
        .init_resource::<FullScreen>()
        .init_resource::<PageFields>()
        .init_resource::<HasUnstored>()
        .init_resource::<Watched>()
        .add_observer(|on: On<Do<Refused>>, mut commands: Commands| commands.warn(say!(on.action.0)));
    action_sender::install(app, ABILITIES.has_threads);
}
