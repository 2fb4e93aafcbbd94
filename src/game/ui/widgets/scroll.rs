//! Areas that scroll.

use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::{Key, ScrollArea, Ui, vec2};

/// A vertical scroll area that can always be dragged. egui's default allows dragging only once it has seen a
/// touch, so the very first swipe would not scroll.
pub fn scrolling() -> ScrollArea {
    ScrollArea::vertical().scroll_source(ScrollSource::ALL)
}

/// Shows `contents` in a scroll area no taller than `most`, which Page Up and Page Down also scroll.
pub fn paged(ui: &mut Ui, most: f32, contents: impl FnOnce(&mut Ui)) {
    scrolling().max_height(most).auto_shrink([false, true]).show(ui, |ui| {
        let pages =
            ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
        contents(ui);
        ui.scroll_with_delta(vec2(0.0, pages * most * 0.8));
    });
}
