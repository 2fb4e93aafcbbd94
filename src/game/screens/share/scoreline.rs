//! A result as a few lines for a chat. They give nothing away: no command is in them.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use crate::game::palette::FLAG;
use crate::game::platform::{self, ABILITIES};
use crate::game::profile::Locale;
use crate::game::ui::theme::TextKind;
use crate::game::ui::{Hud, callout, label, scores};
use crate::level::alias::Alias;
use crate::store::progress::Best;
use crate::text::{Phrase, say};

/// The most squares in the row.
const MOST_SQUARES: usize = 40;

/// Beside an `OpenLevel`, it makes the result the first thing that Share offers.
#[derive(Component, Clone)]
pub struct Scoreline {
    pub title: Phrase,
    pub best: Best,
    pub par: u32,
    /// For each command of the best run, whether it lost ground.
    pub slips: Vec<bool>,
    /// What the link opens.
    pub alias: Alias,
}

impl Scoreline {
    fn score(&self) -> Phrase {
        let score = say!("scoreline", count = self.best.score, par = self.par);
        if self.best.assisted { say!("two-parts", first = score, second = say!("assisted")) } else { score }
    }

    /// The squares are white and red, which differ in lightness too.
    pub fn text(&self, locale: &Locale) -> String {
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
        let mut lines =
            vec![locale.say(self.title.clone()), format!("{} {stars}", locale.say(self.score())), row];
        if ABILITIES.has_links {
            lines.push(platform::link(self.alias.to_string()));
        }
        lines.join("\n")
    }

    /// The same, drawn, since the game's font has no emoji.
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
