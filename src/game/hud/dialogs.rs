//! Dialogs, and what they hold: text fields and faults.

use bevy_egui::egui::text::{CCursor, CCursorRange, LayoutJob};
use bevy_egui::egui::{
    Align2, Color32, Event, Frame, Id, Key, Label, Margin, Modal, Stroke, TextEdit, TextFormat, Ui, vec2,
};

use super::Hud;
use super::buttons::Button;
use super::theme::{GAP, Type};
use super::widgets::{rich, scrolling};
use crate::game::action::{Action, Field};
use crate::level::ReadError;
use crate::text::{Phrase, printable, say};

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
        if let Some(help) = self.cx.profile.language.attribute(&cause, Some("help")) {
            self.text(ui, say!("how-to-mend", help = as_a_sentence(&help)), Type::Small, palette.text);
        }
    }

    /// A labelled text field. With `takes_focus`, it has the keyboard when its dialog opens.
    pub fn field(&mut self, ui: &mut Ui, field: Field, label: Phrase, text: &str, takes_focus: bool) {
        let label = ui.label(rich(self.say(label).to_uppercase(), Type::Label, self.palette.muted));
        // Only a draft from before the limits can be longer.
        let text = &text.chars().take(field.limit()).collect::<String>();
        let mut edited = text.to_owned();
        let id = ui.id().with(field);
        // Laying out megabytes would take gigabytes, so the screen gets such a paste unseen.
        if ui.memory(|memory| memory.has_focus(id))
            && let Some(pasted) = ui.input_mut(|input| take_long_paste(&mut input.events, field.limit()))
        {
            self.act(Action::Type(field, format!("{text}{pasted}")));
        }
        let edit = if field == Field::Commands {
            TextEdit::multiline(&mut edited).desired_rows(3)
        } else {
            ui.input_mut(|input| input.events.iter_mut().for_each(keep_to_one_line));
            TextEdit::singleline(&mut edited)
        };
        // Enter is the dialog's main button.
        let edit = edit.id(id).return_key(None).desired_width(f32::INFINITY).margin(Margin::symmetric(10, 8));
        let response = ui.add(edit).labelled_by(label.id);
        // A click on a blank part of the dialog takes the keyboard away, and the field that had it takes it back.
        let last_used = Id::new(("field last used", self.session.visit()));
        let is_unattended = ui.memory(|memory| memory.focused().is_none());
        match ui.data(|data| data.get_temp::<Field>(last_used)) {
            Some(last) if last == field && is_unattended => response.request_focus(),
            None if takes_focus => {
                response.request_focus();
                // A name that is only a suggestion is replaced by typing.
                if field != Field::Commands {
                    select_all(ui, id, text);
                }
            }
            Some(_) | None => {}
        }
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(last_used, field));
        }
        if edited != *text {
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

fn select_all(ui: &Ui, field: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    let whole = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(whole));
    state.store(ui.ctx(), field);
}

/// Takes from `events` a text of more than `limit` characters.
fn take_long_paste(events: &mut [Event], limit: usize) -> Option<String> {
    events.iter_mut().find_map(|event| match event {
        Event::Text(text) | Event::Paste(text) if text.chars().nth(limit).is_some() => {
            Some(std::mem::take(text))
        }
        _ => None,
    })
}

/// Makes spaces of the line breaks and tabs in what is pasted, which on the desktop arrives as typing.
fn keep_to_one_line(event: &mut Event) {
    if let Event::Text(text) | Event::Paste(text) = event {
        *text = text.trim_end_matches(['\r', '\n']).replace("\r\n", " ").replace(['\r', '\n', '\t'], " ");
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
