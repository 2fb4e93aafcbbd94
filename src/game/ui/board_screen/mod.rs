//! The layout of a screen that shows a board.
//!
//! A panel begins with [`TopBar::show`], which returns the [`FreeSpace`] under the bar. Strips of controls and a
//! [`card`] each take a part of that space, and [`board`] gives the rest to the board. The same calls fit the screen to
//! a wide, a tall and a sideways window.

mod board_area;
mod celebration;
mod controls;
mod free_space;
mod keypad;
mod marks;
mod pointer;
mod prompt;
mod timeline_bar;
mod top_bar;
mod win_card;

use bevy::prelude::*;
pub use board_area::{advice, board, board_in_last_place};
pub use celebration::{Celebrating, Celebration};
pub use controls::{button_strip, card};
pub use free_space::FreeSpace;
pub use keypad::keypad;
pub use prompt::{Prompt, point_out, prompt};
pub use timeline_bar::{timeline, timeline_and_tools};
pub use top_bar::{TopBar, TopBarScore};
pub use win_card::WinCard;

pub fn plugin(app: &mut App) {
    app.add_plugins((marks::plugin, pointer::plugin, celebration::plugin));
}
