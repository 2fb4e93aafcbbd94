//! The queue of moves that the robot has made but that have not yet been animated. The longer the queue, the
//! faster it is played, so that the animation keeps up with a quick player. Twins move in step, so the queue of the
//! screen's `Actor` serves both.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::game::shell::Tick;
use crate::picture::{Movement, MovementFrame, ease};
use crate::rules::{Cell, Machine, WhichRobot};

#[derive(Component, Clone, Debug, Default)]
pub struct Motion {
    queue: VecDeque<QueuedMove>,
    /// How much of the first move in the queue has been played, from 0 to 1.
    part: f32,
}

#[derive(Clone, Debug)]
pub struct QueuedMove {
    /// What each robot does. They all take equally long.
    pub movements: Vec<Movement>,
    /// For a refused command, how each robot shows that. Otherwise this is empty.
    pub flinches: Vec<Flinch>,
    /// The values of `Robot::done` while this move is playing, and after it has ended.
    pub done_during: usize,
    pub done_after: usize,
}

/// The animation that shows a refused command.
#[derive(Clone, Copy, Debug)]
pub enum Flinch {
    /// The robot drives forward this many cells, and springs back.
    RunUp(f32),
    /// The robot shakes where it stands.
    Shake,
}

impl QueuedMove {
    fn seconds(&self) -> f32 {
        match self.flinches.first() {
            None => self.movements.first().map_or(0.0, Movement::seconds),
            Some(Flinch::RunUp(cells)) => 0.4 + 0.1 * cells,
            Some(Flinch::Shake) => 0.35,
        }
    }

    /// Adds a robot's flinch, if it has one, to `moment`. `part` is how much of the move has been played.
    pub fn flinched(&self, robot: WhichRobot, mut moment: MovementFrame, part: f32) -> MovementFrame {
        match self.flinches.get(robot as usize) {
            None => {}
            Some(Flinch::RunUp(cells)) => {
                let out = if part < 0.4 { (part / 0.4).powi(2) } else { ease((1.0 - part) / 0.6) };
                let (right, down) = self.movements[robot as usize].from().facing.step();
                moment.stance.x += f32::from(right) * cells * out;
                moment.stance.y += f32::from(down) * cells * out;
            }
            Some(Flinch::Shake) => moment.stance.quarters += 0.16 * (1.0 - part) * (3.0 * TAU * part).sin(),
        }
        moment
    }
}

impl Motion {
    pub fn is_still(&self) -> bool {
        self.queue.is_empty()
    }

    /// True while the robot is springing back from a refused command.
    pub(super) fn is_recoiling(&self) -> bool {
        self.queue.front().is_some_and(|queued| !queued.flinches.is_empty()) && self.part > 0.3
    }

    pub(super) fn push(&mut self, queued: QueuedMove) {
        self.queue.push_back(queued);
    }

    /// The move that is playing, and how much of it has been played.
    pub(super) fn current(&self) -> Option<(&QueuedMove, f32)> {
        Some((self.queue.front()?, self.part))
    }

    /// Plays the queue for one frame, and calls `on_triggered` for each machine that the robot reaches.
    /// Returns the last move that ended in this frame, if any did.
    pub(super) fn tick(
        &mut self,
        tick: Tick,
        mut on_triggered: impl FnMut(Machine, Cell),
    ) -> Option<QueuedMove> {
        let mut seconds = tick.animated() * self.queue.len() as f32;
        let mut ended = None;
        while let Some(queued) = self.queue.front() {
            let left = (1.0 - self.part) * queued.seconds();
            let part = if seconds < left { self.part + seconds / queued.seconds() } else { 1.0 };
            for (machine, cell) in
                queued.movements.iter().flat_map(|movement| movement.triggered_between(self.part, part))
            {
                on_triggered(machine, cell);
            }
            if seconds < left {
                self.part = part;
                break;
            }
            seconds -= left;
            self.part = 0.0;
            ended = self.queue.pop_front();
        }
        ended
    }
}
