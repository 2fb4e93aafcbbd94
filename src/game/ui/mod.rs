//! What panels are made of. A panel is a system in [`LayOutPanels`] that reads components and gives actions.
//!
//! [`Panels`] gives a panel egui's `Ui` and a [`Hud`], which is its context. The panel picks a frame from
//! [`board_screen`], [`page`] or [`dialog`], and fills that with `widgets`.

pub mod board_screen;
mod clicks;
mod dialogs;
mod fallback_fonts;
mod hud;
pub mod icons;
mod last_place;
mod notices;
pub mod page;
mod panels;
mod pass;
pub mod study;
pub mod theme;
mod typed;
mod widgets;
mod window_shape;

use bevy::prelude::*;
pub use board_screen::{Celebrating, Celebration, FreeSpace, Prompt, TopBar, TopBarScore, WinCard};
pub use dialogs::common::{Faulty, ShowFault};
pub use dialogs::dialog::{self, BESIDE_THE_BOARD, cancel, close};
pub use dialogs::menu::{HiddenMenuGroup, MENU, MenuEntry, MenuGroup, MenuGroups, Sheet};
#[cfg(test)]
pub use dialogs::path_dialog::PATH;
pub use dialogs::path_dialog::{BROWSE, PathChosen, PathDialog};
pub use hud::{Hud, PanelOutput};
pub use last_place::LastPlace;
pub use panels::{AddPanel, LayOutPanels, PanelOrder, Panels, UiContext};
pub use pass::egui_plugin;
#[cfg(test)]
pub use pass::lay_out;
pub use typed::{Field, Typed};
pub use widgets::buttons::{Button, group};
pub use widgets::form::Form;
pub use widgets::list::{ListRow, ListView};
pub use widgets::scroll::scrolling;
pub use widgets::stats::BigNumber;
pub use widgets::tape::{Tape, TapeEntries};
pub use widgets::{
    button_rows, buttons, callout, car_rules, fault, glyphs, label, scores, stats, surface, text_field,
    thumbnails,
};
pub use window_shape::{WindowShape, largest_scale};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        panels::plugin,
        pass::plugin,
        board_screen::plugin,
        dialogs::common::plugin,
        widgets::form::plugin,
        fallback_fonts::plugin,
        dialogs::menu::plugin,
        dialogs::path_dialog::plugin,
        notices::plugin,
        study::plugin,
    ));
}
