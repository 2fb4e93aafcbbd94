//! Counts the player's tries at a daily puzzle, for the result that they share.
//!
//! A try begins with the first command of a run, and with the first command after a win. Counting stops once the
//! puzzle is won at par.

use bevy::prelude::*;

use super::recognising::Daily;
use crate::game::board::ShownRun;
use crate::game::profile::{ChangeStored, Results, Stored};
use crate::game::shell::{LevelStarted, OpenLevel, Settle, Settling};
use crate::store::resume::Resume;

pub fn plugin(app: &mut App) {
    // This runs before `Settling::Follow`, in which a win is stored, so that the winning try is counted.
    app.add_observer(begin)
        .add_systems(Settle, (count.in_set(Settling::Pieces), store.in_set(Settling::Keep)));
}

/// The tries on a level's screen. Every level has this, since it may be some moments before a level that came by a
/// link is recognised as a daily puzzle.
#[derive(Component, Default)]
struct Tries {
    /// The length of the run when it last changed, or `None` until the screen has shown its run.
    commands: Option<u32>,
    /// True if the next command begins a try even though the run is not empty.
    has_won: bool,
    unstored: u32,
}

fn begin(on: On<LevelStarted>, mut commands: Commands) {
    commands.entity(on.screen).insert(Tries::default());
}

fn count(mut screens: Query<(&OpenLevel, &ShownRun, &mut Tries), Changed<ShownRun>>, results: Results) {
    for (open, run, mut tries) in &mut screens {
        let Some(before) = tries.commands.replace(run.count()) else { continue };
        // A run can be typed over one that has won, and then need be no longer than it.
        if run.count() > before || run.is_finished() {
            let is_at_par = results.best(&open.level, &open.key).is_some_and(|best| best.is_at_par());
            tries.unstored += u32::from((before == 0 || tries.has_won) && !is_at_par);
            tries.has_won = run.is_finished();
        }
    }
}

fn store(
    mut screens: Query<(&OpenLevel, &Daily, &mut Tries)>,
    resume: Res<Stored<Resume>>,
    mut commands: Commands,
) {
    for (open, daily, mut tries) in &mut screens {
        if daily.date.is_some() && tries.unstored > 0 {
            let key = open.key.clone();
            let earlier = resume.tries.get(&key).copied().unwrap_or(0);
            let total = earlier.saturating_add(std::mem::take(&mut tries.unstored));
            commands.change(move |resume: &mut Resume| {
                resume.tries.insert(key.clone(), total);
            });
        }
    }
}
