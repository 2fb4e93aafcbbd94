//! New levels from a seed: puzzles for the robot, and towns for the car.

mod anneal;
mod dice;
mod difficulty;
mod kit;
mod machines;
pub mod town;

pub use dice::{Dice, fresh_seed};
pub use difficulty::{Difficulty, daily};
pub use kit::Feature;

use super::job::Meter;
use crate::rules::Puzzle;

/// A puzzle with all of `features`, or a plain one if there are none.
pub async fn generate(difficulty: Difficulty, features: &[Feature], seed: u64, meter: &Meter) -> Puzzle {
    if features.is_empty() {
        anneal::generate(&difficulty.terms(), seed, meter).await
    } else {
        machines::generate(&kit::Kit::of(features), &difficulty.machine_terms(), seed, meter).await
    }
}
