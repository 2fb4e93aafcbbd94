//! The frame of every dialog, and the three that any feature may open: a question, a fault and long work.

use bevy::prelude::IntoScheduleConfigs;
use bevy::prelude::{App, Component, Entity, Name, Query, With};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align2, Color32, Frame, Key, Label, Modal, Stroke, TextFormat, Ui, vec2};

use super::buttons::Button;
use super::hud::{AddPanel, Hud, Panels};
use super::theme::{GAP, Type};
use super::widgets::scrolling;
use crate::game::shell::{BACK, Confirm, InSight, MAIN, Offers, Screen, Settle, Settling, Working};
use crate::level::ReadError;
use crate::text::{Phrase, printable, say};

pub fn plugin(app: &mut App) {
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
        let buttons = vec![cancel(), Button::new(MAIN).labelled(confirm.yes.clone())];
        panels.show(screen, |ui, hud| {
            hud.dialog(ui, say!("are-you-sure"), 420.0, buttons, |ui, hud| {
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

/// The width of a dialog that stands over the side panel, and leaves the board in sight.
pub const BESIDE_THE_BOARD: f32 = 274.0;

impl Hud<'_> {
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
        if let Some(help) = self.language.attribute(&cause, Some("help")) {
            self.text(ui, say!("how-to-mend", help = as_a_sentence(&help)), Type::Small, palette.text);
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
            scrolling().max_height(most).auto_shrink([false, true]).show(ui, |ui| {
                let pages = ui.input(|input| {
                    input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
                });
                contents(ui, self);
                ui.scroll_with_delta(vec2(0.0, pages * most * 0.8));
            });
            ui.add_space(GAP);
            self.buttons(ui, vec![buttons]);
        });
    }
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
