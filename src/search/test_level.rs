//! The requirements for a *test level*: a level with machines that tests the player, where earlier ones
//! teach.
//!
//! The tests of the campaign and of the generator both hold their levels to these.

use super::catches::{self, Catch};
use super::commands_left::CommandsLeft;
use super::idle;
use super::job::finish;
use super::machines_matter::machines_matter;
use super::measures::Measures;
use crate::rules::Puzzle;

/// The catches of `puzzle` if it meets every requirement, and otherwise the name of the first that it does
/// not meet.
pub fn examine(puzzle: &Puzzle) -> Result<Vec<Catch>, &'static str> {
    finish(async |meter| {
        let left = CommandsLeft::run(puzzle, meter).await;
        let measures = Measures::run(&left, meter).await.ok_or("a route")?;
        let catches = catches::find(&left).unwrap_or_default();
        let requirements = [
            ("at most 81 cells", puzzle.board().area() <= 81),
            ("par from 8 to 18", (8..=18).contains(&measures.par())),
            ("one route", measures.routes == 1),
            ("a distance trap of 2", measures.distance_trap() >= 2),
            ("machines that matter", machines_matter(&left, meter).await),
            ("at most two idle machines", idle::find(&left, meter).await.is_some_and(|idle| idle.len() <= 2)),
            ("a catch", !catches.is_empty()),
        ];
        match requirements.into_iter().find(|&(_, is_met)| !is_met) {
            Some((name, _)) => Err(name),
            None => Ok(catches),
        }
    })
}
