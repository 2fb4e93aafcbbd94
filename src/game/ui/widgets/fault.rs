//! Shows why a file or a code could not be read.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Frame, Label, TextFormat, Ui};

use super::label;
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::TextKind;
use crate::level::ReadError;
use crate::text::{Phrase, printable, say};

/// Shows a fault in full: its cause, its file and position, the faulty line with the place highlighted, and
/// how to fix it.
pub fn show(ui: &mut Ui, hud: &mut Hud, error: &ReadError) {
    let (cause, palette) = (Phrase::from(error.fault()), hud.palette);
    label::show(ui, hud, as_a_sentence(&hud.say(cause.clone())), TextKind::Strong, palette.loss);
    hud.announce(cause.clone());
    label::small(ui, hud, place_of(error));
    if let Some(place) = error.place() {
        let plain = TextFormat::simple(TextKind::Body.font(), palette.text);
        let marked = TextFormat { background: palette.loss, color: palette.ground, ..plain.clone() };
        let (line, mark) = (&place.excerpt, place.mark.clone());
        let shown = |part: &str| printable(&part.replace('\t', " "));
        let mut job = LayoutJob::default();
        job.append(shown(&line[..mark.start]).trim_start(), 0.0, plain.clone());
        job.append(&if mark.is_empty() { "  ".to_owned() } else { shown(&line[mark.clone()]) }, 0.0, marked);
        job.append(&shown(&line[mark.end..]), 0.0, plain);
        Frame::new().fill(palette.button).corner_radius(6).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(job).wrap());
        });
    }
    if let Some(help) = hud.language.attribute(&cause, Some("help")) {
        label::show(ui, hud, say!("how-to-mend", help = as_a_sentence(&help)), TextKind::Small, palette.text);
    }
}

/// Shows a fault in two paragraphs: its cause and how to fix it, and then its position, with the text that
/// comes before it on its line.
pub fn show_briefly(ui: &mut Ui, hud: &mut Hud, error: &ReadError) {
    let cause = Phrase::from(error.fault());
    let mut sentences = vec![as_a_sentence(&hud.say(cause.clone()))];
    sentences.extend(hud.language.attribute(&cause, Some("help")).map(|help| as_a_sentence(&help)));
    label::body(ui, hud, sentences.join(". "));
    ui.add_space(-4.0);
    let before = error.place().map_or("", |place| place.excerpt[..place.mark.start].trim());
    if before.is_empty() {
        label::small(ui, hud, place_of(error));
    } else {
        label::small(ui, hud, say!("place-after-words", place = place_of(error), words = printable(before)));
    }
}

fn place_of(error: &ReadError) -> Phrase {
    let file = error.origin().to_owned();
    match error.position() {
        Some((line, column)) => say!("fault-place", file = file, line = line, column = column),
        None => file.into(),
    }
}

/// Adapts a message that was written for a terminal: capitalises it, and turns its backticks into quotation
/// marks.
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
