//! The small parts that panels are made of.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    self, Align2, Color32, Frame, Galley, Label, Margin, Modal, Order, Pos2, Rect, RichText, ScrollArea,
    Sense, Stroke, TextEdit, TextFormat, Ui, WidgetInfo, WidgetType, vec2,
};

use super::Hud;
use super::buttons::Button;
use super::theme::{self, GAP, ROUND, Type};
use crate::game::action::{Action, Field};
use crate::game::scene::{Pattern, Tone};
use crate::level::ReadError;
use crate::rules::Stars;
use crate::store::progress::Record;
use crate::text::{Phrase, printable, say};

/// The width of a dialog that stands over the side panel, and leaves the board in sight.
pub const BESIDE_THE_BOARD: f32 = 274.0;

pub fn rich(text: String, kind: Type, colour: Color32) -> RichText {
    RichText::new(text).font(kind.font()).color(colour)
}

/// A large number under a small label.
pub struct Figure {
    pub label: Phrase,
    pub value: Phrase,
    pub colour: Color32,
}

impl Hud<'_> {
    pub fn text(&self, ui: &mut Ui, text: impl Into<Phrase>, kind: Type, colour: Color32) {
        ui.add(Label::new(rich(self.say(text), kind, colour)).wrap());
    }

    pub fn body(&self, ui: &mut Ui, text: impl Into<Phrase>) {
        self.text(ui, text, Type::Body, self.palette.text);
    }

    pub fn small(&self, ui: &mut Ui, text: impl Into<Phrase>) {
        self.text(ui, text, Type::Small, self.palette.muted);
    }

    pub fn heading(&self, ui: &mut Ui, text: Phrase) {
        self.text(ui, self.say(text).to_uppercase(), Type::Label, self.palette.muted);
    }

    /// Text in at most `rows` rows, shortened if it needs more.
    pub fn wrapped(
        &self,
        ui: &Ui,
        text: Phrase,
        kind: Type,
        colour: Color32,
        width: f32,
        rows: usize,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::simple(self.say(text), kind.font(), colour, width);
        (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, rows == 1);
        ui.painter().layout_job(job)
    }

    pub fn figures(&self, ui: &mut Ui, figures: [Figure; 2]) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 60.0));
        let (left, right) = rect.split_left_right_at_fraction(0.5);
        for (index, (figure, rect)) in figures.into_iter().zip([left, right]).enumerate() {
            let (label, value) = (self.say(figure.label), self.say(figure.value));
            let response = ui.interact(rect, ui.id().with(("figure", index)), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{label} {value}")));
            let mut font = Type::Figure.font();
            font.size = font.size.min((rect.width() * 1.45 / value.chars().count() as f32).floor());
            ui.painter().text(
                rect.min,
                Align2::LEFT_TOP,
                label.to_uppercase(),
                Type::Label.font(),
                self.palette.muted,
            );
            ui.painter().text(rect.min + vec2(0.0, 39.0), Align2::LEFT_CENTER, value, font, figure.colour);
        }
    }

    /// A name on the left, and its value on the right.
    pub fn fact(&self, ui: &mut Ui, name: Phrase, value: impl Into<Phrase>) {
        let (name, value) = (self.say(name), self.say(value));
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{name} {value}")));
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            name,
            Type::Small.font(),
            self.palette.muted,
        );
        ui.painter().text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            value,
            Type::Strong.font(),
            self.palette.text,
        );
    }

    /// `earned` solid stars and then hollow ones, up to `slots`. Gives their width.
    pub fn paint_stars(&self, ui: &Ui, left: Pos2, size: f32, earned: u8, slots: u8) -> f32 {
        for slot in 0..slots {
            let (font, colour) = match slot < earned {
                true => (theme::icons(size), self.palette.gold),
                false => (egui::FontId::proportional(size), self.palette.muted.gamma_multiply(0.6)),
            };
            ui.painter().text(
                left + vec2(size * f32::from(slot), 0.0),
                Align2::LEFT_CENTER,
                super::icons::fill::STAR,
                font,
                colour,
            );
        }
        size * f32::from(slots)
    }

    /// A result's stars, large, with a few words beside them.
    pub fn result(&self, ui: &mut Ui, stars: Stars, words: Phrase, is_assisted: bool) {
        let words =
            if is_assisted { say!("two-parts", first = words, second = say!("assisted")) } else { words };
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::hover());
        let label =
            self.say(say!("two-parts", first = say!("stars", count = stars.count()), second = words.clone()));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
        let left = self.paint_stars(ui, rect.left_center(), 30.0, stars.count(), 3) + 12.0;
        let words = self.wrapped(ui, words, Type::Strong, self.palette.text, rect.width() - left, 2);
        ui.painter().galley(rect.left_center() + vec2(left, -words.size().y / 2.0), words, self.palette.text);
    }

    /// What it takes to earn some stars, side by side.
    pub fn thresholds(&self, ui: &mut Ui, thresholds: &[(Stars, Phrase)]) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        for (index, (stars, words)) in thresholds.iter().enumerate() {
            let width = rect.width() / thresholds.len() as f32;
            let rect =
                Rect::from_min_size(rect.min + vec2(width * index as f32, 0.0), vec2(width, rect.height()));
            let label = self.say(say!(
                "two-parts",
                first = say!("stars", count = stars.count()),
                second = words.clone()
            ));
            let response = ui.interact(rect, ui.id().with(("threshold", index)), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
            let left = self.paint_stars(ui, rect.left_center(), 15.0, stars.count(), stars.count()) + 5.0;
            let at = rect.left_center() + vec2(left, 0.0);
            ui.painter().text(
                at,
                Align2::LEFT_CENTER,
                self.say(words.clone()),
                Type::Small.font(),
                self.palette.muted,
            );
        }
    }

    /// A level's best results, and whether it is revealed.
    pub fn bests(&self, ui: &mut Ui, record: &Record) {
        if let Some(best) = &record.unassisted {
            self.fact(ui, say!("your-best"), best.score());
        }
        match &record.assisted {
            Some(best) => self.fact(ui, say!("your-best-assisted"), best.score()),
            None if record.revealed => self.small(ui, say!("revealed")),
            None => {}
        }
    }

    /// A sample of a route's line, and its name.
    pub fn legend(&self, ui: &mut Ui, tone: Tone, pattern: Pattern, name: Phrase) {
        ui.horizontal(|ui| {
            let (_, rect) = ui.allocate_space(vec2(40.0, 18.0));
            ui.painter().rect_filled(rect, 5, Color32::from_rgb(0x2c, 0x35, 0x45));
            let marks: &[(f32, f32)] = match pattern {
                Pattern::Solid => &[(6.0, 28.0)],
                Pattern::Dots => &[(6.0, 4.0), (14.0, 4.0), (22.0, 4.0), (30.0, 4.0)],
                Pattern::Dashes => &[(6.0, 11.0), (23.0, 11.0)],
            };
            for &(x, width) in marks {
                ui.painter().rect_filled(
                    Rect::from_min_size(rect.min + vec2(x, 7.0), vec2(width, 4.0)),
                    2,
                    tone.colour(),
                );
            }
            self.text(ui, name, Type::Small, self.palette.text);
        });
    }

    pub fn meter(&self, ui: &mut Ui, part: f32, label: Phrase) {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::ProgressIndicator, true, self.say(label.clone()))
        });
        ui.painter().rect_filled(rect, 4, self.palette.line);
        ui.painter().rect_filled(
            rect.with_max_x(rect.left() + rect.width() * part.clamp(0.0, 1.0)),
            4,
            self.palette.par,
        );
    }

    /// A tinted box that stands out from its panel.
    pub fn callout(&mut self, ui: &mut Ui, colour: Color32, contents: impl FnOnce(&mut Ui, &mut Hud)) {
        let frame = Frame::new().fill(self.palette.tinted(colour)).stroke(Stroke::new(1.0, colour));
        frame.corner_radius(ROUND).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 5.0;
            contents(ui, self);
        });
    }

    /// A fault's cause, its place, its line with the place marked, and how to mend it.
    pub fn fault(&mut self, ui: &mut Ui, error: &ReadError) {
        let (cause, palette) = (Phrase::from(error.fault()), self.palette);
        self.text(ui, as_a_sentence(&self.say(cause.clone())), Type::Strong, palette.loss);
        self.output.spoken.push(self.say(cause.clone()));
        let origin = error.origin().to_owned();
        match error.place() {
            None => self.small(ui, origin),
            Some(place) => {
                self.small(ui, say!("fault-place", file = origin, line = place.line, column = place.column));
                let plain = TextFormat::simple(Type::Body.font(), palette.text);
                let marked = TextFormat { background: palette.loss, color: palette.panel, ..plain.clone() };
                let (line, mark) = (&place.excerpt, place.mark.clone());
                let shown = |part: &str| printable(&part.replace('\t', " "));
                let mut job = LayoutJob::default();
                job.append(shown(&line[..mark.start]).trim_start(), 0.0, plain.clone());
                job.append(
                    &if mark.is_empty() { "  ".to_owned() } else { shown(&line[mark.clone()]) },
                    0.0,
                    marked,
                );
                job.append(&shown(&line[mark.end..]), 0.0, plain);
                Frame::new().fill(palette.ground).corner_radius(6).inner_margin(8).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.add(Label::new(job).wrap());
                });
            }
        }
        if let Some(help) = self.cx.profile.language.attribute(&cause, Some("help")) {
            self.text(ui, say!("how-to-mend", help = as_a_sentence(&help)), Type::Small, palette.text);
        }
    }

    /// A labelled text field. With `takes_focus`, it has the keyboard unless something else has.
    pub fn field(&mut self, ui: &mut Ui, field: Field, label: Phrase, text: &str, takes_focus: bool) {
        let label = ui.label(rich(self.say(label).to_uppercase(), Type::Label, self.palette.muted));
        let mut edited = text.to_owned();
        let edit = if field == Field::Commands {
            TextEdit::multiline(&mut edited).desired_rows(3)
        } else {
            TextEdit::singleline(&mut edited)
        };
        // Enter is the dialog's main button.
        let edit = edit
            .id_salt(field)
            .return_key(None)
            .desired_width(f32::INFINITY)
            .margin(Margin::symmetric(10, 8));
        let response = ui.add(edit).labelled_by(label.id);
        if takes_focus && ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        if edited != text {
            self.act(Action::Type(field, edited));
        }
    }

    /// A dialog of at most `width`, whose contents scroll between its title and its buttons.
    pub fn dialog(
        &mut self,
        ui: &mut Ui,
        title: Phrase,
        width: f32,
        buttons: Vec<Button>,
        contents: impl FnOnce(&mut Ui, &mut Hud),
    ) {
        let window = ui.max_rect();
        let frame = Frame::new().fill(self.palette.panel).stroke(Stroke::new(1.0, self.palette.line));
        let id = ui.id().with(self.say(title.clone()));
        let mut modal = Modal::new(id)
            .frame(frame.corner_radius(16).inner_margin(18))
            .backdrop_color(Color32::from_black_alpha(150));
        if width == BESIDE_THE_BOARD {
            let corner =
                if window.width() < window.height() { Align2::CENTER_BOTTOM } else { Align2::RIGHT_BOTTOM };
            let area = Modal::default_area(id).anchor(corner, corner.to_sign() * -12.0);
            modal = modal.area(area).backdrop_color(Color32::from_black_alpha(40));
        }
        modal.show(ui.ctx(), |ui| {
            ui.set_width(width.min(window.width() - 60.0));
            let most = window.height() - 200.0;
            ui.set_max_height(window.height());
            self.text(ui, title, Type::Title, self.palette.text);
            ui.add_space(4.0);
            ScrollArea::vertical()
                .max_height(most)
                .auto_shrink([false, true])
                .show(ui, |ui| contents(ui, self));
            ui.add_space(GAP);
            self.buttons(ui, vec![buttons]);
        });
    }
}

/// A message that was written for a terminal, with a capital and with quotes for its backticks.
fn as_a_sentence(message: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    let mut characters = message
        .chars()
        .map(|character| if character == '`' { quotes.next().unwrap_or('"') } else { character });
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// The notices, over the line under the board. They take no input.
pub(super) fn notices(ui: &Ui, hud: &mut Hud) {
    if hud.cx.notices.is_empty() {
        return;
    }
    let room =
        hud.output.board_area.map_or(ui.max_rect().shrink(12.0), |area| area.expand2(vec2(-10.0, 28.0)));
    let painter = ui.ctx().layer_painter(egui::LayerId::new(Order::Tooltip, egui::Id::new("notices")));
    let mut bottom = room.bottom();
    for (index, notice) in hud.cx.notices.iter().enumerate() {
        let colour = if notice.is_trouble { hud.palette.loss } else { hud.palette.star };
        let text = hud.wrapped(ui, notice.text.clone(), Type::Body, hud.palette.text, room.width() - 28.0, 5);
        let rect = room.with_max_y(bottom).with_min_y(bottom - text.size().y - 12.0);
        let response = ui.interact(
            Rect::from_min_size(rect.min, vec2(0.0, 0.0)),
            ui.id().with(("notice", index)),
            Sense::hover(),
        );
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text.text()));
        painter.rect(
            rect,
            ROUND,
            hud.palette.tinted(colour),
            Stroke::new(1.0, colour),
            egui::StrokeKind::Inside,
        );
        hud.output.spoken.push(text.text().to_owned());
        painter.galley(rect.center() - text.size() / 2.0, text, hud.palette.text);
        bottom = rect.top() - GAP;
    }
}
