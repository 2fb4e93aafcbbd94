//! The moves that the robot has still to show. It hurries to catch up with the rules.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::game::shell::Tick;
use crate::picture::{Moment, Movement, ease};
use crate::rules::{Cell, Machine};

#[derive(Component, Clone, Debug, Default)]
pub struct Motion {
    legs: VecDeque<Leg>,
    /// How much of the first leg is done.
    part: f32,
}

#[derive(Clone, Debug)]
pub struct Leg {
    pub movement: Movement,
    pub flinch: Option<Flinch>,
    /// How many commands lie behind the robot during the leg, and after it.
    pub done_during: usize,
    pub done_after: usize,
}

/// How the robot takes a refusal.
#[derive(Clone, Copy, Debug)]
pub enum Flinch {
    /// It runs up so many cells, and springs back.
    RunUp(f32),
    /// It rattles where it stands.
    Shake,
}

impl Leg {
    fn seconds(&self) -> f32 {
        match self.flinch {
            None => self.movement.seconds(),
            Some(Flinch::RunUp(cells)) => 0.4 + 0.1 * cells,
            Some(Flinch::Shake) => 0.35,
        }
    }

    /// `moment`, as the flinch has moved it by `part` of its time.
    pub fn flinched(&self, mut moment: Moment, part: f32) -> Moment {
        match self.flinch {
            None => {}
            Some(Flinch::RunUp(cells)) => {
                let out = if part < 0.4 { (part / 0.4).powi(2) } else { ease((1.0 - part) / 0.6) };
                let (right, down) = self.movement.from().facing.step();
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
        self.legs.is_empty()
    }

    /// Whether the robot has met what refused it, and is springing back.
    pub(super) fn is_recoiling(&self) -> bool {
        self.legs.front().is_some_and(|leg| leg.flinch.is_some()) && self.part > 0.3
    }

    pub(super) fn push(&mut self, leg: Leg) {
        self.legs.push_back(leg);
    }

    /// The leg under way, and how much of it is done.
    pub(super) fn current(&self) -> Option<(&Leg, f32)> {
        Some((self.legs.front()?, self.part))
    }

    /// Lets time pass, the faster the more legs are waiting. Gives the last leg that has ended in it.
    pub(super) fn tick(&mut self, tick: Tick, mut set_off: impl FnMut(Machine, Cell)) -> Option<Leg> {
        let mut seconds = tick.animated() * self.legs.len() as f32;
        let mut ended = None;
        while let Some(leg) = self.legs.front() {
            let left = (1.0 - self.part) * leg.seconds();
            let part = if seconds < left { self.part + seconds / leg.seconds() } else { 1.0 };
            for (machine, cell) in leg.movement.set_off(self.part, part) {
                set_off(machine, cell);
            }
            if seconds < left {
                self.part = part;
                break;
            }
            seconds -= left;
            self.part = 0.0;
            ended = self.legs.pop_front();
        }
        ended
    }
}
