//! Steering by pointer: the markers round the robot, and swipes.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Vec2};

use super::steering::{COMMANDS, GO_1, GO_2, GO_3, Play, TURN_LEFT, TURN_RIGHT};
use crate::game::board::{
    Actor, Marker, Motion, Pointer, Redraw, ShownRun, centre, marker_at, point, towards,
};
use crate::game::shell::{Do, FollowUp, InSight, Phase, UNDO, Verb};
use crate::picture::Stance;
use crate::picture::art::Art;
use crate::rules::{Run, step};

/// In the order of [`COMMANDS`].
const ARTS: [Art; 5] = [Art::TURN_LEFT, Art::GO_1, Art::GO_2, Art::GO_3, Art::TURN_RIGHT];

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, Hover>()
        .add_observer(steer_by_pointer)
        .add_systems(Update, draw.in_set(Phase::Describe));
}

/// Where the pointer is on the board.
#[derive(Component, Default)]
struct Hover(Option<Pos2>);

#[derive(Component, Default)]
struct CommandMarker;

/// A marker where each Go would land, and an arrow on each side of the robot.
fn markers(run: &Run) -> Vec<Marker> {
    let mut markers = Vec::new();
    for ((verb, command), art) in COMMANDS.into_iter().zip(ARTS) {
        let Ok(step) = step(run.puzzle(), run.state(), command) else { continue };
        let next = step.to.pose();
        if command.cells() > 0 {
            markers.push(Marker {
                art,
                stance: Stance { quarters: 0.0, ..Stance::of(next) },
                size: 0.44,
                verb,
            });
            continue;
        }
        // At the board's edge, an arrow keeps close, clear of the rulers.
        let reach = if run.puzzle().board().contains(next.cell.towards(next.facing)) { 0.62 } else { 0.46 };
        let (here, side) = (Stance::of(run.pose()), towards(next.facing) * reach);
        let stance = Stance { x: here.x + side.x, y: here.y + side.y, ..here };
        markers.push(Marker { art, stance, size: 0.34, verb });
    }
    markers
}

/// A swipe ahead is a Go of as many cells, one to the side is a turn, and one backwards undoes.
fn swiped(run: &Run, swipe: Vec2) -> Verb {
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

/// A click goes by the run and not by what is drawn, since the robot may still be on its way.
fn steer_by_pointer(
    on: On<Do<Pointer>>,
    mut screens: Query<(&ShownRun, &mut Hover)>,
    mut commands: Commands,
) {
    let Ok((run, mut hover)) = screens.get_mut(on.screen) else { return };
    match on.action {
        Pointer::Hover(at) => hover.0 = at,
        Pointer::Click(at) => {
            if let Some(marker) = marker_at(&markers(run), at) {
                commands.then(marker.verb);
            }
        }
        Pointer::Swipe(swipe) => commands.then(swiped(run, swipe)),
        Pointer::Down { .. } | Pointer::Drag(_) | Pointer::Up | Pointer::Cancel => {}
    }
}

/// Shows the markers while the robot stands still.
fn draw(
    screen: Single<(Entity, &ShownRun, Ref<Hover>, &Actor), With<InSight>>,
    robots: Query<Ref<Motion>>,
    mut commands: Commands,
) {
    let (screen, run, hover, actor) = screen.into_inner();
    let Ok(motion) = robots.get(actor.0) else { return };
    if !hover.is_changed() && !motion.is_changed() {
        return;
    }
    let mut markers = if motion.is_still() { markers(run) } else { Vec::new() };
    let hovered = hover.0.and_then(|at| marker_at(&markers, at)).map(|marker| marker.verb);
    for marker in &mut markers {
        if Some(marker.verb) == hovered {
            marker.size *= 1.25;
        }
        // One that is on the goal moves into its corner, so that the goal's facing can be read.
        if point(marker.stance) == centre(run.puzzle().goal().cell) {
            marker.stance.x += 0.3;
            marker.stance.y += 0.3;
            marker.size *= 0.8;
        }
    }
    commands.entity(screen).redraw::<CommandMarker, _>(markers.into_iter().map(Marker::piece));
}
