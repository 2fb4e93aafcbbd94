//! The terms of a test level, which the campaign and the generator are both held to.

use super::catches::{self, Catch};
use super::commands_left::CommandsLeft;
use super::idle;
use super::job::finish;
use super::matter::machines_matter;
use super::measures::Measures;
use crate::rules::Puzzle;

/// The catches of a test level, or the first term that a puzzle misses.
pub fn examine(puzzle: &Puzzle) -> Result<Vec<Catch>, &'static str> {
    finish(async |meter| {
        let left = CommandsLeft::run(puzzle, meter).await;
        let measures = Measures::run(&left, meter).await.ok_or("a route")?;
        let catches = catches::find(&left).unwrap_or_default();
        let terms = [
            ("at most 81 cells", puzzle.board().area() <= 81),
            ("par from 8 to 18", (8..=18).contains(&measures.par())),
            ("one route", measures.routes == 1),
            ("a distance trap of 2", measures.distance_trap() >= 2),
            ("machines that matter", machines_matter(&left, meter).await),
            ("at most two idle machines", idle::find(&left, meter).await.is_some_and(|idle| idle.len() <= 2)),
            ("a catch", !catches.is_empty()),
        ];
        match terms.into_iter().find(|&(_, is_met)| !is_met) {
            Some((term, _)) => Err(term),
            None => Ok(catches),
        }
    })
}
