//! Random seeds and the time of day.
//!
//! The game reads both through resources and never directly. A test can then fix them, so that the same
//! actions always have the same results.

use bevy::prelude::*;
use jiff::Timestamp;

use crate::search::generate::{Dice, fresh_seed};

pub fn plugin(app: &mut App) {
    app.init_resource::<Seeds>().init_resource::<WallClock>();
}

/// The source of seeds for generated boards.
#[derive(Resource, Default)]
pub struct Seeds {
    /// A seeded generator, which a test may set. If this is `None`, seeds come from the system.
    pub dice: Option<Dice>,
}

impl Seeds {
    /// Returns a new random seed.
    pub fn fresh(&mut self) -> u64 {
        match &mut self.dice {
            Some(dice) => dice.below(1_000_000_000) as u64,
            None => fresh_seed(),
        }
    }
}

/// The source of the current date and time.
#[derive(Resource, Default)]
pub struct WallClock {
    /// A fixed time, which a test may set. If this is `None`, the system's clock is used.
    pub stopped_at: Option<Timestamp>,
}

impl WallClock {
    pub fn now(&self) -> Timestamp {
        self.stopped_at.unwrap_or_else(Timestamp::now)
    }
}
