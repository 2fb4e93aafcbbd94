//! Shows on the board what the tutorial's tip is about. For a machine, a faint robot drives onto one and is acted on
//! by it, as the real rules say. For the goal there is a ring.

use bevy::prelude::*;

use super::topics::Topic;
use super::tutorial::Tutorial;
use crate::game::board::{Demonstration, Outline, Redraw, ShownRun, Tone};
use crate::game::shell::Phase;
use crate::picture::Movement;
use crate::rules::{
    Cell, Command, CommandSet, Facing, MAX_SIDE, Machine, Pose, Run, State, Step, Tile, step,
};

/// How many machines of a kind are looked at, nearest to the robot first, for one that can be driven onto.
const MOST_TRIED: usize = 64;
/// The most cells of a ride that are shown. Where a longer one ends is for the player to find.
const RIDE_SHOWN: u32 = 3;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Tutorial, Demonstrated>()
        .add_systems(Update, draw.in_set(Phase::Describe));
}

/// The topic that the board is showing, and the length of the run when it began to.
#[derive(Component, Default, PartialEq)]
struct Demonstrated(Option<(Topic, u32)>);

/// Marks the faint robot.
#[derive(Component, Default)]
struct DemonstratingRobot;

/// Marks the ring round the thing that the tip is about.
#[derive(Component, Default)]
struct TopicOutline;

/// The machines of the same kind as `kind` that are nearest to the robot.
fn nearest(kind: Tile, run: &Run) -> Vec<Cell> {
    let (board, layer) = (run.puzzle().board(), run.state().layer);
    let forms: Vec<Tile> = kind.forms().collect();
    let (robot, mut cells) = (run.pose().cell, Vec::new());
    // A large board can have a million machines, so the look widens only until it finds some.
    for reach in [32, 256, MAX_SIDE] {
        let around = |middle: usize, count: usize| middle.saturating_sub(reach)..count.min(middle + reach);
        for y in around(robot.y(), board.rows()) {
            let row = around(robot.x(), board.cols()).map(|x| Cell::at(x, y));
            cells.extend(row.filter(|&cell| forms.contains(&layer.tile(board, cell))));
        }
        if !cells.is_empty() {
            break;
        }
    }
    cells.sort_by_key(|&cell| cell.distance(robot));
    cells.truncate(MOST_TRIED);
    cells
}

/// A Go from a neighbouring cell that stops on the machine at `cell`, or crosses it if it cannot be stopped on. Of
/// several, one that does not begin under the real robot is preferred.
fn step_onto(cell: Cell, run: &Run) -> Option<Step> {
    let puzzle = run.puzzle().clone().with_commands(CommandSet::ALL);
    let command =
        if puzzle.board().tile(cell).machine() == Some(Machine::Grate) { Command::Go2 } else { Command::Go1 };
    let mut steps = Vec::new();
    for facing in Facing::ALL {
        let pose = Pose { cell: cell.towards(facing.opposite()), facing };
        if puzzle.board().tile(pose.cell) == Tile::Floor
            && let Ok(step) = step(&puzzle, State::alone(pose, run.state().layer), command)
            // A step that goes on to a switch or a parcel would show two machines at once.
            && (step.to.layer == step.from.layer || step.to.pose.cell == cell)
        {
            steps.push(step);
        }
    }
    steps.into_iter().min_by_key(|step| step.from.pose.cell == run.pose().cell)
}

/// The machine to demonstrate, and the step that does so if there is one. A belt that goes nowhere would show
/// nothing, so the longest ride is taken.
fn choose(kind: Tile, run: &Run) -> Option<(Cell, Option<Step>)> {
    let cells = nearest(kind, run);
    let steps = cells.iter().filter_map(|&cell| Some((cell, step_onto(cell, run)?)));
    let longest = steps
        .min_by_key(|(_, step)| std::cmp::Reverse(step.ride(run.puzzle().board()).length.min(RIDE_SHOWN)));
    match longest {
        Some((cell, step)) => Some((cell, Some(step))),
        None => Some((*cells.first()?, None)),
    }
}

fn draw(mut screens: Query<(Entity, &Tutorial, &ShownRun, &mut Demonstrated)>, mut commands: Commands) {
    for (screen, tutorial, run, mut demonstrated) in &mut screens {
        let before = demonstrated.0;
        if !demonstrated.set_if_neq(Demonstrated(tutorial.tip.map(|topic| (topic, run.count())))) {
            continue;
        }
        let (cell, step) = match tutorial.tip {
            Some(Topic::Machine(kind)) => choose(kind, run).unzip(),
            Some(Topic::Aim) => (Some(run.puzzle().goal().cell), None),
            Some(Topic::Arrow) => {
                (run.puzzle().goals().find(|goal| goal.facing.is_some()).map(|goal| goal.cell), None)
            }
            Some(
                Topic::Go
                | Topic::Turn
                | Topic::Undo
                | Topic::Hint
                | Topic::Par
                | Topic::Broken
                | Topic::Twins
                | Topic::HeldBack,
            )
            | None => (None, None),
        };
        // The faint robot leaves as soon as the player moves the real one. It works no switch in the middle of a
        // run, when moving gates would mislead.
        let is_new = before.is_none_or(|(topic, _)| Some(topic) != tutorial.tip);
        let would_mislead = tutorial.tip == Some(Topic::Machine(Tile::Switch)) && run.count() > 0;
        let step = if is_new && !would_mislead { step.flatten() } else { None };
        let movement =
            step.map(|step| Movement::of(step, run.puzzle().board()).with_ride_cut_to(RIDE_SHOWN as usize));
        commands
            .entity(screen)
            .redraw::<TopicOutline, _>(cell.map(|cell| Outline::cell(cell, Tone::Attention)))
            .redraw::<DemonstratingRobot, _>(movement.map(Demonstration::piece));
    }
}
