//! Text: labels that take their place in a `Ui`, and text that is laid out to be painted anywhere.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Label, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use crate::game::ui::hud::Hud;
use crate::game::ui::theme::TextKind;
use crate::text::Phrase;

/// Gives words to a part of the screen, for assistive tools.
pub fn describe(ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, words: String) {
    let response = ui.interact(rect, ui.id().with(("words", id)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
}

pub fn rich(text: String, kind: TextKind, colour: Color32) -> RichText {
    RichText::new(text).font(kind.font()).color(colour)
}

pub fn show(ui: &mut Ui, hud: &Hud, text: impl Into<Phrase>, kind: TextKind, colour: Color32) {
    ui.add(Label::new(rich(hud.say(text), kind, colour)).wrap());
}

pub fn body(ui: &mut Ui, hud: &Hud, text: impl Into<Phrase>) {
    show(ui, hud, text, TextKind::Body, hud.palette.text);
}

pub fn small(ui: &mut Ui, hud: &Hud, text: impl Into<Phrase>) {
    show(ui, hud, text, TextKind::Small, hud.palette.muted);
}

pub fn heading(ui: &mut Ui, hud: &Hud, text: Phrase) {
    show(ui, hud, hud.say(text).to_uppercase(), TextKind::Label, hud.palette.muted);
}

/// Text in at most `rows` rows, shortened if it needs more.
pub fn wrapped(
    ui: &Ui,
    hud: &Hud,
    text: Phrase,
    kind: TextKind,
    colour: Color32,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple(hud.say(text), kind.font(), colour, width);
    job.wrap.max_rows = rows;
    job.wrap.break_anywhere = rows == 1;
    ui.painter().layout_job(job)
}

/// Like [`Self::wrapped`], with each row in the middle.
pub fn centred(
    ui: &Ui,
    hud: &Hud,
    text: Phrase,
    kind: TextKind,
    colour: Color32,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple(hud.say(text), kind.font(), colour, width);
    job.wrap.max_rows = rows;
    job.halign = Align::Center;
    ui.painter().layout_job(job)
}

/// Text on one row, made smaller until it fits. At the `least` size it takes a second row.
pub fn fitted(
    ui: &Ui,
    hud: &Hud,
    text: Phrase,
    font: FontId,
    least: f32,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple(hud.say(text), font, colour, width);
    job.wrap.max_rows = 2;
    loop {
        let galley = ui.painter().layout_job(job.clone());
        match job.sections.first_mut() {
            Some(section) if galley.rows.len() > 1 && section.format.font_id.size > least => {
                section.format.font_id.size = (section.format.font_id.size - 1.0).max(least);
            }
            Some(_) | None => return galley,
        }
    }
}

/// Draws text in the middle of `rect`.
pub fn paint(ui: &Ui, hud: &Hud, rect: Rect, text: Arc<Galley>) {
    describe(ui, Rect::from_center_size(rect.center(), text.size()), text.text(), text.text().to_owned());
    ui.painter().galley(rect.center() - text.rect.center().to_vec2(), text, hud.palette.text);
}

pub fn show_centred(ui: &mut Ui, hud: &Hud, text: Phrase, kind: TextKind, colour: Color32) {
    let line = centred(ui, hud, text, kind, colour, ui.available_width(), 4);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), line.size().y));
    paint(ui, hud, rect, line);
}
