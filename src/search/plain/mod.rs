//! The tuned searches, for plain puzzles: floor and wall, and all five commands.
//!
//! Each restates the rules in a form that is fast for one sort of board, and property tests hold each to
//! the general one.

pub(super) mod blocks;
pub(super) mod corridors;
pub(super) mod direct;
pub(super) mod routes;

use crate::rules::Puzzle;

/// Tries them from the cheapest on. The first two give up quickly on a board that does not suit them.
pub fn par(puzzle: &Puzzle) -> Option<u32> {
    if let Some(par) = direct::par(puzzle) {
        return Some(par);
    }
    match corridors::par(puzzle) {
        Ok(par) => par,
        Err(corridors::TooOpen) => blocks::Blocks::new(puzzle.board()).par(puzzle.start(), puzzle.goal()),
    }
}
