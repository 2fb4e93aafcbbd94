//! The Settings dialog. `dialog` opens it and rebinds keys, `panel` draws it, and `full_screen` handles the
//! one option that works differently in a browser. `site` is the dialog for the one option that is typed.

mod dialog;
mod full_screen;
mod panel;
mod site;

use bevy::prelude::*;
#[cfg(test)]
pub use dialog::AwaitKey;
pub use dialog::SETTINGS;
pub use full_screen::FULL_SCREEN;
#[cfg(test)]
pub use site::{EditSite, SITE};

pub fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, full_screen::plugin, panel::plugin, site::plugin));
}
