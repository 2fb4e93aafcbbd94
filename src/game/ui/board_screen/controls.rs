//! The buttons and the card that stand beside or under the board.

use bevy_egui::egui::{self, StrokeKind, Ui, UiBuilder, pos2, vec2};

use super::free_space::FreeSpace;
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::GAP;
use crate::game::ui::widgets::buttons::Button;
use crate::game::ui::widgets::scroll::scrolling;
use crate::game::ui::widgets::{button_rows, label};
use crate::game::ui::window_shape::WindowShape;

/// Shows the screen's card, which is a panel of details beside or under the board. Its `contents` scroll. The
/// `foot` buttons do not: they are at the bottom of the card in a wide window, and in a strip of their own
/// otherwise.
pub fn card(
    ui: &mut Ui,
    hud: &mut Hud,
    space: &mut FreeSpace,
    foot: Vec<Button>,
    contents: impl FnOnce(&mut Ui, &mut Hud),
) {
    let is_wide = space.shape == WindowShape::Wide;
    let foot = if is_wide {
        foot
    } else {
        button_strip(ui, hud, space, vec![foot]);
        Vec::new()
    };
    if !space.is_short {
        space.keep_lines_for_the_note();
    }
    let note = if space.slot.is_none() { space.note.take() } else { None };
    let rect = space.card();
    let background = ui.painter().add(egui::Shape::Noop);
    let inner = rect.shrink2(if is_wide && !space.is_short { vec2(16.0, 14.0) } else { vec2(10.0, 8.0) });
    let foot = button_rows::place(ui, hud, vec![foot], inner.width());
    let foot_height = foot.height + foot.height.min(GAP + 4.0);

    let body = inner.with_max_y(inner.bottom() - foot_height);
    let mut column = ui.new_child(UiBuilder::new().id_salt(hud.visit).max_rect(body));
    column.set_clip_rect(body.expand(4.0));
    let area = scrolling().auto_shrink([false, is_wide]).min_scrolled_height(0.0);
    let shown = area.show(&mut column, |ui| {
        contents(ui, hud);
        if let Some(note) = note {
            label::small(ui, hud, note);
        }
    });
    let bottom = if is_wide { body.bottom().min(body.top() + shown.content_size.y) } else { body.bottom() }
        + foot_height;
    let top_of_foot = bottom - foot.height;
    foot.show(ui, hud, pos2(inner.left(), top_of_foot));
    let rect = rect.with_max_y(bottom + rect.bottom() - inner.bottom());
    let edge = (1.0, hud.palette.edge);
    ui.painter()
        .set(background, egui::epaint::RectShape::new(rect, 18, hud.palette.panel, edge, StrokeKind::Inside));
}

/// Takes a strip of the free space, and shows rows of buttons in it.
pub fn button_strip(ui: &mut Ui, hud: &mut Hud, space: &mut FreeSpace, groups: Vec<Vec<Button>>) {
    let placed = button_rows::place(ui, hud, groups, space.width());
    if placed.height > 0.0 {
        let corner = space.strip(placed.height).min;
        placed.show(ui, hud, corner);
    }
}
