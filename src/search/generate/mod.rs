//! New levels from a seed: puzzles for the robot, and towns for the car.

mod anneal;
mod dice;
mod difficulty;
pub mod town;

pub use anneal::generate;
pub use dice::{Dice, fresh_seed};
pub use difficulty::{Difficulty, daily};
