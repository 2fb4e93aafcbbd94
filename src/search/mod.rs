//! Everything that is found by searching: par, hints, reviews, a puzzle's measures, the car's results and new
//! levels.
//!
//! - `space` has the trait that the general searches are written over, which `robot` and `twins`
//!   implement. `puzzle_space` is whichever of those a puzzle needs.
//! - `forward`, `commands_left`, `breadth_first`, `routes` and `review` work on any such space.
//! - `plain` has the tuned searches for puzzles with no machines, and `legs` for those with many parcels.
//!   `par` chooses which search to run.
//! - `measures`, `habits`, `catches`, `idle`, `machines_matter`, `test_level` and `what_if` judge a robot's
//!   puzzle, and `generate` makes new ones.
//! - `car_run`, `best_start` and `cones` are for the cleaning car.
//! - `mistakes` has learners' wrong programs for both problems.
//! - `job` lets any of them be paused between frames.

pub mod best_start;
pub mod breadth_first;
pub mod car_run;
pub mod catches;
pub mod commands_left;
pub mod cones;
pub mod distances;
mod forward;
pub mod generate;
pub mod habits;
pub mod idle;
pub mod job;
mod legs;
mod machines_matter;
pub mod measures;
pub mod mistakes;
pub mod nudge;
mod par;
mod plain;
pub mod puzzle_space;
pub mod reach;
pub mod review;
pub mod robot;
pub mod routes;
pub mod space;
mod steps_backwards;
pub mod study;
pub mod test_level;
mod twins;
pub mod what_if;

pub use par::{par, par_with, solution, solve};

#[cfg(test)]
mod tests;
