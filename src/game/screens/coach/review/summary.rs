//! The parts that both forms of the review show: the card of a win, and the full review.

use bevy_egui::egui::Ui;

use super::screen::Review;
use crate::game::profile::Help;
use crate::game::shell::{BACK, NEXT};
use crate::game::ui::{Button, Hud, Tape, TapeEntries, callout};
use crate::rules::Run;
use crate::search::review::Loss;
use crate::text::{Phrase, say};

/// The run's commands as a tape, with the slips marked.
pub fn tape<'a>(review: &'a Review, run: &'a Run, help: &Help) -> Tape<'a> {
    Tape {
        entries: TapeEntries::Commands(run),
        par: help.visible_par(review.par),
        slips: review.shown_slips(),
        shows_better: review.shows_better,
        ..Tape::default()
    }
}

/// The review's main button, which leads to the next level after a win, or else back.
pub fn main_button(review: &Review, hud: &Hud) -> Button {
    if review.is_won() && hud.offers(NEXT) {
        return Button::new(NEXT).labelled(
            hud.next_override.map_or(say!("next-level"), |next_override| next_override.label.clone()),
        );
    }
    let label = if review.is_won() && review.shows_timeline {
        "do-back"
    } else if review.is_won() {
        if hud.is_played() { "more-puzzles" } else { "back-to-editor" }
    } else if review.is_own {
        "play-on"
    } else if hud.is_played() {
        "play-it-yourself"
    } else {
        "do-back"
    };
    Button::new(BACK).labelled(say!(label))
}

/// Shows whichever of these apply: the command that stranded the robot, and the player's progress.
pub fn remarks(review: &Review, ui: &mut Ui, hud: &mut Hud) {
    if let Some(slip) = review.shown_slips().last().filter(|slip| slip.loss == Loss::Stranded) {
        callout::sentence(ui, hud, hud.palette.loss, say!("stranded-by", number = slip.index + 1));
    }
    if let Some(progress_remark) = progress_remark(review, hud) {
        callout::sentence(ui, hud, hud.palette.par, progress_remark);
    }
}

/// After a win, the sentence about the player's progress in the chapter, in Endless or in the daily streak.
pub fn progress_remark(review: &Review, hud: &Hud) -> Option<Phrase> {
    if review.is_won() { hud.next_override?.remark.clone() } else { None }
}
