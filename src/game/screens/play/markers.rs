//! Steering with a mouse or a finger: clickable markers round the robot, swipes, and a preview of where the
//! machines would take the robot after each Go.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Vec2};

use super::steering::{COMMANDS, GO_1, GO_2, GO_3, Play, TURN_LEFT, TURN_RIGHT};
use super::topics::Control;
use super::tutorial::Tutorial;
use crate::game::board::{
    Actor, Ghost, Marker, Motion, Pattern, Pointer, Redraw, ShownRun, Tone, Trail, cell_at, centre,
    marker_at, point, route_through, towards,
};
use crate::game::shell::{Do, FollowUp, InSight, Phase, UNDO, Verb};
use crate::picture::art::Art;
use crate::picture::{LONGEST_RIDE, Stance};
use crate::rules::{Cell, Command, Machine, Refusal, Ride, Run, State, obey_alone, step};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, PointerPosition>()
        .add_observer(steer_by_pointer)
        .add_systems(Update, draw.in_set(Phase::Describe));
}

/// Where the pointer is on the board, if it is over the board.
#[derive(Component, Default)]
struct PointerPosition(Option<Pos2>);

/// Marks the pieces that show the clickable markers.
#[derive(Component, Default)]
struct CommandMarker;

/// Marks the dotted trails that preview where belts would carry the robot after a Go.
#[derive(Component, Default)]
struct RidePreview;

/// Marks the faint robots that preview where a Go would leave the robot, if a machine would move or turn it.
#[derive(Component, Default)]
struct RobotPreview;

/// The clickable markers: one on the cell that each Go would drive each robot to, and an arrow on each side of the
/// first robot for the turns. A twin that a Go would hold back has no marker for it.
fn markers(run: &Run) -> Vec<Marker> {
    let (puzzle, mut markers) = (run.puzzle(), Vec::new());
    for (verb, command) in COMMANDS {
        let art = Art::of_command(command);
        let refused =
            |cell: Cell| Marker { art: Art::GO_REFUSED, stance: Stance::on(cell), size: 0.36, verb };
        match step(puzzle, run.state(), command) {
            Ok(step) if command.cells() == 0 => {
                let next = step.to.pose;
                // At the edge of the board, the arrow stays closer to the robot so that it does not cover the
                // coordinates.
                let reach = if puzzle.board().contains(next.ahead(1)) { 0.62 } else { 0.46 };
                let (here, side) = (Stance::of(run.pose()), towards(next.facing) * reach);
                let stance = Stance { x: here.x + side.x, y: here.y + side.y, ..here };
                markers.push(Marker { art, stance, size: 0.34, verb });
            }
            Ok(step) => {
                for robot in puzzle.robots() {
                    if let Ok(own) = step.of_robot(robot, puzzle.board()) {
                        markers.push(Marker {
                            art: art.for_robot(robot),
                            stance: Stance::on(own.driven_to()),
                            size: 0.44,
                            verb,
                        });
                    }
                }
            }
            Err(Refusal::TooHot(_)) => markers.push(refused(run.pose().ahead(command.cells()))),
            Err(Refusal::Collision(cell)) => markers.push(refused(cell)),
            Err(Refusal::Blocked(_) | Refusal::Missing | Refusal::Finished) => {}
        }
    }
    markers
}

/// Previews what the machines would do after each Go. Returns a trail for each ride, and a ghost where each robot
/// would end. A Go after which no machine moves or turns a robot has no preview for it.
fn preview_machines(run: &Run) -> (Vec<Trail>, Vec<Ghost>) {
    let (puzzle, board, state) = (run.puzzle(), run.puzzle().board(), run.state());
    let (mut rides, mut ends) = (Vec::new(), Vec::<Ghost>::new());
    for command in [Command::Go1, Command::Go2, Command::Go3] {
        if let Err(Refusal::Missing | Refusal::Collision(_)) = step(puzzle, state, command) {
            continue;
        }
        for (robot, pose) in puzzle.robots().zip(state.poses()) {
            let driven = pose.moved(pose.ahead(command.cells()));
            let tone = match obey_alone(board, State::alone(pose, state.layer), command) {
                Ok(to) if to.pose == driven => continue,
                Ok(to) => {
                    if ends.iter().all(|ghost| (ghost.0, ghost.1) != (to.pose, robot)) {
                        ends.push(Ghost(to.pose, robot));
                    }
                    Tone::of_robot(robot)
                }
                Err(Refusal::TooHot(_)) => Tone::Loss,
                Err(Refusal::Blocked(_) | Refusal::Missing | Refusal::Finished | Refusal::Collision(_)) => {
                    continue;
                }
            };
            let ride = Ride::from(board, driven.cell, state.layer.is_flipped);
            let route = route_through(
                std::iter::once(ride.first).chain(ride.cells(board).take(LONGEST_RIDE as usize)),
            );
            rides.push(Trail { height: 3, ..Trail::new(&route, tone, Pattern::Dots) });
        }
    }
    (rides, ends)
}

/// Moves each marker that would cover something to a corner of its cell, and several on one cell to different corners.
fn make_way(markers: &mut [Marker], run: &Run, ends: &[Ghost]) {
    const CORNERS: [(f32, f32); 4] = [(0.36, 0.36), (-0.36, 0.36), (-0.36, -0.36), (0.36, -0.36)];
    let cells: Vec<Option<Cell>> = markers
        .iter()
        .map(|marker| cell_at(point(marker.stance)).filter(|&cell| point(marker.stance) == centre(cell)))
        .collect();
    for (index, marker) in markers.iter_mut().enumerate() {
        let Some(cell) = cells[index] else { continue };
        let earlier = cells[..index].iter().filter(|&&other| other == Some(cell)).count();
        let corner = if is_occupied(cell, run, ends) { Some(earlier) } else { earlier.checked_sub(1) };
        if let Some((right, down)) = corner.map(|corner| CORNERS[corner % CORNERS.len()]) {
            marker.stance.x += right;
            marker.stance.y += down;
            marker.size *= 0.75;
        }
    }
}

/// The verb for a swipe, judged from the way that the robot faces. A swipe forwards is a Go of as many cells
/// as the swipe is long, a swipe to the side is a turn, and a swipe backwards is Undo.
fn verb_for_swipe(run: &Run, swipe: Vec2) -> Verb {
    let ahead = swipe.dot(towards(run.pose().facing));
    let right = swipe.dot(towards(run.pose().facing.right()));
    if right.abs() > ahead.abs() {
        return if right > 0.0 { TURN_RIGHT } else { TURN_LEFT };
    }
    match ahead {
        ..0.0 => UNDO,
        ..1.5 => GO_1,
        ..2.5 => GO_2,
        _ => GO_3,
    }
}

/// A click is tested against the markers of the run's latest state, rather than those on screen, because the
/// drawn robot may still be catching up with the run.
fn steer_by_pointer(
    on: On<Do<Pointer>>,
    mut screens: Query<(&ShownRun, &mut PointerPosition)>,
    mut commands: Commands,
) {
    let Ok((run, mut pointer)) = screens.get_mut(on.screen) else { return };
    match on.action {
        Pointer::Hover(at) => pointer.0 = at,
        Pointer::Click(at) => {
            if let Some(marker) = marker_at(&markers(run), at) {
                commands.then(marker.verb);
            }
        }
        Pointer::Swipe(swipe) => commands.then(verb_for_swipe(run, swipe)),
        Pointer::Hold(_) | Pointer::Down { .. } | Pointer::Drag(_) | Pointer::Up | Pointer::Cancel => {}
    }
}

/// Draws the markers and the previews while the robot stands still, and removes them while it moves.
fn draw(
    screen: Single<(Entity, &ShownRun, Ref<PointerPosition>, &Actor, &Tutorial), With<InSight>>,
    robots: Query<Ref<Motion>>,
    mut commands: Commands,
) {
    let (screen, run, pointer, actor, tutorial) = screen.into_inner();
    let Ok(motion) = robots.get(actor.0) else { return };
    if !pointer.is_changed() && !motion.is_changed() {
        return;
    }
    let mut markers = if motion.is_still() { markers(run) } else { Vec::new() };
    let is_introduced = |verb: Verb| {
        COMMANDS.iter().any(|&(key, command)| key == verb && tutorial.shows(Control::Key(command)))
    };
    markers.retain(|marker| is_introduced(marker.verb));
    let (rides, ends) = if motion.is_still() { preview_machines(run) } else { default() };
    let hovered = pointer.0.and_then(|at| marker_at(&markers, at)).map(|marker| marker.verb);
    for marker in &mut markers {
        if Some(marker.verb) == hovered {
            marker.size *= 1.25;
        }
    }
    make_way(&mut markers, run, &ends);
    commands
        .entity(screen)
        .redraw::<CommandMarker, _>(markers.into_iter().map(Marker::piece))
        .redraw::<RidePreview, _>(rides)
        .redraw::<RobotPreview, _>(ends.into_iter().map(Ghost::piece));
}

/// True if `cell` has a goal, a robot, a switch, a parcel or a preview of the robot on it. A marker there moves to
/// the cell's corner, so that it does not cover that.
fn is_occupied(cell: Cell, run: &Run, ends: &[Ghost]) -> bool {
    let (puzzle, board) = (run.puzzle(), run.puzzle().board());
    puzzle.goals().any(|goal| goal.cell == cell)
        || run.state().poses().any(|pose| pose.cell == cell)
        || board.tile(cell).machine() == Some(Machine::Switch)
        || run.state().layer.parcels_left(board).any(|parcel| parcel == cell)
        || ends.iter().any(|end| end.0.cell == cell)
}
