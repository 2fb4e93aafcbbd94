//! Remembers where the board and the tape were, so that the next screen can begin with them in the same places.

use bevy_egui::egui::{Id, Rect, Ui};

/// A part of a board screen whose rectangle is remembered. The screen for a win draws these where they were
/// during play, so that nothing jumps at the moment of winning.
#[derive(Clone, Copy, Debug, Hash)]
pub enum LastPlace {
    Board,
    Tape,
}

impl LastPlace {
    pub(super) fn store(self, ui: &Ui, rect: Rect) {
        ui.data_mut(|data| data.insert_temp(Id::new(self), (ui.max_rect(), rect)));
    }

    /// Returns `None` if the window has changed its size since the place was stored.
    pub fn load(self, ui: &Ui) -> Option<Rect> {
        let (window, rect): (Rect, Rect) = ui.data(|data| data.get_temp(Id::new(self)))?;
        (window == ui.max_rect()).then_some(rect)
    }
}
