//! Conversions between cells, positions on the board and Bevy's world coordinates. A position on the board is
//! in cells from its top left corner, with `y` pointing down.

use std::sync::Arc;

use bevy::prelude::Vec3;
use bevy_egui::egui::{Pos2, Vec2, pos2};

use super::route::Route;
use crate::picture::Stance;
use crate::rules::{Cell, Facing, Pose, Puzzle, Run, State, Step, WhichRobot};

/// The order in which things are drawn. Later variants are drawn on top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrawOrder {
    Backdrop,
    Tiles,
    Goal,
    Effects,
    Trails,
    Flag,
    Parcels,
    Ghosts,
    Actor,
    Cargo,
    Markers,
    Lights,
    Frame,
}

/// Converts a position on the board to world coordinates.
pub fn world(at: Pos2, order: DrawOrder) -> Vec3 {
    Vec3::new(at.x, -at.y, f32::from(order as u8))
}

pub fn centre(cell: Cell) -> Pos2 {
    // The coordinate of a cell just past the top or left edge has wrapped round. The cast to `i16` turns it
    // back into -1.
    pos2(f32::from(cell.x() as i16) + 0.5, f32::from(cell.y() as i16) + 0.5)
}

/// The cell that contains a position. The cell may lie beyond the board's right or bottom edge.
pub fn cell_at(at: Pos2) -> Option<Cell> {
    if at.x < 0.0 || at.y < 0.0 {
        return None;
    }
    Cell::new((at.y + 1.0) as usize, (at.x + 1.0) as usize)
}

/// A vector one cell long, in the direction `facing`.
pub fn towards(facing: Facing) -> Vec2 {
    let (right, down) = facing.step();
    Vec2::new(right.into(), down.into())
}

/// A vector one cell long, in the direction in which `stance` points.
pub fn heading(stance: Stance) -> Vec2 {
    Vec2::angled((stance.quarters - 1.0) * std::f32::consts::FRAC_PI_2)
}

pub fn point(stance: Stance) -> Pos2 {
    pos2(stance.x, stance.y)
}

/// The route of each robot in a run, through the middles of its cells.
pub fn routes_of(run: &Run) -> Vec<Arc<Route>> {
    routes_from(State::start(run.puzzle()), || run.steps(), run.puzzle(), |pose| centre(pose.cell))
}

/// The route of each robot from `start`, through the `place` of each pose. `steps` is called once for each robot.
pub fn routes_from<Steps: Iterator<Item = Step>>(
    start: State,
    steps: impl Fn() -> Steps,
    puzzle: &Puzzle,
    place: fn(Pose) -> Pos2,
) -> Vec<Arc<Route>> {
    let route = |robot: WhichRobot| {
        let own_steps = steps().map(|step| step.of_robot(robot, puzzle.board()).ok());
        Arc::new(Route::of_steps(start.pose_of(robot), own_steps, puzzle.board(), place))
    };
    puzzle.robots().map(route).collect()
}

pub fn route_through(cells: impl IntoIterator<Item = Cell>) -> Arc<Route> {
    Arc::new(Route::new(cells.into_iter().map(centre).collect()))
}
