//! A player's result as a few lines to paste into a chat. The lines contain no commands, so they do not give
//! the solution away.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::links::Links;
use crate::game::palette::FLAG;
use crate::game::ui::theme::TextKind;
use crate::game::ui::{Hud, callout, label, scores};
use crate::level::alias::Alias;
use crate::store::progress::Best;
use crate::text::{Phrase, say};

/// The most squares in the row, which has one square for each command.
const MOST_SQUARES: usize = 40;

/// A result that can be shared. If the screen with the `OpenLevel` has this component, copying the result is
/// the main button of the Share dialog.
#[derive(Component, Clone)]
pub struct ShareableResult {
    pub title: Phrase,
    pub best: Best,
    pub par: u32,
    /// For each command of the best run, true if it was a slip: a command that was not on a shortest way to
    /// the goal.
    pub slips: Vec<bool>,
    /// How many runs the player began, or `None` for a result from before those were counted.
    pub tries: Option<u32>,
    /// The name of the level, such as a daily puzzle's date, from which the link is made.
    pub alias: Alias,
}

impl ShareableResult {
    fn score(&self) -> Phrase {
        let mut score = say!("scoreline", count = self.best.score, par = self.par);
        if let Some(tries) = self.tries {
            score = say!("two-parts", first = score, second = say!("tries", count = tries));
        }
        if self.best.assisted { say!("two-parts", first = score, second = say!("assisted")) } else { score }
    }

    /// The lines to copy: the title, the score, the row of squares, and a link to the level. A slip is
    /// a red square and any other command is a white one, which colour-blind readers can tell apart by
    /// lightness.
    pub fn text(&self, links: &Links) -> String {
        let locale = &links.locale;
        let stars = "⭐".repeat(self.best.star_count().into());
        let mut row: String = self
            .slips
            .iter()
            .take(MOST_SQUARES)
            .map(|&is_a_slip| if is_a_slip { '🟥' } else { '⬜' })
            .collect();
        if self.slips.len() > MOST_SQUARES {
            row.push('…');
        }
        let score = format!("{} {stars}", locale.say(self.score()));
        [locale.say(self.title.clone()), score, row, links.to_alias(self.alias)].join("\n")
    }

    /// Shows what [`Self::text`] will copy. The stars and squares are drawn, since the game's font has no
    /// emoji.
    pub fn preview(&self, ui: &mut Ui, hud: &mut Hud) {
        callout::show(ui, hud, hud.palette.par, |ui, hud| {
            label::show(ui, hud, self.title.clone(), TextKind::Strong, hud.palette.text);
            scores::result(ui, hud, self.best.stars.unwrap_or_default(), self.score(), false);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
                for &is_a_slip in self.slips.iter().take(MOST_SQUARES) {
                    let (_, square) = ui.allocate_space(vec2(18.0, 18.0));
                    let fill = if is_a_slip { FLAG } else { hud.palette.tile };
                    ui.painter().rect(square, 4, fill, (1.0, hud.palette.line), egui::StrokeKind::Inside);
                }
            });
        });
    }
}
