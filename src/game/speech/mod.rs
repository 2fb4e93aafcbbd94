//! The game in words: what each step has led to, and what a screen reader is told.

use bevy::prelude::*;

use super::board::{How, Moved, ShownRun};
use super::platform::Announcement;
use super::shell::{Notices, Settle, Settling};
use super::ui::{Laying, Layout, Output};
use crate::rules::{Pose, Puzzle};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, (take_bearings, remark_on_crossing_the_goal).in_set(Settling::Pieces))
        .add_systems(Layout, announce.in_set(Laying::Finish));
}

/// The robot's pose and what lies ahead of it, for a screen that wants them kept up to date.
#[derive(Component, Default)]
pub struct Bearings(pub Option<Phrase>);

fn take_bearings(mut moves: MessageReader<Moved>, mut screens: Query<(&ShownRun, &mut Bearings)>) {
    for moved in moves.read() {
        if let Ok((run, mut bearings)) = screens.get_mut(moved.screen) {
            bearings.0 = Some(describe(run.puzzle(), moved.to));
        }
    }
}

fn describe(puzzle: &Puzzle, pose: Pose) -> Phrase {
    let ahead = std::iter::successors(Some(pose.cell), |&cell| puzzle.board().next(cell, pose.facing));
    let goal = puzzle.goal();
    let facing = goal.facing.map_or(say!("any-facing"), Phrase::from);
    let goal = say!("pose", row = goal.cell.row(), col = goal.cell.col(), facing = facing);
    say!("bearings", pose = pose, clear = ahead.count() - 1, goal = goal)
}

fn remark_on_crossing_the_goal(
    mut moves: MessageReader<Moved>,
    runs: Query<&ShownRun>,
    mut notices: ResMut<Notices>,
) {
    for moved in moves.read() {
        if let How::Steered(step) = moved.how
            && let Ok(run) = runs.get(moved.screen)
        {
            let goal = run.puzzle().goal().cell;
            if moved.to.cell != goal && step.entered().any(|cell| cell == goal) {
                notices.notify(say!("drove-across"));
            }
        }
    }
}

fn announce(output: Res<Output>, mut announcement: ResMut<Announcement>) {
    announcement.set_if_neq(Announcement(output.spoken.join("\n")));
}
