//! Paints the backgrounds of buttons, cards and tooltips, including the looks for hover, press and keyboard
//! focus.

use std::sync::Arc;

use bevy_egui::egui::util::IdTypeMap;
use bevy_egui::egui::{
    Color32, CursorIcon, Galley, Id, LayerId, Order, Rect, Response, Shape, Stroke, StrokeKind, Ui, pos2,
    vec2,
};

use crate::game::ui::hud::Hud;
use crate::game::ui::theme::ROUND;

/// Paints a raised button, like a key on a keyboard, which sinks while it is pressed and lies flat if it is
/// disabled. Returns the rectangle of its top face, for the label.
pub fn raised(ui: &Ui, hud: &Hud, response: &Response, fill: Color32) -> Rect {
    let rect = response.rect;
    let (lip, round) = if rect.height() > 52.0 { (6.0, ROUND + 3) } else { (4.0, ROUND) };
    let is_live = response.sense.senses_click();
    let sunk = if !is_live {
        lip
    } else if response.is_pointer_button_down_on() {
        lip - 1.0
    } else {
        0.0
    };
    let top = rect.with_max_y(rect.bottom() - lip).translate(vec2(0.0, sunk));
    if is_live {
        let shade =
            if fill == hud.palette.accent { Color32::from_rgb(0x8a, 0x24, 0x00) } else { Color32::BLACK };
        let depth = if fill.intensity() > 0.8 { 0.16 } else { 0.42 };
        ui.painter().rect_filled(rect.with_min_y(top.top() + lip), round, fill.lerp_to_gamma(shade, depth));
    }
    flat(ui, hud, response, top, round, fill);
    top
}

/// Paints a flat button in `rect`. It is highlighted under the pointer, and outlined and scrolled into view
/// when it gets the keyboard focus.
pub fn flat(ui: &Ui, hud: &Hud, response: &Response, rect: Rect, round: u8, fill: Color32) {
    let is_live = response.sense.senses_click();
    // Hovering is ignored on a touch screen, where the last place touched could stay highlighted.
    let is_lit = is_live && (response.is_pointer_button_down_on() || (response.hovered() && !hud.is_touch));
    let light = if fill == hud.palette.accent { Color32::WHITE } else { hud.palette.text };
    let fill = if is_lit { fill.lerp_to_gamma(light, 0.14) } else { fill };
    let edge =
        Stroke::new(1.5, if is_live && fill.a() > 0 { hud.palette.edge } else { Color32::TRANSPARENT });
    ui.painter().rect(rect, round, fill, edge, StrokeKind::Inside);
    if is_lit {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    if !response.has_focus() {
        return;
    }
    for stroke in [(5.5, hud.palette.ground), (3.0, hud.palette.text)] {
        ui.painter().rect_stroke(rect, round, stroke, StrokeKind::Inside);
    }
    // The last focused widget is remembered here, because egui's `gained_focus` misses a move by the arrow
    // keys.
    let was_focused = |data: &mut IdTypeMap| {
        std::mem::replace(data.get_temp_mut_or(Id::new("focused"), Id::NULL), response.id) == response.id
    };
    if !ui.data_mut(was_focused) {
        response.scroll_to_me(None);
    }
}

/// Paints `words` in a speech bubble that points at `target`. It goes above the target, or below if the top
/// of the window is too near.
pub fn tooltip(ui: &Ui, hud: &Hud, target: Rect, words: Arc<Galley>) {
    let (palette, window) = (hud.colours.on_card, ui.ctx().viewport_rect());
    let size = words.size() + vec2(22.0, 14.0);
    let away = if target.top() < size.y + 16.0 { 1.0 } else { -1.0 };
    let tip = target.center() + vec2(0.0, away * (target.height() / 2.0 + 2.0));
    let base = tip.y + away * 9.0;
    let middle = window.shrink2(size / 2.0 + vec2(4.0, 0.0)).clamp(pos2(tip.x, base + away * size.y / 2.0));
    let rect = Rect::from_center_size(middle, size);

    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::new("balloons")));
    let edge = Stroke::new(1.5, palette.text);
    let tail =
        |sunk: f32| vec![tip, pos2(tip.x - 8.0, base + away * sunk), pos2(tip.x + 8.0, base + away * sunk)];
    painter.add(Shape::convex_polygon(tail(0.0), palette.ground, edge));
    painter.rect(rect, 10, palette.ground, edge, StrokeKind::Inside);
    painter.add(Shape::convex_polygon(tail(2.5), palette.ground, Stroke::NONE));
    painter.galley(rect.center() - words.rect.center().to_vec2(), words, palette.text);
}

/// The shape of a card with a drop shadow, for the caller to paint.
pub fn card(hud: &Hud, rect: Rect, round: u8) -> Shape {
    let palette = hud.colours.on_card;
    let shadow = Shape::rect_filled(rect.translate(vec2(0.0, 5.0)), round, Color32::from_black_alpha(50));
    let edge = Shape::rect_stroke(rect, round, (1.5, palette.edge), StrokeKind::Inside);
    Shape::Vec(vec![shadow, Shape::rect_filled(rect, round, palette.ground), edge])
}
