//! Everything that is found by searching: par, the way from any state, measures and new levels.

pub mod best_start;
pub mod breadth_first;
pub mod commands_left;
pub mod generate;
pub mod job;
pub mod measures;
mod plain;
pub mod reach;
pub mod review;
pub mod thrifty;
pub mod tour;
pub mod what_if;

use crate::rules::{Command, Puzzle};

/// The fewest commands that solve `puzzle`, or `None` if it has no route.
pub fn par(puzzle: &Puzzle) -> Option<u32> {
    plain::par(puzzle)
}

/// A solution at par, or `None` if `puzzle` has no route. Which of several is not specified.
pub fn solve(puzzle: &Puzzle) -> Option<Vec<Command>> {
    commands_left::CommandsLeft::now(puzzle).solution().map(|run| run.commands().to_vec())
}

#[cfg(test)]
mod mistakes;
#[cfg(test)]
mod tests;
