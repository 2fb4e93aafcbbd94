//! Lines along routes. Each is an entity, and a child of its screen.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::marks::Tone;
use super::route::Route;

/// Routes differ in pattern as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Solid,
    Dots,
    Dashes,
}

/// A part of a route, as it is drawn.
#[derive(Component, Clone)]
#[require(Transform, Visibility)]
pub struct Trail {
    pub route: Arc<Route>,
    /// The first and the last of the route's points that are drawn.
    pub span: RangeInclusive<usize>,
    /// A place that the line goes on to, where the robot is between two points.
    pub tip: Option<Pos2>,
    /// How far it is moved down and to the right, in cells.
    pub lane: f32,
    /// Where trails cross, the higher lies on top.
    pub height: u8,
    pub tone: Tone,
    pub pattern: Pattern,
    /// Whether it has a dot where each command ends.
    pub marks_stops: bool,
}

impl Trail {
    /// How far apart routes are laid, in cells.
    pub const LANE: f32 = 0.16;

    pub fn new(route: &Arc<Route>, tone: Tone, pattern: Pattern) -> Self {
        let span = 0..=route.points().len().saturating_sub(1);
        Self {
            route: route.clone(),
            span,
            tip: None,
            lane: 0.0,
            height: 1,
            tone,
            pattern,
            marks_stops: false,
        }
    }

    /// The player's own route.
    pub fn own(route: &Arc<Route>) -> Self {
        Self::new(route, Tone::Own, Pattern::Solid)
    }

    /// The run that a screen shows.
    pub fn driven(route: &Arc<Route>) -> Self {
        Self { marks_stops: true, ..Self::own(route) }
    }

    /// A route at par.
    pub fn par(route: &Arc<Route>) -> Self {
        Self::new(route, Tone::Par, Pattern::Dots)
    }

    /// A route at par, in the lane beside the player's.
    pub fn par_beside(route: &Arc<Route>) -> Self {
        Self { lane: Self::LANE, height: 2, ..Self::par(route) }
    }

    /// Only what comes after so many commands.
    pub fn after(self, commands: usize) -> Self {
        Self { span: self.route.point_after(commands)..=*self.span.end(), ..self }
    }
}
