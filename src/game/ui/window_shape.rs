//! The three shapes of window, each of which has its own layout.

use bevy_egui::egui::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowShape {
    /// The controls are under the board, and the card is beside it.
    Wide,
    /// The controls and the card are both under the board.
    Tall,
    /// A phone on its side. The controls and the card share a column beside the board.
    Sideways,
}

impl WindowShape {
    pub fn of(window: Rect) -> Self {
        if window.width() > window.height() && Self::is_a_phone(window) {
            Self::Sideways
        } else if window.width() < 720.0 || window.width() < window.height() {
            Self::Tall
        } else {
            Self::Wide
        }
    }

    pub fn is_a_phone(window: Rect) -> bool {
        window.size().min_elem() <= 500.0
    }
}
