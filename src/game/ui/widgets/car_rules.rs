//! The cleaning car's five rules, as a list.

use bevy_egui::egui::{Align2, Color32, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::label;
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::TextKind;
use crate::rules::car::{Car, Rule};

/// Lists the five rules, and highlights the one that `car` has just applied.
pub fn list(car: Option<Car>, ui: &mut Ui, hud: &Hud) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for each in Rule::ALL {
            row(each, car, ui, hud);
        }
    });
}

/// Draws one row of the list of rules.
pub fn row(rule: Rule, car: Option<Car>, ui: &mut Ui, hud: &Hud) {
    let (palette, is_lit) = (hud.palette, car.is_some_and(|car| car.last == Some(rule)));
    let ink = if is_lit { palette.text } else { palette.muted };
    let beside = if rule == Rule::Turn { 80.0 } else { 34.0 };
    let kind = if hud.is_touch { TextKind::Body } else { TextKind::Small };
    let words = label::wrapped(ui, hud, rule.into(), kind, ink, ui.available_width() - beside, 4);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), words.size().y + 8.0), Sense::hover());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Label, true, is_lit, words.text()));
    if is_lit {
        ui.painter().rect(
            rect,
            8,
            palette.tinted(palette.star),
            Stroke::new(2.0, palette.star),
            StrokeKind::Inside,
        );
    }
    let number = if is_lit { palette.star } else { palette.muted };
    ui.painter().text(
        rect.left_center() + vec2(15.0, 0.0),
        Align2::CENTER_CENTER,
        rule.number(),
        TextKind::Strong.font(),
        number,
    );
    ui.painter().galley(rect.min + vec2(29.0, 4.0), words, ink);
    if rule != Rule::Turn || !is_lit {
        return;
    }
    // Rule 4 applies after four turns in a row, so four dots count the turns so far.
    for turn in 0..4 {
        let fill = if car.is_some_and(|car| turn < car.turns_in_a_row) {
            palette.star
        } else {
            Color32::TRANSPARENT
        };
        ui.painter().circle(
            rect.right_center() + vec2(10.0 * f32::from(turn) - 42.0, 0.0),
            3.0,
            fill,
            (1.0, palette.star),
        );
    }
}
