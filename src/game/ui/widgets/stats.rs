//! Read-only numbers and their labels, legends and progress bars.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::label;
use crate::game::board::{Pattern, Tone};
use crate::game::palette::colour;
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::TextKind;
use crate::game::ui::window_shape::WindowShape;
use crate::text::Phrase;

/// A large number under a small label.
pub struct BigNumber {
    pub label: Phrase,
    pub value: Phrase,
    pub colour: Color32,
}

impl BigNumber {
    pub fn new(label: Phrase, value: impl Into<Phrase>, colour: Color32) -> Self {
        Self { label, value: value.into(), colour }
    }
}

/// Shows two numbers side by side. A long one is made smaller to fit its half.
pub fn big_numbers(ui: &mut Ui, hud: &Hud, numbers: [BigNumber; 2]) {
    let palette = hud.palette;
    let is_wide = hud.shape == WindowShape::Wide;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), if is_wide { 50.0 } else { 36.0 }));
    let (left, right) = rect.split_left_right_at_fraction(0.5);
    for (index, (number, rect)) in numbers.into_iter().zip([left, right]).enumerate() {
        let (label, value) = (hud.say(number.label), hud.say(number.value));
        let response = ui.interact(rect, ui.id().with(("figure", index)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{label} {value}")));
        let mut font = TextKind::Huge.font();
        font.size = font
            .size
            .min(rect.height() - 14.0)
            .min((rect.width() * 1.45 / value.chars().count() as f32).floor());
        let name = label.to_uppercase().into();
        let width = rect.width() - 4.0;
        let name = label::fitted(ui, hud, name, TextKind::Label.font(), 7.0, palette.muted, width);
        ui.painter().galley(rect.min, name, palette.muted);
        let at = rect.left_center() + vec2(0.0, 8.0);
        ui.painter().text(at, Align2::LEFT_CENTER, value, font, number.colour);
    }
}

/// Shows a row with `name` on the left and `value` on the right.
pub fn row(ui: &mut Ui, hud: &Hud, name: Phrase, value: impl Into<Phrase>) {
    let palette = hud.palette;
    let (name, value) = (hud.say(name), hud.say(value));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{name} {value}")));
    let painter = ui.painter();
    painter.text(rect.left_center(), Align2::LEFT_CENTER, name, TextKind::Small.font(), palette.muted);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, value, TextKind::Strong.font(), palette.text);
}

/// Shows one row of a legend: a sample of the line that a route is drawn with, and the route's name.
pub fn legend(ui: &mut Ui, hud: &Hud, tone: Tone, pattern: Pattern, name: Phrase) {
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(vec2(40.0, 18.0));
        ui.painter().rect_filled(rect, 5, colour(hud.colours.scenery.floors[0]));
        let marks: &[(f32, f32)] = match pattern {
            Pattern::Solid => &[(6.0, 28.0)],
            Pattern::Dots => &[(6.0, 4.0), (14.0, 4.0), (22.0, 4.0), (30.0, 4.0)],
            Pattern::Dashes => &[(6.0, 11.0), (23.0, 11.0)],
        };
        for &(x, width) in marks {
            let mark = Rect::from_min_size(rect.min + vec2(x, 7.0), vec2(width, 4.0));
            ui.painter().rect_filled(mark, 2, tone.line());
        }
        label::show(ui, hud, name, TextKind::Small, hud.palette.text);
    });
}

pub fn progress_bar(ui: &mut Ui, hud: &Hud, part: f32, label: Phrase) {
    let palette = hud.palette;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ProgressIndicator, true, hud.say(label.clone())));
    ui.painter().rect_filled(rect, 4, palette.line);
    let done = rect.with_max_x(rect.left() + rect.width() * part.clamp(0.0, 1.0));
    ui.painter().rect_filled(done, 4, palette.par);
}
