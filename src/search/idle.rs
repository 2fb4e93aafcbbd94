//! Finds idle machines: those that could be replaced by floor with no change to par or to the routes at par.

use super::commands_left::CommandsLeft;
use super::job::Meter;
use super::legs::{self, Legs};
use super::steps_backwards::Prices;
use super::{catches, routes};
use crate::rules::{Cell, Puzzle, State, Tile};

/// The cells of a puzzle's idle machines in reading order, or `None` if it has no route or is too large.
pub async fn find(left: &CommandsLeft, meter: &Meter) -> Option<Vec<Cell>> {
    let (puzzle, board) = (left.puzzle(), left.puzzle().board());
    if left.par().is_none() || !catches::fits(puzzle) {
        return None;
    }
    let legs = if legs::suit(puzzle) { Some(Legs::run(puzzle, Prices::ONE_EACH, meter).await) } else { None };
    let mut idle = Vec::new();
    for cell in board.cells().filter(|&cell| board.tile(cell).is_machine()) {
        let without = at_par_after_a_change(&puzzle.with_tile(cell, Tile::Floor), legs.as_ref(), meter).await;
        if without.par() == left.par() && routes::are_the_same(left, &without) {
            idle.push(cell);
        }
        meter.report(board.index(cell), board.area());
    }
    Some(idle)
}

/// [`CommandsLeft::at_par`], with a short cut if the legs from before the change are known.
///
/// No run costs less than an underestimate says. So if every run that follows the estimate wins, those are exactly the
/// runs at par. That is so for most machines, since few lie on a route at par.
pub(super) async fn at_par_after_a_change(
    changed: &Puzzle,
    legs_before: Option<&Legs>,
    meter: &Meter,
) -> CommandsLeft {
    if let Some(legs) = legs_before
        && let Some(estimate) = legs.underestimate(changed, meter).await
    {
        let left = CommandsLeft::along(&estimate, meter).await;
        if !has_a_dead_end(&left) {
            return left;
        }
    }
    CommandsLeft::at_par(changed, meter).await
}

/// True if the best steps lead to a state that has commands left, but no best step of its own.
fn has_a_dead_end(left: &CommandsLeft) -> bool {
    let is_a_dead_end = |state: State| left.from(state) > Some(0) && left.best(state).next().is_none();
    is_a_dead_end(State::start(left.puzzle()))
        || routes::steps(left).flatten().any(|step| is_a_dead_end(step.to))
}
