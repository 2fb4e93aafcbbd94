//! The small parts that panels are made of.

use std::sync::Arc;

use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Frame, Galley, Label, Pos2, Rect, RichText, ScrollArea, Sense, Stroke,
    Ui, WidgetInfo, WidgetType, vec2,
};

use super::hud::Hud;
use super::room::Shape;
use super::theme::{ROUND, Type};
use super::{glyphs, icons};
use crate::game::board::{Pattern, Tone};
use crate::game::palette::colour;
use crate::rules::Stars;
use crate::store::progress::Record;
use crate::text::{Phrase, say};

/// An area that can always be dragged. By default, the first touch of all would not scroll it.
pub fn scrolling() -> ScrollArea {
    ScrollArea::vertical().scroll_source(ScrollSource::ALL)
}

pub fn rich(text: String, kind: Type, colour: Color32) -> RichText {
    RichText::new(text).font(kind.font()).color(colour)
}

/// A large number under a small label.
pub struct Figure {
    pub label: Phrase,
    pub value: Phrase,
    pub colour: Color32,
}

impl Figure {
    pub fn new(label: Phrase, value: impl Into<Phrase>, colour: Color32) -> Self {
        Self { label, value: value.into(), colour }
    }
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
        job.wrap.max_rows = rows;
        job.wrap.break_anywhere = rows == 1;
        ui.painter().layout_job(job)
    }

    /// Like [`Self::wrapped`], with each row in the middle.
    pub fn centred(
        &self,
        ui: &Ui,
        text: Phrase,
        kind: Type,
        colour: Color32,
        width: f32,
        rows: usize,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::simple(self.say(text), kind.font(), colour, width);
        job.wrap.max_rows = rows;
        job.halign = Align::Center;
        ui.painter().layout_job(job)
    }

    /// Text on one row, made smaller until it fits. At the `least` size it takes a second row.
    pub fn fitted(
        &self,
        ui: &Ui,
        text: Phrase,
        font: FontId,
        least: f32,
        colour: Color32,
        width: f32,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::simple(self.say(text), font, colour, width);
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
    pub fn put(&self, ui: &Ui, rect: Rect, text: Arc<Galley>) {
        self.describe(
            ui,
            Rect::from_center_size(rect.center(), text.size()),
            text.text(),
            text.text().to_owned(),
        );
        ui.painter().galley(rect.center() - text.rect.center().to_vec2(), text, self.palette.text);
    }

    pub fn centred_line(&self, ui: &mut Ui, text: Phrase, kind: Type, colour: Color32) {
        let line = self.centred(ui, text, kind, colour, ui.available_width(), 4);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), line.size().y));
        self.put(ui, rect, line);
    }

    /// A tinted box round one sentence.
    pub fn remark(&mut self, ui: &mut Ui, colour: Color32, text: Phrase) {
        self.callout(ui, colour, |ui, hud| hud.body(ui, text));
    }

    pub fn figures(&self, ui: &mut Ui, figures: [Figure; 2]) {
        let is_wide = self.shape == Shape::Wide;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), if is_wide { 50.0 } else { 36.0 }));
        let (left, right) = rect.split_left_right_at_fraction(0.5);
        for (index, (figure, rect)) in figures.into_iter().zip([left, right]).enumerate() {
            let (label, value) = (self.say(figure.label), self.say(figure.value));
            let response = ui.interact(rect, ui.id().with(("figure", index)), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{label} {value}")));
            let mut font = Type::Figure.font();
            font.size = font
                .size
                .min(rect.height() - 14.0)
                .min((rect.width() * 1.45 / value.chars().count() as f32).floor());
            let name = self.fitted(
                ui,
                label.to_uppercase().into(),
                Type::Label.font(),
                7.0,
                self.palette.muted,
                rect.width() - 4.0,
            );
            ui.painter().galley(rect.min, name, self.palette.muted);
            ui.painter().text(
                rect.left_center() + vec2(0.0, 8.0),
                Align2::LEFT_CENTER,
                value,
                font,
                figure.colour,
            );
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

    /// `earned` gold stars and then dull ones, up to `slots`. Gives their width.
    pub fn paint_stars(&self, ui: &Ui, left: Pos2, size: f32, earned: u8, slots: u8) -> f32 {
        for slot in 0..slots {
            let colour = if slot < earned {
                self.palette.gold
            } else {
                self.palette.line.lerp_to_gamma(self.palette.panel, 0.45)
            };
            glyphs::star(ui.painter(), left + vec2(size * (f32::from(slot) + 0.5), 0.0), size, 0.0, colour);
        }
        size * f32::from(slots)
    }

    /// The coach's bulb, on a result that had help.
    pub fn mark_assisted(&self, ui: &Ui, middle: Pos2) {
        let palette = self.colours.on_card;
        ui.painter().circle(middle, 9.0, palette.ground, (1.0, palette.line));
        ui.painter().text(
            middle,
            Align2::CENTER_CENTER,
            icons::LIGHTBULB,
            FontId::proportional(12.0),
            palette.text,
        );
    }

    /// A result's stars, large, with a few words beside them.
    pub fn result(&mut self, ui: &mut Ui, stars: Stars, words: Phrase, is_assisted: bool) {
        let words =
            if is_assisted { say!("two-parts", first = words, second = say!("assisted")) } else { words };
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::hover());
        let label =
            self.say(say!("two-parts", first = say!("stars", count = stars.count()), second = words.clone()));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
        self.announce(label.into());
        let left = self.paint_stars(
            ui,
            rect.left_center(),
            if rect.width() < 220.0 { 20.0 } else { 28.0 },
            stars.count(),
            3,
        ) + 12.0;
        let words = self.fitted(ui, words, Type::Strong.font(), 12.0, self.palette.text, rect.width() - left);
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

    /// A level's best results, and whether help has been seen.
    pub fn bests(&self, ui: &mut Ui, record: &Record) {
        if let Some(best) = &record.unassisted {
            self.fact(ui, say!("your-best"), best.score());
        }
        match &record.assisted {
            Some(best) => self.fact(ui, say!("your-best-assisted"), best.score()),
            None if record.marks_wins_as_assisted() => self.small(ui, say!("revealed")),
            None => {}
        }
    }

    /// A sample of a route's line, and its name.
    pub fn legend(&self, ui: &mut Ui, tone: Tone, pattern: Pattern, name: Phrase) {
        ui.horizontal(|ui| {
            let (_, rect) = ui.allocate_space(vec2(40.0, 18.0));
            ui.painter().rect_filled(rect, 5, colour(self.colours.scenery.floors[0]));
            let marks: &[(f32, f32)] = match pattern {
                Pattern::Solid => &[(6.0, 28.0)],
                Pattern::Dots => &[(6.0, 4.0), (14.0, 4.0), (22.0, 4.0), (30.0, 4.0)],
                Pattern::Dashes => &[(6.0, 11.0), (23.0, 11.0)],
            };
            for &(x, width) in marks {
                ui.painter().rect_filled(
                    Rect::from_min_size(rect.min + vec2(x, 7.0), vec2(width, 4.0)),
                    2,
                    tone.line(),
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
        let frame = Frame::new()
            .fill(self.palette.tinted(colour))
            .stroke(Stroke::new(1.0, colour.gamma_multiply(0.6)));
        frame.corner_radius(ROUND).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 5.0;
            contents(ui, self);
        });
    }
}
