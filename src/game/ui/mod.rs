//! What panels are made of. A panel is a system in [`Layout`]: it reads components, and gives actions.

mod board_marks;
mod board_pointer;
mod buttons;
mod celebration;
mod clicks;
mod dialogs;
mod fields;
mod form;
pub mod glyphs;
mod hud;
pub mod icons;
mod layout;
mod letters;
mod lists;
mod menu;
mod notices;
mod page;
mod pass;
mod path_dialog;
mod plates;
mod room;
mod rows;
mod tape;
pub mod theme;
pub mod thumbnails;
mod transport;
mod typed;
mod widgets;
mod win_card;

use bevy::prelude::*;
pub use buttons::{Button, group};
pub use celebration::{Celebrating, Celebration};
pub use dialogs::{BESIDE_THE_BOARD, Faulty, ShowFault, cancel, close};
pub use form::Form;
pub use hud::{AddPanel, Canvas, Hud, Laying, Layout, Output, Panels};
pub use layout::{Heading, Kept, Score};
pub use lists::{List, Row};
pub use menu::{HiddenMenuGroup, MENU, MenuEntry, MenuGroup, MenuGroups, Sheet};
pub use page::{WIDE_PAGE, column, page_rect};
pub use pass::egui_plugin;
#[cfg(test)]
pub use pass::lay_out;
#[cfg(test)]
pub use path_dialog::PATH;
pub use path_dialog::{BROWSE, PathChosen, PathDialog};
pub use room::{Room, Shape};
pub use tape::{Entries, Tape};
pub use typed::{Field, Typed};
pub use widgets::{Figure, rich, scrolling};
pub use win_card::WinCard;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        hud::plugin,
        pass::plugin,
        board_marks::plugin,
        board_pointer::plugin,
        celebration::plugin,
        dialogs::plugin,
        form::plugin,
        letters::plugin,
        menu::plugin,
        path_dialog::plugin,
        notices::plugin,
    ));
}
