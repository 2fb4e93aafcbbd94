//! [`Round`], the player's position in Endless. It is put on each generated puzzle's screen, and stored in
//! that puzzle's bookmark.

use bevy::prelude::*;

use crate::game::profile::{Bookmarking, KeepBookmark, Results};
use crate::game::shell::{Act, Do, OpenLevel, Role};
use crate::level::Level;
use crate::search::generate::{Difficulty, EndlessStage};
use crate::store::resume::{Bookmark, Tally};

pub fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(add_to_the_bookmark);
}

/// One puzzle's place in a series of Endless.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The difficulty that the player chose for the series.
    pub start: Difficulty,
    /// The wins before this round's puzzle.
    pub tally: Tally,
}

/// Puts the round on the screen that is starting its puzzle.
#[derive(Clone, Debug)]
struct BeginRound(Round);

impl Act for BeginRound {}

impl Round {
    /// The round that is stored in `bookmark`, or `None` if the bookmarked level did not come from Endless.
    pub fn of(bookmark: &Bookmark) -> Option<Self> {
        Some(Self { start: bookmark.endless?, tally: bookmark.tally })
    }

    /// How hard this round's puzzle is.
    pub fn stage(self) -> EndlessStage {
        EndlessStage::after(self.start, self.tally.at_par)
    }

    /// Makes `level` the puzzle of this round. Any screen that starts the returned level gets the round as a
    /// component.
    pub fn with(self, level: Level) -> OpenLevel {
        let mut open = OpenLevel::alone(level, Role::Played);
        open.on_start = Some(BeginRound(self).into());
        open
    }

    /// The round that follows this one, given that `open` is this round's puzzle. The tally counts the
    /// puzzle's best result, so winning it twice counts once, and skipping it counts nothing.
    pub fn after(mut self, open: &OpenLevel, results: &Results) -> Self {
        if let Some(best) = results.best(&open.level, &open.key) {
            let is_at_par = best.is_at_par() && !best.assisted;
            self.tally.solved = self.tally.solved.saturating_add(1);
            self.tally.at_par = self.tally.at_par.saturating_add(is_at_par.into());
        }
        self
    }
}

/// Bookmarks the puzzle as soon as it opens. A generated puzzle has no file, so it and the tally would
/// otherwise be lost if the window closed before the first move.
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
