//! Describes each step: where it left the robot, what happened on the way, and why a command was refused.

use bevy::prelude::*;

use super::announcing::Speech;
use crate::game::board::{How, Moved, ShownRun};
use crate::game::shell::{Notices, Settle, Settling};
use crate::rules::{Board, Command, Goal, Pose, Puzzle, Refusal, State, Step};
use crate::text::{Phrase, machines, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, (update_bearings, (narrate, remark).chain()).in_set(Settling::Pieces));
}

/// A description of the robot's pose, what lies ahead of it and where the goal is. It is updated after every
/// move on a screen that has this component.
#[derive(Component, Default)]
pub struct Bearings(pub Option<Phrase>);

fn update_bearings(mut moves: MessageReader<Moved>, mut screens: Query<(&ShownRun, &mut Bearings)>) {
    for moved in moves.read() {
        if let Ok((run, mut bearings)) = screens.get_mut(moved.screen) {
            bearings.0 = Some(describe(run.puzzle(), moved.to));
        }
    }
}

fn describe(puzzle: &Puzzle, state: State) -> Phrase {
    let (board, layer) = (puzzle.board(), state.layer);
    let clear_ahead_of = |pose: Pose| {
        let ahead = std::iter::successors(Some(pose.cell), |cell| Some(cell.towards(pose.facing))).skip(1);
        ahead.take_while(|&cell| board.tile(cell).is_open(layer.is_flipped)).count()
    };
    let name = |goal: Goal| {
        let facing = goal.facing.map_or(say!("any-facing"), Phrase::from);
        say!("pose", row = goal.cell.row(), col = goal.cell.col(), facing = facing)
    };
    let (pose, clear, goal) = (state.pose, clear_ahead_of(state.pose), name(puzzle.goal()));
    let bearings = if let Some((twin, second)) = state.twin.zip(puzzle.goals().nth(1)) {
        let goals = say!("two-poses", first = goal, second = name(second));
        say!(
            "bearings-of-twins",
            pose = pose,
            clear = clear,
            twin = twin,
            twins_clear = clear_ahead_of(twin),
            goals = goals
        )
    } else if clear == 0 && board.tile(pose.ahead(1)).is_machine() {
        say!("bearings-at-a-gate", pose = pose, goal = goal)
    } else {
        say!("bearings", pose = pose, clear = clear, goal = goal)
    };
    match layer.parcels_left(board).count() {
        0 => bearings,
        count => say!("bearings-and-parcels", bearings = bearings, count = count),
    }
}

/// Tells a screen reader what a sighted player would see in the animation of each move.
fn narrate(mut moves: MessageReader<Moved>, runs: Query<&ShownRun>, mut speech: ResMut<Speech>) {
    for moved in moves.read() {
        let Ok(puzzle) = runs.get(moved.screen).map(|run| run.puzzle()) else { continue };
        let board = puzzle.board();
        match moved.how {
            How::Steered(step) | How::Redone(step) | How::Replayed(step) => {
                speech.say(step.command.into());
                for robot in puzzle.robots() {
                    let Ok(step) = step.of_robot(robot, board) else {
                        speech.say(say!("heard-held-back", robot = robot));
                        continue;
                    };
                    if step.ride(board).length > 0 {
                        speech.say(say!("heard-ride", count = step.ride(board).length));
                    }
                    if step.acted(board).is_some() {
                        speech.say(machines::announce(board.tile(step.to.pose.cell), step.to.pose.facing));
                    }
                }
            }
            How::Refused { command, refusal } => {
                if let Some(reason) = why_refused(command, refusal, moved.to, board) {
                    speech.say(reason);
                }
            }
            How::Undone { .. } | How::Rewound { .. } => speech.say(say!("heard-undo")),
            How::Placed => {}
        }
    }
}

/// Shows a notice when a move needs explaining: it was refused, crossed the goal, or ended on the goal
/// without winning.
fn remark(mut moves: MessageReader<Moved>, runs: Query<&ShownRun>, mut notices: ResMut<Notices>) {
    for moved in moves.read() {
        let Ok(run) = runs.get(moved.screen) else { continue };
        let remark = match moved.how {
            How::Steered(step) if crosses_the_goal(step, run.puzzle()) => Some(say!("drove-across")),
            How::Refused { command, refusal } => {
                why_refused(command, refusal, moved.to, run.puzzle().board())
            }
            How::Steered(_) | How::Redone(_) | How::Undone { .. } | How::Rewound { .. } => {
                why_not_won(moved.to, run.puzzle())
            }
            How::Replayed(_) | How::Placed => continue,
        };
        match remark {
            Some(remark) => notices.notify_until_next_move(remark),
            None => notices.remove_move_notices(),
        }
    }
}

/// If the robot is on the goal but has not won, says why: it faces the wrong way, or has parcels left to
/// collect.
fn why_not_won(state: State, puzzle: &Puzzle) -> Option<Phrase> {
    let mut wanted_facing = None;
    for goal in puzzle.goals() {
        let pose = state.poses().find(|pose| pose.cell == goal.cell)?;
        wanted_facing = wanted_facing.or(goal.facing.filter(|&facing| facing != pose.facing));
    }
    match (state.layer.parcels_left(puzzle.board()).count(), wanted_facing) {
        (0, Some(facing)) => Some(say!(
            "wrong-facing",
            facing = facing,
            arrow = ["↑", "→", "↓", "←"][facing.index()].to_owned()
        )),
        (0, _) => None,
        (count, _) => Some(say!("goal-waits", count = count)),
    }
}

/// True if the step drove over the goal without stopping there. That is no mistake while parcels remain or
/// for twins, so it is then false.
fn crosses_the_goal(step: Step, puzzle: &Puzzle) -> bool {
    let (board, goal) = (puzzle.board(), puzzle.goal().cell);
    let could_have_won = puzzle.robots().len() == 1 && step.from.layer.parcels_left(board).next().is_none();
    could_have_won && step.to.pose.cell != goal && step.entered(board).any(|cell| cell == goal)
}

/// Says why a command was refused, unless the run was already over.
fn why_refused(command: Command, refusal: Refusal, from: State, board: &Board) -> Option<Phrase> {
    Some(match refusal {
        Refusal::Collision(cell) => say!("refused-collision", command = command, cell = cell),
        Refusal::Blocked(_) | Refusal::TooHot(_) if from.twin.is_some() => {
            say!("refused-both", command = command)
        }
        Refusal::Blocked(blocked) => {
            let obstacle = from.pose.ahead(blocked.clear + 1);
            if !board.contains(obstacle) {
                say!("refused-edge", command = command)
            } else if board.tile(obstacle).is_machine() {
                say!("refused-gate", command = command)
            } else {
                say!("refused-wall", command = command)
            }
        }
        Refusal::TooHot(grate) if grate == from.pose.ahead(command.cells()) => {
            say!("refused-grate", command = command)
        }
        Refusal::TooHot(_) => say!("refused-ride", command = command),
        Refusal::Missing => say!("refused-missing", command = command),
        Refusal::Finished => return None,
    })
}
