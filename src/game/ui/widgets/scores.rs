//! Stars, and the player's results on a level.

use bevy_egui::egui::{Align2, FontId, Pos2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{glyphs, label, stats};
use crate::game::ui::hud::Hud;
use crate::game::ui::icons;
use crate::game::ui::theme::TextKind;
use crate::rules::Stars;
use crate::store::progress::Record;
use crate::text::{Phrase, say};

/// Paints a row of `slots` stars, of which the first `earned` are gold. Returns the width of the row.
pub fn paint_stars(ui: &Ui, hud: &Hud, left: Pos2, size: f32, earned: u8, slots: u8) -> f32 {
    for slot in 0..slots {
        let colour = if slot < earned {
            hud.palette.gold
        } else {
            hud.palette.line.lerp_to_gamma(hud.palette.panel, 0.45)
        };
        glyphs::star(ui.painter(), left + vec2(size * (f32::from(slot) + 0.5), 0.0), size, 0.0, colour);
    }
    size * f32::from(slots)
}

/// Paints the light bulb that marks a result as assisted.
pub fn mark_assisted(ui: &Ui, hud: &Hud, middle: Pos2) {
    let palette = hud.colours.on_card;
    ui.painter().circle(middle, 9.0, palette.ground, (1.0, palette.line));
    let font = FontId::proportional(12.0);
    ui.painter().text(middle, Align2::CENTER_CENTER, icons::LIGHTBULB, font, palette.text);
}

/// Shows the stars of a result, with `words` beside them, and announces both.
pub fn result(ui: &mut Ui, hud: &mut Hud, stars: Stars, words: Phrase, is_assisted: bool) {
    let words = if is_assisted { say!("two-parts", first = words, second = say!("assisted")) } else { words };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::hover());
    let label =
        hud.say(say!("two-parts", first = say!("stars", count = stars.count()), second = words.clone()));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
    hud.announce(label.into());
    let size = if rect.width() < 220.0 { 20.0 } else { 28.0 };
    let left = paint_stars(ui, hud, rect.left_center(), size, stars.count(), 3) + 12.0;
    let words =
        label::fitted(ui, hud, words, TextKind::Strong.font(), 12.0, hud.palette.text, rect.width() - left);
    ui.painter().galley(rect.left_center() + vec2(left, -words.size().y / 2.0), words, hud.palette.text);
}

/// Shows side by side the score that each number of stars requires.
pub fn thresholds(ui: &mut Ui, hud: &Hud, thresholds: &[(Stars, Phrase)]) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    for (index, (stars, words)) in thresholds.iter().enumerate() {
        let width = rect.width() / thresholds.len() as f32;
        let rect =
            Rect::from_min_size(rect.min + vec2(width * index as f32, 0.0), vec2(width, rect.height()));
        let label =
            hud.say(say!("two-parts", first = say!("stars", count = stars.count()), second = words.clone()));
        let response = ui.interact(rect, ui.id().with(("threshold", index)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
        let left = paint_stars(ui, hud, rect.left_center(), 15.0, stars.count(), stars.count()) + 5.0;
        let at = rect.left_center() + vec2(left, 0.0);
        let words = hud.say(words.clone());
        ui.painter().text(at, Align2::LEFT_CENTER, words, TextKind::Small.font(), hud.palette.muted);
    }
}

/// Shows the player's best results on a level, without help and with it. If help has been seen but there is
/// no assisted result yet, it says so.
pub fn bests(ui: &mut Ui, hud: &Hud, record: &Record) {
    if let Some(best) = &record.unassisted {
        stats::row(ui, hud, say!("your-best"), best.score());
    }
    match &record.assisted {
        Some(best) => stats::row(ui, hud, say!("your-best-assisted"), best.score()),
        None if record.marks_wins_as_assisted() => label::small(ui, hud, say!("revealed")),
        None => {}
    }
}
