//! Everything that is found by searching: par, the way from any pose, measures and new levels.

pub mod best_start;
pub mod blocks;
pub mod breadth_first;
pub mod commands_left;
mod corridors;
mod direct;
pub mod generate;
pub mod job;
pub mod measures;
pub mod reach;
pub mod review;
pub mod thrifty;
pub mod tour;
pub mod town;
pub mod what_if;

use crate::rules::{Command, Puzzle};

/// The fewest commands that solve `puzzle`, or `None` if it has no route.
pub fn par(puzzle: &Puzzle) -> Option<u32> {
    let in_blocks =
        |corridors::TooOpen| blocks::Blocks::new(puzzle.board()).par(puzzle.start(), puzzle.goal());
    direct::par(puzzle).or_else(|| corridors::par(puzzle).unwrap_or_else(in_blocks))
}

/// A solution at par, or `None` if `puzzle` has no route. Which of several is not specified.
pub fn solve(puzzle: &Puzzle) -> Option<Vec<Command>> {
    commands_left::CommandsLeft::now(puzzle).solution().map(|run| run.commands().to_vec())
}

#[cfg(test)]
mod mistakes;
#[cfg(test)]
mod tests;
