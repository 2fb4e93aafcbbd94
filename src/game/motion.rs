//! The robot as it is drawn. It follows what the rules have already decided, and hurries to catch up.

use std::collections::VecDeque;
use std::sync::Arc;

use super::route::Route;
use super::scene::Trail;
use super::session::Tick;
use crate::picture::{Stance, ease};
use crate::rules::{Pose, Run};

#[derive(Clone, Copy, Debug)]
struct Leg {
    from: Pose,
    to: Pose,
    /// For a bump, how many cells the robot runs up before it springs back.
    run_up: Option<f32>,
    /// How many of the run's poses lie behind the robot all through this leg.
    behind: usize,
}

impl Leg {
    fn seconds(self) -> f32 {
        let (from, to) = (self.from.cell, self.to.cell);
        let cells = (from.x().abs_diff(to.x()) + from.y().abs_diff(to.y())).min(4) as f32;
        0.15 + 0.05 * self.run_up.map_or(cells, |run_up| 2.0 + 2.0 * run_up)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Motion {
    legs: VecDeque<Leg>,
    /// How much of the first leg is done.
    part: f32,
}

impl Motion {
    /// Follows the command that `run` has just taken.
    pub fn advance(&mut self, run: &Run) {
        if let [.., from, to] = *run.poses() {
            self.legs.push_back(Leg { from, to, run_up: None, behind: run.commands().len() });
        }
    }

    /// Goes straight from `from` to where `run` now ends, dropping whatever was still to be shown.
    pub fn jump(&mut self, from: Pose, run: &Run) {
        let leg = Leg { from, to: run.pose(), run_up: None, behind: run.poses().len() };
        *self = Self { legs: [leg].into(), part: 0.0 };
    }

    /// Runs at a wall that lies `clear` cells ahead, and comes back.
    pub fn bump(&mut self, run: &Run, clear: u32) {
        let (pose, run_up) = (run.pose(), Some(clear as f32 + 0.2));
        self.legs.push_back(Leg { from: pose, to: pose, run_up, behind: run.poses().len() });
    }

    /// Returns whether it is still moving.
    pub fn tick(&mut self, tick: Tick) -> bool {
        let mut seconds = tick.animated() * self.legs.len() as f32;
        while let Some(leg) = self.legs.front() {
            let left = (1.0 - self.part) * leg.seconds();
            if seconds < left {
                self.part += seconds / leg.seconds();
                return true;
            }
            (seconds, self.part) = (seconds - left, 0.0);
            self.legs.pop_front();
        }
        false
    }

    pub fn is_still(&self) -> bool {
        self.legs.is_empty()
    }

    /// The robot, and its trail.
    pub fn picture(&self, run: &Run, route: &Arc<Route>) -> (Stance, Trail) {
        let Some(leg) = self.legs.front() else {
            return (Stance::of(run.pose()), Trail::behind(route, usize::MAX, Stance::of(run.pose())));
        };
        let mut robot = Stance::between(leg.from, leg.to, ease(self.part));
        let trail = Trail::behind(route, leg.behind, robot);
        if let Some(run_up) = leg.run_up {
            let out = if self.part < 0.4 { (self.part / 0.4).powi(2) } else { ease((1.0 - self.part) / 0.6) };
            let (right, down) = leg.from.facing.step();
            robot.x += f32::from(right) * run_up * out;
            robot.y += f32::from(down) * run_up * out;
        }
        (robot, trail)
    }
}
