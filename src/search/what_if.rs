//! Par with each cell toggled in turn.
//!
//! The board is packed into [`Blocks`] once. For each cell, one bit is flipped, par is found afresh, and the
//! bit is flipped back. The work grows with the square of the area, which is why there is a limit.

use super::job::Meter;
use super::plain::blocks::Blocks;
use crate::rules::{Board, Cell, Puzzle};

/// The most rows or columns for which every cell is tried.
pub const MAX_SIDE: usize = 100;

/// What toggling one cell does to par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Par goes up or down by this much.
    By(i32),
    /// The last route is cut.
    Cuts,
    /// A puzzle with no route gets one, with this par.
    Opens(u32),
}

pub fn fits(board: &Board) -> bool {
    board.rows().max(board.cols()) <= MAX_SIDE
}

/// The cells that change par, in reading order. The start and the goal cannot be toggled.
pub async fn changes(puzzle: &Puzzle, meter: &Meter) -> Vec<(Cell, Change)> {
    let (board, start, goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
    let mut blocks = Blocks::new(board);
    let par = blocks.par(start, goal);
    let mut changes = Vec::new();
    for cell in board.cells().filter(|&cell| cell != start.cell && cell != goal.cell) {
        blocks.toggle(cell);
        match (par, blocks.par(start, goal)) {
            (Some(old), Some(new)) if old != new => changes.push((cell, Change::By(new as i32 - old as i32))),
            (Some(_), None) => changes.push((cell, Change::Cuts)),
            (None, Some(new)) => changes.push((cell, Change::Opens(new))),
            (Some(_), Some(_)) | (None, None) => {}
        }
        blocks.toggle(cell);
        meter.report(board.index(cell), board.area());
        meter.spend(board.area() / 4 + 1).await;
    }
    changes
}
