//! A cursor that a player moves over the board to hear what is there, a cell or a row at a time. It returns
//! to the robot after every move.

use bevy::prelude::*;

use super::announcing::Speech;
use super::steps::Bearings;
use crate::game::board::{Moved, Outline, Redraw, ShownRun, Tone};
use crate::game::shell::{Act, Do, InSight, Notices, Offers, Settle, Settling, Verb};
use crate::rules::{Cell, Facing, Run};
use crate::text::{Phrase, machines, say};

pub const READ_UP: Verb = Verb::new("do-read-up", "I").repeating();
pub const READ_LEFT: Verb = Verb::new("do-read-left", "J").repeating();
pub const READ_DOWN: Verb = Verb::new("do-read-down", "K").repeating();
pub const READ_RIGHT: Verb = Verb::new("do-read-right", "L").repeating();
pub const READ_ROW: Verb = Verb::new("do-read-row", "U");
pub const READ_ROBOT: Verb = Verb::new("do-read-robot", "P");

/// The most runs of identical cells that are read out for one row. On a board with more columns than this,
/// reading begins at the cursor and not at the left edge.
const MOST_STRETCHES: usize = 40;

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, (remove_on_a_move.in_set(Settling::Pieces), offer.in_set(Settling::Offer)))
        .add_observer(read);
}

/// The cell that the cursor is on. A screen has this only once the cursor has been used since the last move.
#[derive(Component)]
struct ReadingCursor(Cell);

/// Marks the outline that shows the cursor.
#[derive(Component, Default)]
struct CursorOutline;

#[derive(Clone, Debug)]
enum Read {
    Towards(Facing),
    Row,
    Robot,
}

impl Act for Read {}

fn offer(mut offers: Single<&mut Offers, (With<Bearings>, With<InSight>)>) {
    for (verb, way) in [READ_UP, READ_RIGHT, READ_DOWN, READ_LEFT].into_iter().zip(Facing::ALL) {
        offers.add(verb, Read::Towards(way));
    }
    offers.add(READ_ROW, Read::Row);
    offers.add(READ_ROBOT, Read::Robot);
}

fn remove_on_a_move(
    mut moves: MessageReader<Moved>,
    cursors: Query<(), With<ReadingCursor>>,
    mut commands: Commands,
) {
    for moved in moves.read().filter(|moved| cursors.contains(moved.screen)) {
        commands.entity(moved.screen).remove::<ReadingCursor>().redraw::<CursorOutline, Outline>(None);
    }
}

fn read(
    on: On<Do<Read>>,
    screens: Query<(&ShownRun, &Bearings, Option<&ReadingCursor>)>,
    mut notices: ResMut<Notices>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let Ok((run, bearings, cursor)) = screens.get(on.screen) else { return };
    let (board, robot) = (run.puzzle().board(), run.pose().cell);
    let from = cursor.map_or(robot, |cursor| cursor.0);
    let (cell, words) = match on.action {
        Read::Towards(way) if !board.contains(from.towards(way)) => (from, say!("read-edge")),
        Read::Towards(way) => {
            let cell = from.towards(way);
            (cell, say!("read-cell", what = contents(cell, run), cell = cell))
        }
        Read::Row => (from, row(from, run)),
        Read::Robot => {
            let size = say!("board-of", rows = board.rows(), cols = board.cols());
            (
                robot,
                say!("read-robot", bearings = bearings.0.clone().unwrap_or(run.pose().into()), board = size),
            )
        }
    };
    commands
        .entity(on.screen)
        .insert(ReadingCursor(cell))
        .redraw::<CursorOutline, _>([Outline::cell(cell, Tone::Attention)]);
    notices.notify_until_next_move(words.clone());
    speech.say(words);
}

/// Describes what is on `cell` at this point in the run.
fn contents(cell: Cell, run: &Run) -> Phrase {
    let (board, layer) = (run.puzzle().board(), run.state().layer);
    let ground = if let Some(goal) = run.puzzle().goals().find(|goal| goal.cell == cell) {
        say!("on-goal", facing = goal.facing.map_or(say!("any-facing"), Phrase::from))
    } else {
        machines::name(layer.tile(board, cell))
    };
    let mut robots = ["robot-on", "twin-on"].into_iter().zip(run.state().poses());
    match robots.find(|(_, pose)| pose.cell == cell) {
        Some((message, pose)) => say!(message, facing = pose.facing, ground = ground),
        None => ground,
    }
}

/// Describes the cursor's row from left to right. Identical neighbours are counted and named once.
fn row(cursor: Cell, run: &Run) -> Phrase {
    let cols = run.puzzle().board().cols();
    let first = if cols > MOST_STRETCHES { cursor.x() } else { 0 };
    let cells: Vec<Phrase> = (first..cols).map(|x| contents(Cell::at(x, cursor.y()), run)).collect();
    let stretches = cells.chunk_by(PartialEq::eq).take(MOST_STRETCHES).map(|like| match like.len() {
        1 => like[0].clone(),
        count => say!("read-several", what = like[0].clone(), count = count),
    });
    let list = stretches
        .reduce(|list, next| say!("read-list", list = list, next = next))
        .unwrap_or(say!("read-edge"));
    let which =
        if first == 0 { say!("row-number", row = cursor.row()) } else { say!("row-from", cell = cursor) };
    say!("read-row", row = which, cells = list)
}
