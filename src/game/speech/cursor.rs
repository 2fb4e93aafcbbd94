//! A cursor that a player moves over the board to hear what is there, a cell or a row at a time. It returns
//! to the robot after every move.

use bevy::prelude::*;

use super::announcing::Speech;
use super::reading::Reading;
use super::steps::Bearings;
use crate::game::board::{Moved, Outline, Redraw, ShownRun, Tone};
use crate::game::shell::{Act, Do, InSight, Notices, Offers, Settle, Settling, Verb};
use crate::level::Setup;
use crate::rules::{Cell, Facing};
use crate::text::say;

pub const READ_UP: Verb = Verb::new("do-read-up", "I").repeating();
pub const READ_LEFT: Verb = Verb::new("do-read-left", "J").repeating();
pub const READ_DOWN: Verb = Verb::new("do-read-down", "K").repeating();
pub const READ_RIGHT: Verb = Verb::new("do-read-right", "L").repeating();
pub const READ_ROW: Verb = Verb::new("do-read-row", "U F7");
pub const READ_ROBOT: Verb = Verb::new("do-read-robot", "P F9");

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
    let setup = Setup::Puzzle(run.puzzle().clone());
    let reading = Reading { setup: &setup, state: run.state() };
    let from = cursor.map_or(robot, |cursor| cursor.0);
    let (cell, words) = match on.action {
        Read::Towards(way) if !board.contains(from.towards(way)) => (from, say!("read-edge")),
        Read::Towards(way) => {
            let cell = from.towards(way);
            (cell, reading.cell(cell))
        }
        Read::Row => (from, reading.row(from)),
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
