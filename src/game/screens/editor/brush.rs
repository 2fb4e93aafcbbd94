//! Painting by key and by pointer: the verbs and observers of any screen that has a [`Painting`].

use bevy::prelude::*;

use super::painting::{Painting, Tool};
use crate::game::board::{
    Actor, CameraFocus, DrawnSetup, Placement, Pointer, Redraw, cell_at, centre, point,
};
use crate::game::shell::{Act, Do, InSight, Notices, Offers, Phase, REDO, Settle, Settling, UNDO, Verb};
use crate::game::speech::{READ_ROBOT, READ_ROW, Reading, Speech};
use crate::level::Kind;
use crate::level::edit::{self, EditError};
use crate::rules::{Excess, Facing, MAX_PARCELS, Piece, Tile};
use crate::text::{machines, say};

pub const WALL: Verb = Verb::new("do-wall", "1");
pub const FLOOR: Verb = Verb::new("do-floor", "2");
pub const PLACE_START: Verb = Verb::new("do-place-start", "3");
pub const PLACE_GOAL: Verb = Verb::new("do-place-goal", "4");
pub const RECTANGLE: Verb = Verb::new("do-rectangle", "5");
pub const TURN_START: Verb = Verb::new("do-turn-start", "Q");
pub const TURN_GOAL: Verb = Verb::new("do-turn-goal", "G");
pub const CURSOR_UP: Verb = Verb::new("do-cursor-up", "Up I").repeating();
pub const CURSOR_LEFT: Verb = Verb::new("do-cursor-left", "Left J").repeating();
pub const CURSOR_DOWN: Verb = Verb::new("do-cursor-down", "Down K").repeating();
pub const CURSOR_RIGHT: Verb = Verb::new("do-cursor-right", "Right L").repeating();
pub const APPLY: Verb = Verb::new("do-apply", "Space X");

/// The verbs that move the cursor, each with its direction.
pub const CURSORS: [(Verb, Facing); 4] = [
    (CURSOR_UP, Facing::North),
    (CURSOR_LEFT, Facing::West),
    (CURSOR_DOWN, Facing::South),
    (CURSOR_RIGHT, Facing::East),
];

/// The verb that selects the tool for a machine. Only the main form of each kind has one.
pub const fn machine_verb(machine: Tile) -> Option<Verb> {
    if let Some(tool) = machine.row().tool { Some(Verb::new(tool.verb, tool.key)) } else { None }
}

/// Each tool, with its verb, and with the id of its name in a sandbox if a sandbox has that tool.
pub fn tools() -> impl Iterator<Item = (Tool, Verb, Option<&'static str>)> {
    let basic = [
        (Tool::Paint(Tile::Wall), WALL, Some("kerb")),
        (Tool::Paint(Tile::Floor), FLOOR, Some("road")),
        (Tool::Place(Piece::Start), PLACE_START, Some("car")),
        (Tool::Place(Piece::Goal), PLACE_GOAL, None),
    ];
    let machines =
        Tile::ALL.into_iter().filter_map(|tile| Some((Tool::Paint(tile), machine_verb(tile)?, None)));
    basic.into_iter().chain(machines)
}

pub fn plugin(app: &mut App) {
    app.add_observer(act)
        .add_observer(paint_by_pointer)
        .add_systems(
            Settle,
            (
                (show_the_painting, report_refused_edit).in_set(Settling::Pieces),
                offer.in_set(Settling::Offer),
            ),
        )
        .add_systems(Update, show_the_cursor.in_set(Phase::Describe));
}

/// An action on a [`Painting`].
#[derive(Clone, Copy, Debug)]
enum BrushAction {
    ChooseTool(Tool),
    ToggleRectangles,
    Turn(Piece),
    MoveCursor(Facing),
    UseTool,
    ReadRow,
    ReadPieces,
    Undo,
    Redo,
}

impl Act for BrushAction {}

/// Marks the outline that is drawn around the cursor, or around the rectangle being painted.
#[derive(Component, Default)]
struct BrushOutline;

fn offer(screen: Single<(&Painting, &mut Offers), With<InSight>>) {
    let (painting, mut offers) = screen.into_inner();
    let is_puzzle = painting.setup().kind() == Kind::Puzzle;
    for (tool, verb, sandbox_label) in tools() {
        if is_puzzle || sandbox_label.is_some() {
            offers.add(verb, BrushAction::ChooseTool(tool));
        }
    }
    for (verb, facing) in CURSORS {
        offers.add(verb, BrushAction::MoveCursor(facing));
    }
    offers.add_switch(RECTANGLE, BrushAction::ToggleRectangles, painting.in_rectangles);
    offers.add(READ_ROW, BrushAction::ReadRow);
    offers.add(READ_ROBOT, BrushAction::ReadPieces);
    offers.add(APPLY, BrushAction::UseTool);
    offers.add(TURN_START, BrushAction::Turn(Piece::Start));
    if is_puzzle {
        offers.add(TURN_GOAL, BrushAction::Turn(Piece::Goal));
    }
    if painting.can_undo() {
        offers.add(UNDO, BrushAction::Undo);
    }
    if painting.can_redo() {
        offers.add(REDO, BrushAction::Redo);
    }
}

fn act(on: On<Do<BrushAction>>, mut paintings: Query<&mut Painting>, mut speech: ResMut<Speech>) {
    let Ok(mut painting) = paintings.get_mut(on.screen) else { return };
    if !matches!(
        on.action,
        BrushAction::MoveCursor(_) | BrushAction::UseTool | BrushAction::ReadRow | BrushAction::ReadPieces
    ) {
        painting.finish_stroke();
    }
    match on.action {
        BrushAction::ChooseTool(tool) => painting.choose_tool(tool),
        BrushAction::ToggleRectangles => painting.in_rectangles = !painting.in_rectangles,
        BrushAction::Turn(piece) => {
            // The key turns the twin's piece while that is the one in hand.
            let piece = if let Tool::Place(held) = painting.tool
                && painting.tool.is_same_button(Tool::Place(piece))
            {
                held
            } else {
                piece
            };
            painting.reshape(|setup| edit::turn(setup, piece));
        }
        BrushAction::MoveCursor(facing) => painting.move_cursor(facing),
        BrushAction::UseTool => painting.use_tool(),
        BrushAction::Undo => painting.undo(),
        BrushAction::Redo => painting.redo(),
        BrushAction::ReadRow | BrushAction::ReadPieces => {}
    }
    let (reading, cursor) = (Reading::at_the_start(painting.setup()), painting.cursor_or_start());
    match on.action {
        BrushAction::MoveCursor(_) | BrushAction::UseTool => speech.say(reading.cell(cursor)),
        BrushAction::ReadRow => speech.say(reading.row(cursor)),
        BrushAction::ReadPieces | BrushAction::Turn(_) => speech.say(reading.pieces()),
        BrushAction::ChooseTool(_)
        | BrushAction::ToggleRectangles
        | BrushAction::Undo
        | BrushAction::Redo => {}
    }
}

/// Passes the pointer's events to the painting. It also passes the cell on which the car or robot is drawn,
/// so that a car which has driven away from its start can be picked up where it is.
fn paint_by_pointer(
    on: On<Do<Pointer>>,
    mut screens: Query<(&mut Painting, &Actor)>,
    placements: Query<&Placement>,
) {
    if let Ok((mut painting, actor)) = screens.get_mut(on.screen) {
        let drawn_on = placements.get(actor.0).ok().and_then(|placement| cell_at(point(placement.stance)));
        painting.point(on.action, drawn_on);
    }
}

fn show_the_painting(
    screens: Query<(Entity, &Painting, Option<&DrawnSetup>), Changed<Painting>>,
    mut commands: Commands,
) {
    for (screen, painting, drawn) in &screens {
        if drawn.is_none_or(|drawn| drawn.0 != *painting.setup()) {
            commands.entity(screen).insert(DrawnSetup(painting.setup().clone()));
        }
    }
}

/// Tells the player why an edit was refused.
fn report_refused_edit(mut paintings: Query<&mut Painting, Changed<Painting>>, mut notices: ResMut<Notices>) {
    for mut painting in &mut paintings {
        let Some(objection) = painting.bypass_change_detection().objection.take() else { continue };
        notices.notify(match objection {
            EditError::Excess(Excess::Parcel(_)) => say!("too-many-parcels", limit = MAX_PARCELS),
            EditError::Excess(Excess::Cells { most }) => say!("too-many-states", limit = most),
            EditError::MachineInTheWay(piece, machine) => {
                say!("machine-in-the-way", piece = piece, machine = machines::kind(machine))
            }
            EditError::Excess(Excess::TwinCells { most }) => say!("too-large-for-twins", limit = most),
            EditError::SharedCell(_) => say!("cell-is-shared"),
            EditError::MachineInSandbox => say!("no-machines-in-a-sandbox"),
            EditError::LastCommand => say!("last-command"),
        });
    }
}

fn show_the_cursor(
    mut screens: Query<(Entity, &Painting, &mut CameraFocus), Changed<Painting>>,
    mut commands: Commands,
) {
    for (screen, painting, mut camera_focus) in &mut screens {
        camera_focus.0 = painting.keyboard_cursor().map(centre);
        commands.entity(screen).redraw::<BrushOutline, _>(painting.outline());
    }
}
