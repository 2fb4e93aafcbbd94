//! The tuned searches for *plain* puzzles: those with only floor and wall, and all five commands.
//!
//! Each restates the rules in a form that is fast on one sort of board. Property tests hold each to a general
//! search, or to trying every run.

pub(super) mod blocks;
pub(super) mod corridors;
pub(super) mod direct;
pub(super) mod downhill;
mod flood;
pub(super) mod narrowing;
pub(super) mod routes;

use crate::rules::Puzzle;

/// Par of a plain puzzle. The searches are tried cheapest first, and the first two give up quickly on a board
/// that does not suit them.
pub fn par(puzzle: &Puzzle) -> Option<u32> {
    if let Some(par) = direct::par(puzzle) {
        return Some(par);
    }
    match corridors::par(puzzle) {
        Ok(par) => par,
        Err(corridors::TooOpen) => blocks::Blocks::new(puzzle.board()).par(puzzle.start(), puzzle.goal()),
    }
}
