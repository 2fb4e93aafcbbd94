//! Everything that is found by searching: par, the way from any state, measures and new levels.

pub mod best_start;
pub mod breadth_first;
pub mod catches;
pub mod commands_left;
pub mod cones;
pub mod distances;
mod flood;
pub mod generate;
pub mod idle;
pub mod job;
mod matter;
pub mod measures;
mod moves;
mod par;
mod plain;
pub mod reach;
pub mod review;
pub mod routes;
pub mod test_level;
pub mod thrifty;
pub mod tour;
pub mod what_if;

pub use par::{par, solution, solve};

#[cfg(test)]
mod tests;
