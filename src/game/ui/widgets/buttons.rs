//! Single buttons. A [`Button`] shows the name and key of a verb, and does that verb when it is clicked.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align, Align2, Color32, Event, Galley, Id, Rect, Response, Sense, TextFormat, TouchPhase, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::thumbnails::{Drawing, drawing};
use super::{label, surface};
use crate::game::shell::{BACK, MAIN, Verb};
use crate::game::ui::hud::Hud;
use crate::game::ui::icons;
use crate::game::ui::theme::{TARGET, TextKind, bold};
use crate::text::{Phrase, say};

#[derive(Clone)]
pub struct Button {
    pub(super) verb: Verb,
    label: Phrase,
    pub(super) face: ButtonFace,
    is_bright: bool,
    is_on: Option<bool>,
    is_locked: bool,
}

/// What is drawn on a button. A screen reader is given the button's label whichever this is.
#[derive(Clone, Copy)]
pub(super) enum ButtonFace {
    Words,
    Icon(&'static str),
    /// An icon that stands among pictures in a palette, and is named where they are.
    ToolIcon(&'static str),
    Picture(Drawing),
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
            face: ButtonFace::Words,
            is_bright: false,
            is_on: None,
            is_locked: false,
        }
    }

    pub fn labelled(self, label: Phrase) -> Self {
        Self { label, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { face: ButtonFace::Icon(icon), ..self }
    }

    pub fn tool_icon(self, icon: &'static str) -> Self {
        Self { face: ButtonFace::ToolIcon(icon), ..self }
    }

    pub fn picture(self, picture: Drawing) -> Self {
        Self { face: ButtonFace::Picture(picture), ..self }
    }

    /// Draws the button in the accent colour, which the screen's main button has anyway.
    pub fn bright(self) -> Self {
        Self { is_bright: true, ..self }
    }

    /// Says whether the button is the chosen one of several. This is not needed for a verb that is offered as
    /// a switch, whose state the button finds for itself.
    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    /// Dims a round button and puts a padlock on it. It can still be pressed, so that the player is told why it is
    /// locked.
    pub fn locked(self) -> Self {
        Self { is_locked: true, ..self.icon(icons::LOCK) }
    }

    /// Lays out the button's label, followed by its key if both fit in `width`.
    pub(super) fn label_and_key(
        &self,
        ui: &Ui,
        hud: &Hud,
        kind: TextKind,
        ink: Color32,
        width: f32,
    ) -> Arc<Galley> {
        let format =
            |kind: TextKind| TextFormat { valign: Align::Center, ..TextFormat::simple(kind.font(), ink) };
        let mut job = LayoutJob::single_section(hud.say(self.label.clone()), format(kind));
        let mut with_key = job.clone();
        let key = hud.key(if is_main(hud, self.verb) && self.verb != BACK { MAIN } else { self.verb });
        with_key.append(&key, if key.is_empty() { 0.0 } else { 7.0 }, format(TextKind::Label));
        let galley = ui.painter().layout_job(with_key);
        job.wrap = TextWrapping::truncate_at_width(width);
        if galley.size().x <= width { galley } else { ui.painter().layout_job(job) }
    }

    /// Draws the button in `rect`. It is greyed out unless its verb is on offer.
    pub fn show(&self, ui: &Ui, hud: &mut Hud, rect: Rect) {
        let palette = hud.palette;
        let label = hud.say(self.label.clone());
        let is_on = self.is_on.or(hud.offers.is_on(self.verb));
        let response = interact(ui, hud, rect, self.verb, &label, is_on);
        let (fill, ink) = if !hud.offers(self.verb) {
            (palette.button.gamma_multiply(0.45), palette.muted.gamma_multiply(0.45))
        } else if self.is_bright || is_main(hud, self.verb) {
            (palette.accent, palette.on_accent)
        } else if is_on == Some(true) {
            (palette.text, palette.ground)
        } else {
            (palette.button, palette.text)
        };
        let top = surface::raised(ui, hud, &response, fill);
        match self.face {
            ButtonFace::Words => {
                let kind = if rect.height() > 52.0 { TextKind::Title } else { TextKind::Strong };
                let mut words = self.label_and_key(ui, hud, kind, ink, rect.width() - 10.0);
                if words.elided {
                    words = self.label_and_key(ui, hud, TextKind::Label, ink, rect.width() - 10.0);
                }
                ui.painter().galley(top.center() - words.size() / 2.0, words, ink);
            }
            ButtonFace::ToolIcon(icon) if rect.height() > TARGET => {
                let above_the_name = self.show_name_and_key(ui, hud, top, ink);
                ui.painter().text(above_the_name.center(), Align2::CENTER_CENTER, icon, bold(26.0), ink);
            }
            ButtonFace::Icon(icon) | ButtonFace::ToolIcon(icon) => {
                ui.painter().text(top.center(), Align2::CENTER_CENTER, icon, bold(20.0), ink);
                self.show_tooltip(ui, hud, &response);
            }
            ButtonFace::Picture(picture) if rect.height() > TARGET => {
                drawing(ui, self.show_name_and_key(ui, hud, top, ink), picture);
            }
            ButtonFace::Picture(picture) => {
                drawing(ui, top.shrink(4.0), picture);
                self.show_tooltip(ui, hud, &response);
            }
        }
    }

    /// Writes the name and the key on `top`, a large tile of a palette. Returns the place that is left for its picture.
    fn show_name_and_key(&self, ui: &Ui, hud: &Hud, top: Rect, ink: Color32) -> Rect {
        let name =
            label::fitted(ui, hud, self.label.clone(), TextKind::Label.font(), 9.0, ink, top.width() - 4.0);
        ui.painter().galley(top.center_bottom() - vec2(name.size().x / 2.0, 18.0), name, ink);
        ui.painter().text(
            top.left_top() + vec2(5.0, 3.0),
            Align2::LEFT_TOP,
            hud.key(self.verb),
            bold(10.5),
            ink,
        );
        top.with_max_y(top.bottom() - 16.0).shrink(5.0)
    }

    /// Draws the button as a circle with its icon. If `rect` is taller than it is wide, the label goes under
    /// the circle. Otherwise the label is a tooltip.
    pub fn show_round(&self, ui: &Ui, hud: &mut Hud, rect: Rect) {
        let label = hud.say(self.label.clone());
        let spoken =
            if self.is_locked { hud.say(say!("locked", name = self.label.clone())) } else { label.clone() };
        // Round buttons have ids of their own, because a screen can have both a round and an ordinary button
        // for Back.
        let response =
            interact_with_id(ui, hud, ui.id().with("round button"), rect, self.verb, &spoken, None);
        let ink =
            hud.palette.text.gamma_multiply(if hud.offers(self.verb) && !self.is_locked { 1.0 } else { 0.4 });
        let circle = rect.with_max_y(rect.top() + rect.width());
        surface::flat(ui, hud, &response, circle, u8::MAX, hud.palette.panel);
        if let ButtonFace::Icon(icon) = self.face {
            ui.painter().text(circle.center(), Align2::CENTER_CENTER, icon, bold(circle.width() * 0.5), ink);
        }
        if rect.height() > rect.width() + 1.0 {
            let words = format!("{label}  {}", hud.key(self.verb));
            ui.painter().text(rect.center_bottom(), Align2::CENTER_BOTTOM, words.trim_end(), bold(12.5), ink);
        } else {
            self.show_tooltip(ui, hud, &response);
        }
    }

    /// Shows the label and key of a button that has no text on it, while it is hovered or focused.
    fn show_tooltip(&self, ui: &Ui, hud: &Hud, response: &Response) {
        if !hud.is_touch && (response.hovered() || response.has_focus()) {
            let ink = hud.colours.on_card.text;
            let words = self.label_and_key(ui, hud, TextKind::Strong, ink, 300.0);
            surface::tooltip(ui, hud, response.rect, words);
        }
    }
}

/// A plain button for each of `verbs`.
pub fn group(verbs: &[Verb]) -> Vec<Button> {
    verbs.iter().copied().map(Button::new).collect()
}

fn is_main(hud: &Hud, verb: Verb) -> bool {
    hud.offers.main == Some(verb) || verb == MAIN
}

/// A small button with no verb, for one of several choices. A screen reader is given `spoken` in place of
/// `label`. Returns true if it was clicked.
pub fn chip(ui: &mut Ui, hud: &Hud, label: String, spoken: String, is_on: bool) -> bool {
    let palette = hud.palette;
    let (fill, ink) = if is_on { (palette.text, palette.ground) } else { (palette.button, palette.text) };
    let text = ui.painter().layout_no_wrap(label, bold(14.0), ink);
    let size = vec2((text.size().x + 22.0).max(52.0), hud.min_row_height());
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_on, &spoken));
    surface::flat(ui, hud, &response, rect, 10, fill);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
    response.clicked()
}

/// A row with `name` and a switch, for a setting that has no verb. Returns true if it was clicked.
pub fn switch(ui: &mut Ui, hud: &Hud, name: Phrase, is_on: bool) -> bool {
    let palette = hud.palette;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), TARGET), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_on, hud.say(name.clone())));
    surface::flat(ui, hud, &response, rect.expand2(vec2(6.0, 0.0)), 10, Color32::TRANSPARENT);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(44.0, 26.0), rect);
    ui.painter().rect_filled(track, u8::MAX, if is_on { palette.par } else { palette.line });
    let knob =
        if is_on { track.right_center() - vec2(13.0, 0.0) } else { track.left_center() + vec2(13.0, 0.0) };
    ui.painter().circle_filled(knob, 10.0, if is_on { palette.ground } else { palette.text });
    let name = label::wrapped(ui, hud, name, TextKind::Small, palette.text, rect.width() - 52.0, 2);
    ui.painter().galley(rect.left_center() - vec2(0.0, name.size().y / 2.0), name, palette.text);
    response.clicked()
}

/// Makes `rect` behave as a button for `verb`, and draws nothing. Use it for a button with a look of its own.
pub fn interact(
    ui: &Ui,
    hud: &mut Hud,
    rect: Rect,
    verb: Verb,
    label: &str,
    is_on: Option<bool>,
) -> Response {
    interact_with_id(ui, hud, ui.id(), rect, verb, label, is_on)
}

/// Makes each rectangle of `keys` a button that acts as soon as a finger lands on it, like a key of a keyboard.
/// Returns their responses, for drawing. Each key has its verb and the label for a screen reader.
///
/// egui makes clicks only from the first finger that is down, and only if it hardly slides. Reading the touches
/// instead lets a player use two thumbs, and keeps their order.
pub fn keys(ui: &Ui, hud: &mut Hud, keys: &[(Verb, Rect, String)]) -> Vec<Response> {
    let mut has_a_finger_lifted = false;
    for event in ui.input(|input| input.events.clone()) {
        let Event::Touch { phase, pos, .. } = event else { continue };
        has_a_finger_lifted |= phase == TouchPhase::End;
        if phase == TouchPhase::Start
            && hud.is_on_top
            && let Some(&(verb, ..)) = keys.iter().find(|(_, rect, _)| rect.contains(pos))
        {
            hud.act(verb);
        }
    }
    let mut responses = Vec::new();
    for (verb, rect, label) in keys {
        let response = add_widget(ui, hud, ui.id(), *rect, *verb, label, None);
        if response.clicked() && !has_a_finger_lifted {
            hud.act(*verb);
        }
        responses.push(response);
    }
    responses
}

fn interact_with_id(
    ui: &Ui,
    hud: &mut Hud,
    id: Id,
    rect: Rect,
    verb: Verb,
    label: &str,
    is_on: Option<bool>,
) -> Response {
    let response = add_widget(ui, hud, id, rect, verb, label, is_on);
    if response.clicked() {
        hud.act(verb);
    }
    response
}

/// Tells egui and screen readers that there is a button for `verb` in `rect`.
fn add_widget(
    ui: &Ui,
    hud: &Hud,
    id: Id,
    rect: Rect,
    verb: Verb,
    label: &str,
    is_on: Option<bool>,
) -> Response {
    let enabled = hud.offers(verb);
    let response = ui.interact(rect, id.with(verb), if enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(WidgetType::Button, enabled, is_on, label),
        None => WidgetInfo::labeled(WidgetType::Button, enabled, label),
    });
    response
}

/// A button with no verb, which acts on one item of a list. It shows its `icon`, or its label if it has none.
/// Returns true if it was clicked.
pub fn for_item(ui: &Ui, hud: &Hud, rect: Rect, icon: Option<&str>, label: Phrase, is_enabled: bool) -> bool {
    let id = ui.id().with(("item button", icon));
    let response = ui.interact(rect, id, if is_enabled { Sense::click() } else { Sense::hover() });
    let label = hud.say(label);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, &label));
    let strength = if is_enabled { 1.0 } else { 0.3 };
    surface::flat(ui, hud, &response, rect.shrink(2.0), 12, hud.palette.button.gamma_multiply(strength));
    let (face, kind) = icon.map_or((label, TextKind::Strong), |icon| (icon.to_owned(), TextKind::Title));
    let ink = hud.palette.text.gamma_multiply(strength);
    let face = label::wrapped(ui, hud, face.into(), kind, ink, rect.width() - 12.0, 1);
    ui.painter().galley(rect.center() - face.size() / 2.0, face, hud.palette.text);
    response.clicked()
}
