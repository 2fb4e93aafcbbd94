//! Buttons that show their key, and rows of them that wrap to fit.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::util::IdTypeMap;
use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, Galley, Id, Pos2, Rect, Response, Sense, Stroke, StrokeKind,
    TextFormat, Ui, WidgetInfo, WidgetType, vec2,
};

use super::hud::Hud;
use super::rows;
use super::theme::{ROUND, Type};
use super::thumbnails::{Drawing, drawing};
use crate::game::shell::{BACK, MAIN, Verb};
use crate::game::timeline::PLAY_PAUSE;
use crate::text::{Phrase, say};

#[derive(Clone)]
pub struct Button {
    verb: Verb,
    label: Phrase,
    icon: Option<&'static str>,
    picture: Option<Drawing>,
    is_bright: bool,
    is_broken: bool,
    is_on: Option<bool>,
}

impl From<Verb> for Button {
    fn from(verb: Verb) -> Self {
        Self::new(verb)
    }
}

impl Button {
    pub fn new(verb: Verb) -> Self {
        Self {
            verb,
            label: verb.into(),
            icon: None,
            picture: None,
            is_bright: false,
            is_broken: false,
            is_on: None,
        }
    }

    pub fn labelled(self, label: Phrase) -> Self {
        Self { label, ..self }
    }

    /// Shown as an icon. Its label is still what assistive tools hear.
    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// With a picture over its label.
    pub fn picture(self, picture: Drawing) -> Self {
        Self { picture: Some(picture), ..self }
    }

    /// Dull and cracked. It can still be pressed, to be told why.
    pub fn broken(self) -> Self {
        Self { is_broken: true, is_bright: false, ..self }
    }

    /// In the accent colour, as the screen's main button always is.
    pub fn bright(self) -> Self {
        Self { is_bright: true, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }
}

/// A window this narrow has neither the room to show keys nor, most likely, the keys.
pub fn is_phone(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().width() <= 500.0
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

impl Hud<'_> {
    fn is_main(&self, verb: Verb) -> bool {
        self.offers.main == Some(verb) || verb == MAIN
    }

    /// The button of help that has been asked about waits for its second press.
    fn as_asked(&self, button: Button) -> Button {
        if self.asked == Some(button.verb) { button.labelled(say!("sure")).bright() } else { button }
    }

    fn keys_line(&self, verb: Verb) -> String {
        let own = self.key(verb);
        if self.is_main(verb) && ![MAIN, PLAY_PAUSE, BACK].contains(&verb) {
            format!("{own} · {}", self.key(MAIN))
        } else {
            own
        }
    }

    fn width_of(&self, ui: &Ui, button: &Button) -> f32 {
        let width = |text: String, kind: Type| {
            ui.painter().layout_no_wrap(text, kind.font(), Color32::WHITE).size().x
        };
        if button.picture.is_some() {
            return if is_phone(ui) {
                44.0
            } else {
                width(self.say(button.label.clone()), Type::Small).max(48.0) + 12.0
            };
        }
        let label = button.icon.map_or_else(|| width(self.say(button.label.clone()), Type::Strong), |_| 20.0);
        let keys = if is_phone(ui) { 0.0 } else { width(self.keys_line(button.verb), Type::Small).max(28.0) };
        label.max(keys) + 18.0
    }

    /// Lays `groups` in one row if they fit, with room between them. Otherwise each group begins a
    /// row of its own, and is split evenly over as many as it needs.
    pub fn place_buttons(&self, ui: &Ui, groups: Vec<Vec<Button>>, width: f32) -> Placed {
        let height = match ui.ctx().viewport_rect().size().min_elem() {
            _ if is_phone(ui) => 38.0,
            ..700.0 => 42.0,
            _ => 50.0,
        };
        // In a side panel, groups keep to their own rows and fill them.
        let is_bar = width > 360.0;
        let widest = if is_bar && !is_phone(ui) { 108.0 } else { width };
        let widths: Vec<Vec<f32>> = groups
            .iter()
            .map(|group| group.iter().map(|button| self.width_of(ui, button)).collect())
            .collect();
        let rects = rows::place(&widths, rows::Room { width, height, widest, joins_groups: is_bar });
        let buttons = groups.into_iter().flatten().map(|button| self.as_asked(button));
        let height = rects.last().map_or(0.0, Rect::bottom);
        Placed { buttons: buttons.zip(rects).collect(), height }
    }

    pub fn show_placed(&mut self, ui: &mut Ui, placed: Placed, corner: Pos2) {
        for (button, rect) in placed.buttons {
            self.button(ui, &button, rect.translate(corner.to_vec2()));
        }
    }

    /// Adds rows of buttons across `ui`.
    pub fn buttons(&mut self, ui: &mut Ui, groups: Vec<Vec<Button>>) {
        let placed = self.place_buttons(ui, groups, ui.available_width());
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), placed.height));
        self.show_placed(ui, placed, rect.min);
    }

    fn button(&mut self, ui: &mut Ui, button: &Button, rect: Rect) {
        let palette = self.palette;
        let label = self.say(button.label.clone());
        let enabled = self.offers(button.verb);
        let spoken = if button.is_broken { self.say(say!("broken", name = &label)) } else { label.clone() };
        let response = self.control(ui, ui.id(), rect, button.verb, &spoken, button.is_on);
        let faded = |colour: Color32| colour.lerp_to_gamma(palette.ground, 0.45);
        let (fill, ink, faint) =
            match (enabled && !button.is_broken, button.is_bright || self.is_main(button.verb)) {
                (false, _) => (faded(palette.button), faded(palette.muted), faded(palette.muted)),
                (true, true) => (palette.accent, palette.on_accent, palette.on_accent),
                (true, false) if button.is_on == Some(true) => (palette.text, palette.panel, palette.panel),
                (true, false) => (palette.button, palette.text, palette.muted),
            };
        self.plate(ui, &response, fill);
        let line = |text: String, kind: Type, colour: Color32, y: f32| {
            let mut job = LayoutJob::simple_singleline(text, kind.font(), colour);
            job.wrap = TextWrapping::truncate_at_width(rect.width() - 8.0);
            let galley = ui.painter().layout_job(job);
            ui.painter().galley(rect.center() + vec2(0.0, y) - galley.size() / 2.0, galley, colour);
        };
        if let Some(picture) = button.picture {
            if is_phone(ui) {
                return drawing(ui, rect.shrink(5.0), picture);
            }
            drawing(ui, rect.with_max_y(rect.bottom() - 16.0).shrink(3.0), picture);
            line(label, Type::Small, ink, rect.height() / 2.0 - 10.0);
            let corner = rect.right_top() + vec2(-5.0, 3.0);
            ui.painter().text(corner, Align2::RIGHT_TOP, self.key(button.verb), Type::Label.font(), faint);
            return;
        }
        line(
            button.icon.map_or(label, str::to_owned),
            Type::Strong,
            ink,
            if is_phone(ui) { 0.0 } else { -8.0 },
        );
        if !is_phone(ui) {
            line(self.keys_line(button.verb), Type::Small, faint, 10.0);
        }
        if button.is_broken {
            self.crack(ui, rect);
        }
    }

    pub fn crack(&self, ui: &Ui, rect: Rect) {
        let zigzag = [(0.94, 0.0), (0.8, 0.3), (0.88, 0.44), (0.72, 0.66), (0.8, 0.78), (0.64, 1.0)];
        let points = zigzag.map(|(x, y)| rect.lerp_inside(vec2(x, y))).to_vec();
        ui.painter().line(points.clone(), Stroke::new(5.0, self.palette.ground));
        ui.painter().line(points, Stroke::new(1.2, self.palette.loss));
    }

    /// A label and its key on one line, with no plate.
    pub fn link(&mut self, ui: &mut Ui, button: &Button, rect: Rect) {
        let label = self.say(button.label.clone());
        let response = self.control(ui, ui.id().with("link"), rect, button.verb, &label, None);
        if response.hovered() || response.has_focus() || self.asked == Some(button.verb) {
            self.plate(ui, &response, self.palette.button);
        }
        let galley = self.link_text(ui, button);
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, self.palette.text);
    }

    pub fn link_width(&self, ui: &Ui, button: &Button) -> f32 {
        self.link_text(ui, button).size().x + 18.0
    }

    fn link_text(&self, ui: &Ui, button: &Button) -> Arc<Galley> {
        let format = |kind: Type, color: Color32| TextFormat {
            font_id: kind.font(),
            color,
            valign: Align::Center,
            ..Default::default()
        };
        let mut job = LayoutJob::default();
        let label = button.icon.map_or_else(|| self.say(button.label.clone()), str::to_owned);
        job.append(&label, 0.0, format(Type::Body, self.palette.text));
        if !is_phone(ui) {
            job.append(&self.key(button.verb), 6.0, format(Type::Label, self.palette.muted));
        }
        ui.painter().layout_job(job)
    }

    /// One of several choices, reached by Tab or the arrows. Returns whether it was chosen.
    pub fn chip(&self, ui: &mut Ui, label: String, spoken: String, is_on: bool) -> bool {
        self.chip_at_least(52.0, ui, label, spoken, is_on).clicked()
    }

    pub fn chip_at_least(
        &self,
        least_width: f32,
        ui: &mut Ui,
        label: String,
        spoken: String,
        is_on: bool,
    ) -> Response {
        let (fill, ink) = if is_on {
            (self.palette.text, self.palette.panel)
        } else {
            (self.palette.button, self.palette.text)
        };
        let text = ui.painter().layout_no_wrap(label, Type::Strong.font(), ink);
        let (rect, response) =
            ui.allocate_exact_size(vec2((text.size().x + 22.0).max(least_width), 30.0), Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_on, &spoken));
        self.plate(ui, &response, fill);
        ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
        response
    }

    /// Makes `rect` do `verb` when it is clicked.
    fn control(
        &mut self,
        ui: &Ui,
        id: Id,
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

    /// The background of anything that can be pressed, with its hover and its focus.
    pub fn plate(&self, ui: &Ui, response: &Response, fill: Color32) {
        let live = response.sense.senses_click();
        let lift = if response.is_pointer_button_down_on() { 0.2 } else { 0.1 };
        let fill =
            if live && response.hovered() { fill.lerp_to_gamma(self.palette.text, lift) } else { fill };
        let edge = Stroke::new(1.0, if live { self.palette.edge } else { Color32::TRANSPARENT });
        ui.painter().rect(response.rect, ROUND, fill, edge, StrokeKind::Inside);
        if live && response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect,
                ROUND,
                Stroke::new(4.5, self.palette.ground),
                StrokeKind::Inside,
            );
            ui.painter().rect_stroke(
                response.rect,
                ROUND,
                Stroke::new(2.5, self.palette.text),
                StrokeKind::Inside,
            );
        }
        // `gained_focus` misses a move by the arrows.
        let was_focused = |data: &mut IdTypeMap| {
            std::mem::replace(data.get_temp_mut_or(Id::new("focused"), Id::NULL), response.id) == response.id
        };
        if response.has_focus() && !ui.data_mut(was_focused) {
            response.scroll_to_me(None);
        }
    }
}
