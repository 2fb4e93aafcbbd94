//! Par and a solution at par, by whichever search suits the puzzle.

use super::commands_left::CommandsLeft;
use super::forward::ForwardSearch;
use super::job::{Meter, finish};
use super::legs::{self, Legs};
use super::plain;
use super::space::{IntoSpace, StateSpace};
use super::steps_backwards::Prices;
use crate::rules::{Command, Puzzle, Run, State};

/// The fewest commands that solve `puzzle`, or `None` if it has no route.
pub fn par(puzzle: &Puzzle) -> Option<u32> {
    if puzzle.is_plain() { plain::par(puzzle) } else { finish(async |meter| par_with(puzzle, meter).await) }
}

/// [`par`], as part of a longer computation that can be paused.
pub async fn par_with(puzzle: &Puzzle, meter: &Meter) -> Option<u32> {
    meter.spend(puzzle.board().area() / 4 + 1).await;
    if puzzle.is_plain() {
        plain::par(puzzle)
    } else if legs::suit(puzzle) {
        let legs = Legs::run(puzzle, Prices::ONE_EACH, meter).await;
        legs.cost_from(State::start(puzzle)).map(|commands| commands as u32)
    } else {
        par_in(&puzzle.into_space(), meter).await
    }
}

/// Par in any space, by the general search.
pub async fn par_in(space: &impl StateSpace, meter: &Meter) -> Option<u32> {
    ForwardSearch::to_goal(space, meter, |_, _| {}).await.par
}

/// A solution at par, or `None` if `puzzle` has no route. Which of several is not specified.
pub fn solve(puzzle: &Puzzle) -> Option<Vec<Command>> {
    finish(async |meter| CommandsLeft::at_par(puzzle, meter).await).best_commands()
}

/// A run at par, or `None` if `puzzle` has no route.
pub async fn solution(puzzle: &Puzzle, meter: &Meter) -> Option<Run> {
    CommandsLeft::at_par(puzzle, meter).await.solution()
}
