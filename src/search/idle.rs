//! Finds idle machines: those that could be replaced by floor with no change to par or to the routes at par.

use super::commands_left::CommandsLeft;
use super::job::Meter;
use super::{catches, routes};
use crate::rules::{Cell, Tile};

/// The cells of a puzzle's idle machines in reading order, or `None` if it has no route or is too large.
pub async fn find(left: &CommandsLeft, meter: &Meter) -> Option<Vec<Cell>> {
    let (puzzle, board) = (left.puzzle(), left.puzzle().board());
    if left.par().is_none() || !catches::fits(puzzle) {
        return None;
    }
    let mut idle = Vec::new();
    for cell in board.cells().filter(|&cell| board.tile(cell).is_machine()) {
        let without = CommandsLeft::at_par(&puzzle.with_tile(cell, Tile::Floor), meter).await;
        if without.par() == left.par() && routes::are_the_same(left, &without) {
            idle.push(cell);
        }
        meter.report(board.index(cell), board.area());
    }
    Some(idle)
}
