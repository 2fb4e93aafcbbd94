//! Buttons, which show their key and do their verb.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Id, Pos2, Rect, Response, Sense, TextFormat, Ui, WidgetInfo, WidgetType,
    vec2,
};

use super::hud::Hud;
use super::room::{Room, Shape};
use super::rows;
use super::theme::{GAP, TARGET, Type, bold};
use super::thumbnails::{Drawing, drawing};
use crate::game::shell::{BACK, MAIN, Verb};
use crate::text::Phrase;

#[derive(Clone)]
pub struct Button {
    pub(super) verb: Verb,
    pub(super) label: Phrase,
    face: Face,
    is_bright: bool,
    is_on: Option<bool>,
}

/// What is on a button. Its label is always what assistive tools hear.
#[derive(Clone, Copy)]
enum Face {
    Words,
    Icon(&'static str),
    Picture(Drawing),
}

impl From<Verb> for Button {
    fn from(verb: Verb) -> Self {
        Self::new(verb)
    }
}

impl Button {
    pub fn new(verb: Verb) -> Self {
        Self { verb, label: verb.into(), face: Face::Words, is_bright: false, is_on: None }
    }

    pub fn labelled(self, label: Phrase) -> Self {
        Self { label, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { face: Face::Icon(icon), ..self }
    }

    pub fn picture(self, picture: Drawing) -> Self {
        Self { face: Face::Picture(picture), ..self }
    }

    /// In the accent colour, as the screen's main button always is.
    pub fn bright(self) -> Self {
        Self { is_bright: true, ..self }
    }

    /// For one of several choices. A verb that is offered as a switch needs no telling.
    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }
}

/// Buttons for `verbs`, as they come.
pub fn group(verbs: &[Verb]) -> Vec<Button> {
    verbs.iter().copied().map(Button::new).collect()
}

/// Buttons that have been given places, relative to their top left corner.
pub struct Placed {
    buttons: Vec<(Button, Rect)>,
    pub height: f32,
}

impl Placed {
    /// The room to the left of them, since rows are centred.
    pub fn indent(&self) -> f32 {
        self.buttons.iter().map(|(_, rect)| rect.left()).reduce(f32::min).unwrap_or(0.0)
    }

    /// Makes one row of buttons taller.
    pub fn heighten(&mut self, height: f32) {
        self.height = height;
        for (_, rect) in &mut self.buttons {
            rect.set_height(height);
        }
    }
}

impl Hud<'_> {
    fn is_main(&self, verb: Verb) -> bool {
        self.offers.main == Some(verb) || verb == MAIN
    }

    /// A label, with its key beside it if that fits in `width`.
    fn words(&self, ui: &Ui, button: &Button, ink: Color32, width: f32) -> Arc<Galley> {
        self.words_in(Type::Strong, ui, button, ink, width)
    }

    fn words_in(&self, kind: Type, ui: &Ui, button: &Button, ink: Color32, width: f32) -> Arc<Galley> {
        let format =
            |kind: Type| TextFormat { valign: Align::Center, ..TextFormat::simple(kind.font(), ink) };
        let mut job = LayoutJob::single_section(self.say(button.label.clone()), format(kind));
        let mut with_key = job.clone();
        let key = self.key(if self.is_main(button.verb) && button.verb != BACK { MAIN } else { button.verb });
        with_key.append(&key, if key.is_empty() { 0.0 } else { 7.0 }, format(Type::Label));
        let galley = ui.painter().layout_job(with_key);
        job.wrap = TextWrapping::truncate_at_width(width);
        if galley.size().x <= width { galley } else { ui.painter().layout_job(job) }
    }

    /// Lays `groups` in one row if they fit, with room between them. Otherwise each group begins a
    /// row of its own, and is split evenly over as many as it needs.
    pub fn place_buttons(&self, ui: &Ui, groups: Vec<Vec<Button>>, width: f32) -> Placed {
        let has_pictures = groups.iter().flatten().any(|button| matches!(button.face, Face::Picture(_)));
        let is_palette = has_pictures && self.shape == Shape::Wide && width > 1000.0;
        let height = if is_palette { 66.0 } else { TARGET };
        let size = |button: &Button| match button.face {
            Face::Words => rows::Size {
                least: self.words(ui, button, Color32::WHITE, width).size().x + 22.0,
                grows: true,
            },
            Face::Picture(_) if is_palette => rows::Size { least: 68.0, grows: false },
            Face::Icon(_) | Face::Picture(_) => {
                rows::Size { least: if is_palette { 52.0 } else { TARGET }, grows: false }
            }
        };
        let sizes: Vec<Vec<rows::Size>> =
            groups.iter().map(|group| group.iter().map(size).collect()).collect();
        // In a card, buttons fill their rows.
        let widest = if width > 420.0 { 150.0 } else { width };
        let gap = if self.shape == Shape::Wide && width > 420.0 { GAP } else { 4.0 };
        let rects = rows::place(&sizes, rows::Room { width, height, widest, gap });
        let height = rects.last().map_or(0.0, Rect::bottom);
        Placed { buttons: groups.into_iter().flatten().zip(rects).collect(), height }
    }

    pub fn show_placed(&mut self, ui: &mut Ui, placed: Placed, corner: Pos2) {
        for (button, rect) in placed.buttons {
            self.button(ui, &button, rect.translate(corner.to_vec2()));
        }
    }

    /// Adds rows of buttons across `ui`.
    pub fn buttons(&mut self, ui: &mut Ui, groups: Vec<Vec<Button>>) {
        let placed = self.place_buttons(ui, groups, ui.available_width());
        if placed.height > 0.0 {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), placed.height));
            self.show_placed(ui, placed, rect.min);
        }
    }

    /// Buttons for verbs that the menu has too, where there is room for them.
    pub fn shortcuts(&mut self, ui: &mut Ui, groups: Vec<Vec<Button>>) {
        if self.shape == Shape::Wide && ui.ctx().viewport_rect().height() >= 660.0 {
            self.buttons(ui, groups);
        }
    }

    /// Takes a strip of the room for rows of buttons.
    pub fn bar(&mut self, ui: &mut Ui, room: &mut Room, groups: Vec<Vec<Button>>) {
        let placed = self.place_buttons(ui, groups, room.width());
        if placed.height > 0.0 {
            let corner = room.strip(placed.height).min;
            self.show_placed(ui, placed, corner);
        }
    }

    pub fn button(&mut self, ui: &Ui, button: &Button, rect: Rect) {
        let palette = self.palette;
        let label = self.say(button.label.clone());
        let is_on = button.is_on.or(self.offers.is_on(button.verb));
        let response = self.control(ui, rect, button.verb, &label, is_on);
        let (fill, ink) = if !self.offers(button.verb) {
            (palette.button.gamma_multiply(0.45), palette.muted.gamma_multiply(0.45))
        } else if button.is_bright || self.is_main(button.verb) {
            (palette.accent, palette.on_accent)
        } else if is_on == Some(true) {
            (palette.text, palette.ground)
        } else {
            (palette.button, palette.text)
        };
        let top = self.plate(ui, &response, fill);
        match button.face {
            Face::Words => {
                let kind = if rect.height() > 52.0 { Type::Title } else { Type::Strong };
                let words = self.words_in(kind, ui, button, ink, rect.width() - 10.0);
                ui.painter().galley(top.center() - words.size() / 2.0, words, ink);
            }
            Face::Icon(icon) => {
                ui.painter().text(top.center(), Align2::CENTER_CENTER, icon, bold(20.0), ink);
                self.tooltip(ui, &response, button);
            }
            Face::Picture(picture) if rect.height() > TARGET => {
                drawing(ui, top.with_max_y(top.bottom() - 16.0).shrink(5.0), picture);
                let name = self.fitted(ui, label.into(), Type::Label.font(), 9.0, ink, top.width() - 4.0);
                ui.painter().galley(top.center_bottom() - vec2(name.size().x / 2.0, 18.0), name, ink);
                let corner = top.left_top() + vec2(5.0, 3.0);
                ui.painter().text(corner, Align2::LEFT_TOP, self.key(button.verb), bold(10.5), ink);
            }
            Face::Picture(picture) => {
                drawing(ui, top.shrink(4.0), picture);
                self.tooltip(ui, &response, button);
            }
        }
    }

    /// A round button with an icon. If `rect` is taller than it is wide, the label goes under it.
    pub fn disc(&mut self, ui: &Ui, button: &Button, rect: Rect) {
        let label = self.say(button.label.clone());
        // Back is a disc, and may be the main button too.
        let response = self.control_as(ui.id().with("disc"), ui, rect, button.verb, &label, None);
        let ink = self.palette.text.gamma_multiply(if self.offers(button.verb) { 1.0 } else { 0.4 });
        let circle = rect.with_max_y(rect.top() + rect.width());
        self.well(ui, &response, circle, u8::MAX, self.palette.panel);
        if let Face::Icon(icon) = button.face {
            ui.painter().text(circle.center(), Align2::CENTER_CENTER, icon, bold(circle.width() * 0.5), ink);
        }
        if rect.height() > rect.width() + 1.0 {
            let words = format!("{label}  {}", self.key(button.verb));
            ui.painter().text(rect.center_bottom(), Align2::CENTER_BOTTOM, words.trim_end(), bold(12.5), ink);
        } else {
            self.tooltip(ui, &response, button);
        }
    }

    /// One of several choices, reached by Tab or the arrows. Returns whether it was chosen.
    pub fn chip(&self, ui: &mut Ui, label: String, spoken: String, is_on: bool) -> bool {
        let palette = self.palette;
        let (fill, ink) = if is_on { (palette.text, palette.ground) } else { (palette.button, palette.text) };
        let text = ui.painter().layout_no_wrap(label, bold(14.0), ink);
        let size = vec2((text.size().x + 22.0).max(52.0), self.least_height());
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_on, &spoken));
        self.well(ui, &response, rect, 10, fill);
        ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
        response.clicked()
    }

    /// The height of a row that can be pressed.
    pub fn least_height(&self) -> f32 {
        if self.is_touch { TARGET } else { 34.0 }
    }

    /// Makes `rect` do `verb` when it is clicked.
    pub fn control(&mut self, ui: &Ui, rect: Rect, verb: Verb, label: &str, is_on: Option<bool>) -> Response {
        self.control_as(ui.id(), ui, rect, verb, label, is_on)
    }

    fn control_as(
        &mut self,
        id: Id,
        ui: &Ui,
        rect: Rect,
        verb: Verb,
        label: &str,
        is_on: Option<bool>,
    ) -> Response {
        let enabled = self.offers(verb);
        let response =
            ui.interact(rect, id.with(verb), if enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| match is_on {
            Some(is_on) => WidgetInfo::selected(WidgetType::Button, enabled, is_on, label),
            None => WidgetInfo::labeled(WidgetType::Button, enabled, label),
        });
        if response.clicked() {
            self.act(verb);
        }
        response
    }

    /// Names a button that has no words on it.
    fn tooltip(&self, ui: &Ui, response: &Response, button: &Button) {
        if !self.is_touch && (response.hovered() || response.has_focus()) {
            let ink = self.colours.on_card.text;
            self.balloon(ui, response.rect, self.words(ui, button, ink, 300.0));
        }
    }
}
