//! Divides the window of a board screen. Controls take strips of it, and the board gets all that is left.

use bevy_egui::egui::{Rect, vec2};

use crate::game::ui::window_shape::WindowShape;
use crate::text::Phrase;

/// In a tall window, a card tries to leave this fraction of the height for the board, with its margins and
/// rulers.
const BOARD_SHARE: f32 = 0.58;

/// The part of the window that a board screen has not yet used.
pub struct FreeSpace {
    pub shape: WindowShape,
    pub window: Rect,
    /// True if the window is so short that margins and gaps are reduced.
    pub is_short: bool,
    /// The height below which a card is of no use. In a tall window, the board shrinks to give a card this much.
    pub least_card_height: f32,
    /// The area that is left for the board.
    pub(super) rest: Rect,
    /// In a sideways window, what is left of the column of controls.
    column: Rect,
    /// The level's note, until something has shown it.
    pub(super) note: Option<Phrase>,
    /// Where the note goes, if it has a place yet. This is usually the free middle of the top bar.
    pub(super) slot: Option<Rect>,
}

impl FreeSpace {
    /// Splits the window into the rectangle of the top bar and the free space under it.
    pub(super) fn under_the_bar(window: Rect) -> (Rect, Self) {
        let (shape, is_short) = (WindowShape::of(window), window.height() < 660.0);
        let (height, margin) = match (shape, is_short) {
            (WindowShape::Wide, false) => (74.0, vec2(20.0, 14.0)),
            (WindowShape::Wide, true) => (56.0, vec2(10.0, 8.0)),
            (WindowShape::Tall, false) => (68.0, vec2(10.0, 16.0)),
            (WindowShape::Tall, true) => (52.0, vec2(6.0, 6.0)),
            (WindowShape::Sideways, _) => (48.0, vec2(4.0, 3.0)),
        };
        let inner = window.shrink2(vec2(margin.x, 0.0)).with_max_y(window.bottom() - margin.y);
        let (bar, mut rest) = inner.split_top_bottom_at_y(window.top() + height);
        let mut column = Rect::NOTHING;
        if shape == WindowShape::Sideways {
            column = rest.with_min_x(rest.right() - (window.width() * 0.3).clamp(188.0, 260.0).round());
            rest.max.x = column.left() - margin.x;
        }
        (bar, Self { shape, window, is_short, least_card_height: 56.0, rest, column, note: None, slot: None })
    }

    /// A space that is just `rect`, for laying controls out in a place that has already been taken.
    pub fn within(&self, rect: Rect) -> Self {
        Self { rest: rect, column: rect, note: None, slot: None, ..*self }
    }

    pub fn gap(&self) -> f32 {
        if self.is_short { 4.0 } else { 10.0 }
    }

    fn controls(&mut self) -> &mut Rect {
        if self.shape == WindowShape::Sideways { &mut self.column } else { &mut self.rest }
    }

    /// The width of a [`Self::strip`].
    pub fn width(&self) -> f32 {
        if self.shape == WindowShape::Sideways { self.column.width() } else { self.rest.width() }
    }

    /// Takes a row for controls from the bottom of the free space, so each strip is above those taken before.
    /// In a sideways window it comes from the column.
    pub fn strip(&mut self, height: f32) -> Rect {
        let gap = self.gap();
        take_from_bottom(self.controls(), height, gap)
    }

    /// Reserves two lines above the board for the note, if the top bar has no room for it.
    pub fn keep_lines_for_the_note(&mut self) {
        if self.slot.is_none() && self.note.is_some() {
            let (lines, rest) = self.rest.split_top_bottom_at_y(self.rest.top() + 38.0);
            self.slot = Some(lines);
            self.rest = rest;
        }
    }

    /// The area that is left, for a screen that draws its own boards there.
    pub fn rest(&self) -> Rect {
        self.rest
    }

    /// Takes a row from the bottom of the board's area, even in a sideways window.
    pub fn under_the_board(&mut self, height: f32) -> Rect {
        let gap = self.gap();
        take_from_bottom(&mut self.rest, height, gap)
    }

    /// Takes `width` from the right of the board's area. In a sideways window, that width includes the column
    /// of controls.
    pub fn beside_the_board(&mut self, width: f32) -> Rect {
        let right = if self.shape == WindowShape::Sideways { self.column.right() } else { self.rest.right() };
        let side = self.rest.with_max_x(right).with_min_x(right - width);
        self.rest.max.x = self.rest.right().min(side.left() - self.gap());
        side
    }

    /// In a sideways window whose column is full, takes a second column from the board for what comes next.
    pub fn begin_another_column(&mut self) {
        if self.shape == WindowShape::Sideways {
            self.column =
                self.rest.with_min_x(self.rest.right() - self.column.width().min(self.rest.width() * 0.45));
            self.rest.max.x = self.column.left() - self.gap();
        }
    }

    /// Lets the card of an upright window have over a sixth of its height. With less, a phone shows hardly two lines.
    pub fn make_room_for_a_readable_card(&mut self) {
        if !self.is_short {
            self.least_card_height = (self.window.height() * 0.18).round();
        }
    }

    /// Takes the place for a card. Call this after taking the strips, since the card's size depends on what
    /// they leave.
    pub fn card(&mut self) -> Rect {
        match self.shape {
            WindowShape::Wide => {
                self.beside_the_board((self.window.width() * 0.235).clamp(240.0, 340.0).round())
            }
            WindowShape::Tall => {
                let spare = self.rest.height() - self.window.height() * BOARD_SHARE - self.gap();
                self.strip(spare.clamp(self.least_card_height, 260.0).round())
            }
            WindowShape::Sideways => self.column,
        }
    }
}

fn take_from_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let foot = rect.with_min_y(rect.bottom() - height);
    rect.max.y = (foot.top() - gap).max(rect.top());
    foot
}
