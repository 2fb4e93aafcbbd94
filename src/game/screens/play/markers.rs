//! Steering by pointer: the markers round the robot, and swipes.

use bevy_egui::egui::Vec2;

use crate::game::scene::{Marker, centre, point, towards};
use crate::game::verb::Verb;
use crate::picture::Stance;
use crate::picture::art::Art;
use crate::rules::{Command, Run};

/// A marker where each Go would land, and an arrow on each side of the robot.
pub fn markers(run: &Run) -> Vec<Marker> {
    let arts = [Art::TURN_LEFT, Art::GO_1, Art::GO_2, Art::GO_3, Art::TURN_RIGHT];
    let marker = |((verb, command), art): ((Verb, Command), Art)| {
        let next = run.puzzle().board().apply(run.pose(), command).ok()?;
        // At the board's edge, an arrow keeps close, clear of the rulers.
        let reach = if run.puzzle().board().contains(next.cell.towards(next.facing)) { 0.62 } else { 0.46 };
        let (here, side) = (Stance::of(run.pose()), towards(next.facing) * reach);
        Some(match command.cells() {
            0 => Marker {
                art,
                stance: Stance { x: here.x + side.x, y: here.y + side.y, ..here },
                size: 0.34,
                verb,
            },
            _ => Marker { art, stance: Stance { quarters: 0.0, ..Stance::of(next) }, size: 0.44, verb },
        })
    };
    Verb::COMMANDS.into_iter().zip(arts).filter_map(marker).collect()
}

/// A swipe ahead is a Go of as many cells, one to the side is a turn, and one backwards undoes.
pub fn swiped(run: &Run, swipe: Vec2) -> Verb {
    let (ahead, right) =
        (swipe.dot(towards(run.pose().facing)), swipe.dot(towards(run.pose().facing.right())));
    match ahead {
        _ if right > ahead.abs() => Verb::TurnRight,
        _ if -right > ahead.abs() => Verb::TurnLeft,
        ..0.0 => Verb::Undo,
        ..1.5 => Verb::Go1,
        ..2.5 => Verb::Go2,
        _ => Verb::Go3,
    }
}

/// Moves a marker that is on the goal into its corner, so that the goal's facing can be read.
pub fn uncover_goal(markers: &mut [Marker], run: &Run) {
    for marker in markers.iter_mut().filter(|marker| point(marker.stance) == centre(run.puzzle().goal().cell))
    {
        (marker.stance.x, marker.stance.y, marker.size) =
            (marker.stance.x + 0.3, marker.stance.y + 0.3, marker.size * 0.8);
    }
}
