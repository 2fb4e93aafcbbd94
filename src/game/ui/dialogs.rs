//! The frame of every dialog, and the three that any feature may open: a question, a fault and long work.

use bevy::prelude::IntoScheduleConfigs;
use bevy::prelude::{App, Commands, Component, Entity, Name, On, Query, With};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align2, Color32, Frame, Id, Key, Label, Modal, Shadow, Stroke, TextFormat, Ui, vec2};

use super::buttons::Button;
use super::hud::{AddPanel, Hud, Panels};
use super::icons;
use super::room::Shape;
use super::theme::{GAP, TARGET, Type};
use super::widgets::scrolling;
use crate::game::shell::{
    Act, BACK, Confirm, Do, InSight, MAIN, Navigate, Offers, Screen, Settle, Settling, Working,
};
use crate::level::ReadError;
use crate::text::{Phrase, printable, say};

pub fn plugin(app: &mut App) {
    app.add_observer(|on: On<Do<ShowFault>>, mut commands: Commands| {
        commands.open(Faulty(on.action.0.clone()));
    });
    app.add_systems(Settle, close_faults_by_enter.in_set(Settling::Offer)).add_dialog((
        show_work,
        show_faults,
        show_questions,
    ));
}

pub fn cancel() -> Button {
    Button::new(BACK).labelled(say!("cancel"))
}

pub fn close() -> Button {
    Button::new(BACK).labelled(say!("close"))
}

/// Why something could not be opened.
#[derive(Component)]
#[require(Screen::Dialog, Name::new("Faulty"))]
pub struct Faulty(pub ReadError);

/// Opens a [`Faulty`].
#[derive(Clone, Debug)]
pub struct ShowFault(pub ReadError);

impl Act for ShowFault {}

fn close_faults_by_enter(mut dialogs: Query<&mut Offers, With<Faulty>>) {
    for mut offers in &mut dialogs {
        offers.main = Some(BACK);
    }
}

fn show_faults(dialogs: Query<(Entity, &Faulty), With<InSight>>, mut panels: Panels) {
    for (screen, Faulty(error)) in &dialogs {
        panels.show(screen, |ui, hud| {
            hud.dialog(ui, say!("cannot-open"), 540.0, vec![close()], |ui, hud| hud.fault(ui, error));
        });
    }
}

fn show_questions(dialogs: Query<(Entity, &Confirm), With<InSight>>, mut panels: Panels) {
    for (screen, confirm) in &dialogs {
        let buttons = vec![
            Button::new(BACK).labelled(confirm.no.clone()),
            Button::new(MAIN).labelled(confirm.yes.clone()),
        ];
        panels.show(screen, |ui, hud| {
            hud.dialog(ui, say!("are-you-sure"), 420.0, buttons, |ui, hud| {
                hud.announce(confirm.question.clone());
                hud.body(ui, confirm.question.clone());
            });
        });
    }
}

fn show_work(dialogs: Query<(Entity, &Working), With<InSight>>, mut panels: Panels) {
    for (screen, working) in dialogs.iter().filter(|(_, working)| working.is_seen()) {
        panels.show(screen, |ui, hud| {
            hud.dialog(ui, working.label.clone(), 360.0, vec![cancel()], |ui, hud| {
                hud.meter(ui, working.progress(), working.label.clone());
            });
        });
    }
}

/// The width of a dialog that stands in a corner, and leaves the board in sight.
pub const BESIDE_THE_BOARD: f32 = 274.0;

impl Hud<'_> {
    /// A fault's cause, its place, its line with the place marked, and how to mend it.
    pub fn fault(&mut self, ui: &mut Ui, error: &ReadError) {
        let (cause, palette) = (Phrase::from(error.fault()), self.palette);
        self.text(ui, as_a_sentence(&self.say(cause.clone())), Type::Strong, palette.loss);
        self.announce(cause.clone());
        self.small(ui, place_of(error));
        if let Some(place) = error.place() {
            let plain = TextFormat::simple(Type::Body.font(), palette.text);
            let marked = TextFormat { background: palette.loss, color: palette.ground, ..plain.clone() };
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
            Frame::new().fill(palette.button).corner_radius(6).inner_margin(8).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.add(Label::new(job).wrap());
            });
        }
        if let Some(help) = self.language.attribute(&cause, Some("help")) {
            self.text(ui, say!("how-to-mend", help = as_a_sentence(&help)), Type::Small, palette.text);
        }
    }

    /// A fault's cause and how to mend it, then its place, with the words that stand before it on its line.
    pub fn fault_in_brief(&mut self, ui: &mut Ui, error: &ReadError) {
        let cause = Phrase::from(error.fault());
        let mut sentences = vec![as_a_sentence(&self.say(cause.clone()))];
        sentences.extend(self.language.attribute(&cause, Some("help")).map(|help| as_a_sentence(&help)));
        self.body(ui, sentences.join(". "));
        ui.add_space(-4.0);
        let before = error.place().map_or("", |place| place.excerpt[..place.mark.start].trim());
        if before.is_empty() {
            self.small(ui, place_of(error));
        } else {
            self.small(ui, say!("place-after-words", place = place_of(error), words = printable(before)));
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
        let corner =
            if window.width() < window.height() { Align2::CENTER_BOTTOM } else { Align2::RIGHT_BOTTOM };
        let anchor = if width == BESIDE_THE_BOARD { corner } else { Align2::CENTER_CENTER };
        let margin = if Shape::is_a_phone(window) { 14 } else { 24 };
        let id = ui.id().with(self.say(title.clone()));
        self.announce(title.clone());
        self.modal(ui, id, anchor, margin, width, |ui, hud| {
            hud.text(ui, title, Type::Title, hud.palette.text);
            let around = 2.0 * f32::from(margin) + if Shape::is_a_phone(window) { 120.0 } else { 160.0 };
            paged(ui, window.height() - around, |ui| contents(ui, hud));
            ui.add_space(GAP);
            hud.buttons(ui, vec![buttons]);
        });
    }

    /// A list of choices at a side of the window. A press outside it closes it.
    pub fn sheet(
        &mut self,
        ui: &mut Ui,
        title: Phrase,
        anchor: Align2,
        width: f32,
        contents: impl FnOnce(&mut Ui, &mut Hud),
    ) {
        let most = ui.max_rect().height() - 52.0 - TARGET;
        let id = ui.id().with(("sheet", self.visit));
        self.announce(title.clone());
        let is_dismissed = self.modal(ui, id, anchor, 10, width, |ui, hud| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
            let title = hud.wrapped(ui, title, Type::Title, hud.palette.text, row.width() - TARGET - 24.0, 1);
            hud.put(ui, row.with_max_x(row.left() + title.size().x + 24.0), title);
            paged(ui, most, |ui| contents(ui, hud));
            // After the choices, so that the first of them takes the focus first.
            hud.disc(ui, &close().icon(icons::X), row.with_min_x(row.right() - TARGET));
        });
        if is_dismissed {
            self.act(BACK);
        }
    }

    /// Returns whether it was clicked outside.
    fn modal(
        &mut self,
        ui: &Ui,
        id: Id,
        anchor: Align2,
        margin: i8,
        width: f32,
        contents: impl FnOnce(&mut Ui, &mut Hud),
    ) -> bool {
        let (window, palette) = (ui.max_rect(), self.colours.on_card);
        let shadow = Shadow { offset: [0, 6], blur: 0, spread: 0, color: Color32::from_black_alpha(60) };
        let frame = Frame::new().fill(palette.ground).stroke(Stroke::new(1.5, palette.edge)).shadow(shadow);
        let modal = Modal::new(id)
            .area(Modal::default_area(id).anchor(anchor, anchor.to_sign() * -12.0))
            .frame(frame.corner_radius(22).inner_margin(margin))
            .backdrop_color(Color32::from_black_alpha(if anchor == Align2::CENTER_CENTER {
                140
            } else {
                60
            }));
        let shown = modal.show(ui.ctx(), |ui| {
            ui.set_width(width.min(window.width() - 2.0 * f32::from(margin) - 28.0));
            ui.set_max_height(window.height());
            self.in_palette(palette, |hud| contents(ui, hud));
        });
        shown.backdrop_response.clicked()
    }
}

fn place_of(error: &ReadError) -> Phrase {
    let file = error.origin().to_owned();
    match error.position() {
        Some((line, column)) => say!("fault-place", file = file, line = line, column = column),
        None => file.into(),
    }
}

/// Contents of at most some height, which scroll by the page keys too.
fn paged(ui: &mut Ui, most: f32, contents: impl FnOnce(&mut Ui)) {
    scrolling().max_height(most).auto_shrink([false, true]).show(ui, |ui| {
        let pages =
            ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
        contents(ui);
        ui.scroll_with_delta(vec2(0.0, pages * most * 0.8));
    });
}

/// A message that was written for a terminal, with a capital and with quotes for its backticks.
fn as_a_sentence(message: &str) -> String {
    let mut sentence = String::new();
    let mut is_in_quotes = false;
    for character in message.chars() {
        if character == '`' {
            sentence.push(if is_in_quotes { '”' } else { '“' });
            is_in_quotes = !is_in_quotes;
        } else if sentence.is_empty() {
            sentence.extend(character.to_uppercase());
        } else {
            sentence.push(character);
        }
    }
    sentence
}
