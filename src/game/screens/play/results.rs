//! Storing a win, and opening the review of a run that is won or was typed.

use bevy::prelude::*;

use super::steering::Play;
use crate::game::board::{Actor, How, Motion, Moved, ShownRun};
use crate::game::profile::{Earn, Par, Results, UnstoredAttempt};
use crate::game::screens::coach::{self, RunSource};
use crate::game::shell::{Settle, Settling};
use crate::level::Answer;
use crate::store::progress::PAR_NOT_FOUND;

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, earn_and_review.in_set(Settling::Follow));
}

/// Stores a win at once, without waiting for the robot's animation or for par, and opens the review. The review's robot
/// takes over the animation from where this screen's robot has got to.
fn earn_and_review(
    screen: Single<(Entity, &Play, &ShownRun, &Actor, Option<&Par>), Changed<ShownRun>>,
    robots: Query<&Motion>,
    results: Results,
    mut moves: MessageWriter<Moved>,
    mut commands: Commands,
) {
    let (screen, play, run, actor, par) = *screen;
    if run.is_finished() {
        commands.earn(&results.levels, par.map_or(PAR_NOT_FOUND, |par| par.0), &Answer::from(&run.0));
        commands.entity(screen).insert(UnstoredAttempt { is_won: true });
    }
    if !run.is_finished() && !play.was_typed {
        return;
    }
    let source = if play.was_typed {
        RunSource::Typed
    } else {
        RunSource::Steered(robots.get(actor.0).cloned().unwrap_or_default())
    };
    moves.write(Moved::to_end_of(run, screen, How::Placed));
    coach::review(run.0.clone(), source, results.is_assisted(), &mut commands);
}
