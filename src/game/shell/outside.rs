//! What reaches the game from outside without being input: chance, and the time of day.
//!
//! Both are resources, so that a test can fix them and have the same actions take the same course.

use bevy::prelude::*;
use jiff::Timestamp;

use crate::search::generate::{Dice, fresh_seed};

pub fn plugin(app: &mut App) {
    app.init_resource::<Seeds>().init_resource::<WallClock>();
}

/// Where the seeds of generated boards come from.
#[derive(Resource, Default)]
pub struct Seeds {
    /// With none, they come from the system.
    pub dice: Option<Dice>,
}

impl Seeds {
    pub fn fresh(&mut self) -> u64 {
        match &mut self.dice {
            Some(dice) => dice.below(1_000_000_000) as u64,
            None => fresh_seed(),
        }
    }
}

#[derive(Resource, Default)]
pub struct WallClock {
    pub stopped_at: Option<Timestamp>,
}

impl WallClock {
    pub fn now(&self) -> Timestamp {
        self.stopped_at.unwrap_or_else(Timestamp::now)
    }
}
