//! Par, by whichever search suits the puzzle.

use super::commands_left::CommandsLeft;
use super::job::{Meter, finish};
use super::moves::Moves;
use super::{flood, plain};
use crate::rules::{Command, Puzzle, Run};

/// The fewest commands that solve `puzzle`, or `None` if it has no route.
pub fn par(puzzle: &Puzzle) -> Option<u32> {
    if puzzle.is_plain() { plain::par(puzzle) } else { finish(async |meter| par_with(puzzle, meter).await) }
}

/// [`par`], as part of a longer computation.
pub async fn par_with(puzzle: &Puzzle, meter: &Meter) -> Option<u32> {
    meter.spend(puzzle.board().area() / 4 + 1).await;
    if puzzle.is_plain() {
        plain::par(puzzle)
    } else {
        flood::par(&Moves::new(puzzle), meter, |_, _| {}).await
    }
}

/// A solution at par, or `None` if `puzzle` has no route. Which of several is not specified.
pub fn solve(puzzle: &Puzzle) -> Option<Vec<Command>> {
    finish(async |meter| solution(puzzle, meter).await).map(|run| run.commands().to_vec())
}

/// A run at par.
pub async fn solution(puzzle: &Puzzle, meter: &Meter) -> Option<Run> {
    CommandsLeft::at_par(puzzle, meter).await.solution()
}
