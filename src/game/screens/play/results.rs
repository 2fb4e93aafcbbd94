//! What is kept of a run: a win at once, and an unfinished run when the robot rests.

use bevy::prelude::*;

use super::attempt::Attempt;
use super::steering::Unstored;
use crate::game::board::{Actor, How, Motion, Moved, ShownRun};
use crate::game::profile::{Change, Earn, Par, Results};
use crate::game::screens::coach::{self, Arrival};
use crate::game::shell::{OpenLevel, Settle, Settling, Store};
use crate::store::progress::Outcome;
use crate::store::resume::Resume;

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, earn_and_review.in_set(Settling::Follow)).add_systems(Store, bookmark);
}

/// A win is stored before anything is drawn. The review's robot finishes the drive.
fn earn_and_review(
    screen: Single<(Entity, &Attempt, &ShownRun, &Actor, Option<&Par>), Changed<ShownRun>>,
    robots: Query<&Motion>,
    results: Results,
    mut moves: MessageWriter<Moved>,
    mut commands: Commands,
) {
    let (screen, attempt, run, actor, par) = *screen;
    if run.is_finished()
        && let Some(&Par(par)) = par
    {
        commands.earn(&results.levels, par, Outcome::of_run(run));
        commands.entity(screen).insert(Unstored);
    }
    if !run.is_finished() && !attempt.was_typed {
        return;
    }
    let arrival = if attempt.was_typed {
        Arrival::Typed
    } else {
        Arrival::Steered(robots.get(actor.0).cloned().unwrap_or_default())
    };
    moves.write(Moved::to_end_of(run, screen, How::Placed));
    coach::review(run.0.clone(), arrival, results.is_assisted(), &mut commands);
}

fn bookmark(screens: Query<(Entity, &OpenLevel, &ShownRun), With<Unstored>>, mut commands: Commands) {
    for (screen, open, run) in &screens {
        commands.entity(screen).remove::<Unstored>();
        if !open.is_played() {
            continue;
        }
        let bookmark = open.bookmark(run.is_finished());
        let (key, run) = (open.key.clone(), run.0.clone());
        commands.change(move |resume: &mut Resume| {
            resume.mark(bookmark.clone());
            resume.keep(&key, &run);
        });
    }
}
