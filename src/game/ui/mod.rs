//! What panels are made of. A panel is a system in [`Layout`]: it reads components, and gives actions.

mod board_marks;
mod board_pointer;
mod buttons;
mod clicks;
mod dialogs;
mod fields;
mod hud;
pub mod icons;
mod layout;
mod lists;
mod notices;
mod pass;
mod path_dialog;
mod rows;
pub mod theme;
pub mod thumbnails;
mod widgets;

use bevy::prelude::*;
pub use buttons::{Button, group, is_phone};
pub use dialogs::{BESIDE_THE_BOARD, Faulty, cancel, close};
pub use fields::{Field, Typed};
pub use hud::{AddLink, AddPanel, Hud, Laying, Layout, Link, Output, Panels};
pub use layout::AroundBoard;
pub use lists::{List, Row};
pub use pass::egui_plugin;
#[cfg(test)]
pub use pass::lay_out;
#[cfg(test)]
pub use path_dialog::PATH;
pub use path_dialog::PathDialog;
pub use widgets::{Figure, rich, scrolling};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        hud::plugin,
        pass::plugin,
        board_marks::plugin,
        board_pointer::plugin,
        dialogs::plugin,
        path_dialog::plugin,
        notices::plugin,
    ));
}
