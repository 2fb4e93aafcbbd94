//! Sentences in which the parts between backticks are code.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Color32, FontId, Label, TextFormat, Ui};

use crate::game::ui::hud::Hud;
use crate::text::Phrase;

pub fn job(words: &str, font: FontId, colour: Color32, behind_code: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    let plain = TextFormat { valign: Align::Center, ..TextFormat::simple(font.clone(), colour) };
    let code =
        TextFormat { font_id: FontId::monospace(font.size * 0.92), background: behind_code, ..plain.clone() };
    for (part, format) in words.split('`').zip([plain, code].into_iter().cycle()) {
        job.append(part, 0.0, format);
    }
    job
}

/// Adds `words` to `ui`, and has a screen reader say them when they first appear.
pub fn show(ui: &mut Ui, hud: &mut Hud, words: Phrase, font: FontId) {
    let job = job(&hud.say(words), font, hud.palette.text, hud.palette.button);
    hud.announce(job.text.clone().into());
    ui.add(Label::new(job).wrap());
}
