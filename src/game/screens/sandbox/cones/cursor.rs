//! Choosing the cell for a cone, with the pointer or the arrow keys. With the keys, each cell is also
//! described to a screen reader.

use bevy::prelude::*;

use super::placing::{ChangeCones, Cones, PUT_CONE};
use super::running::Running;
use crate::game::board::{
    CameraFocus, DrawnSetup, Outline, Pointer, Redraw, ShownCones, Tone, cell_at, centre,
};
use crate::game::screens::editor::CURSORS;
use crate::game::screens::sandbox::playback::Recording;
use crate::game::shell::{Act, Do, FollowUp, InSight, Offers, Phase, Settle, Settling};
use crate::game::speech::Speech;
use crate::rules::{Cell, Facing};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Cones, ConeCursor>()
        .add_observer(move_cursor)
        .add_observer(follow_pointer)
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_systems(Update, draw.in_set(Phase::Describe));
}

#[derive(Component, Default, PartialEq)]
#[require(CameraFocus)]
struct ConeCursor {
    /// The cell that the cursor is on. While this is `None`, the cursor is hidden, and the keys act as if it
    /// were on the car.
    cell: Option<Cell>,
    /// True if the keys moved the cursor last, rather than the pointer. Only then does the camera follow it.
    by_keys: bool,
}

/// Marks the outline that shows the cursor.
#[derive(Component, Default)]
struct ConeCursorOutline;

#[derive(Clone, Copy, Debug)]
struct MoveCursor(Facing);

impl Act for MoveCursor {}

fn offer(screen: Single<(&Cones, &ConeCursor, &mut Offers), (Without<Running>, With<InSight>)>) {
    let (cones, cursor, mut offers) = screen.into_inner();
    for (verb, facing) in CURSORS {
        offers.add(verb, MoveCursor(facing));
    }
    offers.add(PUT_CONE, ChangeCones::Toggle(cursor.cell.unwrap_or(cones.layout.sandbox.start().cell)));
}

/// Moves the cursor by one cell, and tells a screen reader what is there.
fn move_cursor(
    on: On<Do<MoveCursor>>,
    mut screens: Query<(&Cones, &ShownCones, Option<&Recording>, &mut ConeCursor)>,
    mut speech: ResMut<Speech>,
) {
    let Ok((cones, shown, last_run, mut cursor)) = screens.get_mut(on.screen) else { return };
    let (board, start) = (cones.layout.sandbox.board(), cones.layout.sandbox.start());
    let from = cursor.cell.unwrap_or(start.cell);
    let cell = Some(from.towards(on.action.0)).filter(|&next| board.contains(next)).unwrap_or(from);
    *cursor = ConeCursor { cell: Some(cell), by_keys: true };
    let what = if cell == start.cell {
        say!("on-car", facing = start.facing)
    } else if shown.contains(&cell) {
        say!("on-cone")
    } else if !board.is_floor(cell) {
        say!("kerb")
    } else if last_run.is_some_and(|run| run.car_run.misses(cell)) {
        say!("on-missed-road")
    } else {
        say!("road")
    };
    speech.say(if cell == from { say!("read-edge") } else { say!("read-cell", what = what, cell = cell) });
}

/// Moves the cursor with the pointer, and puts down or lifts a cone on a click. A click also works while the
/// car is running, unless the run is a win.
fn follow_pointer(
    on: On<Do<Pointer>>,
    mut screens: Query<(&Cones, &mut ConeCursor, Option<&Running>)>,
    mut commands: Commands,
) {
    let Ok((cones, mut cursor, running)) = screens.get_mut(on.screen) else { return };
    let board = cones.layout.sandbox.board();
    match on.action {
        Pointer::Hover(at) => {
            let cell = at.and_then(cell_at).filter(|&cell| board.is_floor(cell));
            cursor.set_if_neq(ConeCursor { cell, by_keys: false });
        }
        Pointer::Click(at) => {
            if let Some(cell) = cell_at(at).filter(|&cell| board.contains(cell))
                && running.is_none_or(|running| running.stars.is_none())
            {
                commands.then(ChangeCones::Toggle(cell));
            }
        }
        Pointer::Hold(_)
        | Pointer::Swipe(_)
        | Pointer::Down { .. }
        | Pointer::Drag(_)
        | Pointer::Up
        | Pointer::Cancel => {}
    }
}

/// Draws the cursor, or hides it while the car runs. A change of `DrawnSetup` is the sign that a run has
/// begun or ended, because both insert that component again.
fn draw(
    mut screens: Query<
        (Entity, &ConeCursor, Has<Running>, &mut CameraFocus),
        Or<(Changed<ConeCursor>, Changed<DrawnSetup>)>,
    >,
    mut commands: Commands,
) {
    for (screen, cursor, is_running, mut camera_focus) in &mut screens {
        let cell = if is_running { None } else { cursor.cell };
        camera_focus.0 = if cursor.by_keys { cell.map(centre) } else { None };
        commands
            .entity(screen)
            .redraw::<ConeCursorOutline, _>(cell.map(|cell| Outline::cell(cell, Tone::Plain)));
    }
}
