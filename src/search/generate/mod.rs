//! Generates new levels from a seed: puzzles for the robot, and towns for the car.
//!
//! Players share seeds, and everyone must get the same daily puzzle, so a seed has to give the same level in
//! every release. Any change to the order in which random numbers are drawn breaks that.

mod anneal;
mod dice;
mod difficulty;
pub mod improve;
mod kit;
mod machines;
mod recipe;
pub mod town;
pub mod twins;

pub use dice::{Dice, fresh_seed, random_number};
pub use difficulty::Difficulty;
pub use kit::Feature;
pub use recipe::{EndlessStage, Recipe};

use super::job::Meter;
use crate::rules::Puzzle;

pub async fn generate(recipe: &Recipe, meter: &Meter) -> Puzzle {
    let Recipe { difficulty, features, seed } = recipe;
    if features.is_empty() {
        anneal::generate(&difficulty.requirements(), *seed, meter).await
    } else if features.contains(&Feature::Twins) {
        twins::generate(&kit::Kit::of(features), &difficulty.twin_requirements(), *seed, meter).await
    } else {
        machines::generate(&kit::Kit::of(features), &difficulty.machine_requirements(), *seed, meter).await
    }
}
