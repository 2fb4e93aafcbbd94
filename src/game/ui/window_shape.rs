//! The three shapes of window, each of which has its own layout, and how far the interface can be enlarged in one.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::game::platform::SMALLEST_WINDOW;

/// The least that the shorter side of a phone's layout may be, in points.
const SMALLEST_PHONE: f32 = 280.0;

/// The most that the interface can be enlarged and still fit a window of `size`, which is before any enlarging.
pub fn largest_scale(size: Vec2) -> f32 {
    if WindowShape::is_a_phone(Rect::from_min_size(Pos2::ZERO, size)) {
        size.min_elem() / SMALLEST_PHONE
    } else {
        (size / vec2(SMALLEST_WINDOW.x, SMALLEST_WINDOW.y)).min_elem().max(1.0)
    }
}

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
