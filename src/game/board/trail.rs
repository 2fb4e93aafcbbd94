//! Trails: the lines that show routes on the board. Each is an entity, and a child of its screen.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::marks::Tone;
use super::route::Route;
use crate::rules::WhichRobot;

/// The style of a trail's line. Trails differ in pattern as well as in colour, so that they can be told apart
/// without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Solid,
    Dots,
    Dashes,
}

/// A route, or a part of one, and the style in which it is drawn.
#[derive(Component, Clone)]
#[require(Transform, Visibility)]
pub struct Trail {
    pub route: Arc<Route>,
    /// The indices of the first and the last of the route's points that are drawn.
    pub span: RangeInclusive<usize>,
    /// An extra position at the end of the line, used while the robot is between two points of the route.
    pub tip: Option<Pos2>,
    /// How far the line is shifted down and to the right, in cells, so that trails on the same cells do not
    /// hide each other.
    pub lane: f32,
    /// Where trails cross, the one with the greater height is drawn on top.
    pub height: u8,
    pub tone: Tone,
    pub pattern: Pattern,
    /// True if a dot is drawn where each command ends.
    pub marks_stops: bool,
    /// The robot whose route this is.
    pub robot: WhichRobot,
}

impl Trail {
    /// The distance between trails that run side by side, in cells.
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
            robot: WhichRobot::First,
        }
    }

    /// A trail in `style` for each robot's route. The twin's runs a little to one side, and in the player's own run
    /// it has the twin's colour.
    pub fn for_each_robot(routes: &[Arc<Route>], style: impl Fn(&Arc<Route>) -> Self) -> Vec<Self> {
        let mut trails = Vec::new();
        for (robot, route) in WhichRobot::ALL.into_iter().zip(routes) {
            let trail = style(route);
            let tone = if trail.tone == Tone::Own { Tone::of_robot(robot) } else { trail.tone };
            trails.push(Self {
                robot,
                tone,
                lane: trail.lane - robot as u8 as f32 * 0.7 * Self::LANE,
                ..trail
            });
        }
        trails
    }

    /// A trail for the run that a screen is showing: the player's style, with a dot where each command ends.
    pub fn driven(route: &Arc<Route>) -> Self {
        Self { marks_stops: true, ..Self::new(route, Tone::Own, Pattern::Solid) }
    }

    /// A trail in the style of a route at par.
    pub fn par(route: &Arc<Route>) -> Self {
        Self::new(route, Tone::Par, Pattern::Dots)
    }

    /// Like [`Self::par`], but shifted to run beside the player's trail.
    pub fn par_beside(route: &Arc<Route>) -> Self {
        Self { lane: Self::LANE, height: 2, ..Self::par(route) }
    }

    /// This trail without the part that its first `commands` commands drive.
    pub fn after(self, commands: usize) -> Self {
        Self { span: self.route.point_after(commands)..=*self.span.end(), ..self }
    }
}
