//! Where the player stands in Endless. It goes with each generated level, onto its screen and into its bookmark.

use bevy::prelude::*;

use crate::game::profile::{Bookmarking, KeepBookmark, Results};
use crate::game::shell::{Act, Do, OpenLevel, Role};
use crate::level::Level;
use crate::search::generate::{Difficulty, Rung};
use crate::store::resume::{Bookmark, Tally};

pub fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(add_to_the_bookmark);
}

/// The difficulty that the player chose, and how they have done before the present puzzle.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub start: Difficulty,
    pub tally: Tally,
}

#[derive(Clone, Debug)]
struct BeginRound(Round);

impl Act for BeginRound {}

impl Round {
    /// `None` if the bookmarked level did not come from Endless.
    pub fn of(bookmark: &Bookmark) -> Option<Self> {
        Some(Self { start: bookmark.endless?, tally: bookmark.tally })
    }

    pub fn rung(self) -> Rung {
        Rung::after(self.start, self.tally.at_par)
    }

    /// `level`, ready to be opened as the puzzle of this round.
    pub fn with(self, level: Level) -> OpenLevel {
        let mut open = OpenLevel::alone(level, Role::Played);
        open.on_start = Some(BeginRound(self).into());
        open
    }

    /// The round that follows this one, whose puzzle is `open`. A puzzle counts by its best result, so winning it
    /// twice counts once, and skipping it counts nothing.
    pub fn after(mut self, open: &OpenLevel, results: &Results) -> Self {
        if let Some(best) = results.best(&open.level, &open.key) {
            let is_at_par = best.is_at_par() && !best.assisted;
            self.tally.solved = self.tally.solved.saturating_add(1);
            self.tally.at_par = self.tally.at_par.saturating_add(is_at_par.into());
        }
        self
    }
}

/// A generated puzzle has no file, so it and the tally are stored as soon as it is opened.
fn begin(on: On<Do<BeginRound>>, mut commands: Commands) {
    commands.entity(on.screen).insert(on.action.0);
    commands.bookmark(on.screen);
}

fn add_to_the_bookmark(mut on: On<Bookmarking>, rounds: Query<&Round>) {
    if let Ok(round) = rounds.get(on.screen) {
        on.bookmark.endless = Some(round.start);
        on.bookmark.tally = round.tally;
    }
}
