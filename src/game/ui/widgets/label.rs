//! Text. [`show`] and its relatives add a label to a `Ui`. [`wrapped`], [`centred`] and [`fitted`] only lay
//! text out, and return a galley that the caller can measure and then [`paint`].

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Label, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use crate::game::ui::hud::Hud;
use crate::game::ui::theme::TextKind;
use crate::text::Phrase;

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

/// Lays out text in at most `rows` rows of `width`, and cuts it short if it needs more.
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

/// Like [`wrapped`], with each row centred.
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

/// Lays out text on one row, shrinking the font until it fits `width`. If it does not fit at the size
/// `least`, it wraps to a second row.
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

/// Paints laid-out text in the middle of `rect`, and describes it to screen readers.
pub fn paint(ui: &Ui, hud: &Hud, rect: Rect, text: Arc<Galley>) {
    describe(ui, Rect::from_center_size(rect.center(), text.size()), text.text(), text.text().to_owned());
    ui.painter().galley(rect.center() - text.rect.center().to_vec2(), text, hud.palette.text);
}

pub fn show_centred(ui: &mut Ui, hud: &Hud, text: Phrase, kind: TextKind, colour: Color32) {
    let line = centred(ui, hud, text, kind, colour, ui.available_width(), 4);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), line.size().y));
    paint(ui, hud, rect, line);
}

/// Tells screen readers that `rect` holds `words`. Painted text needs this, since egui knows only of widgets.
pub fn describe(ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, words: String) {
    let response = ui.interact(rect, ui.id().with(("words", id)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
}
