//! Par with one change tried on each cell in turn.
//!
//! Each try is a whole search, so the work grows with the square of the area, and there is a limit. Where floor
//! and wall are swapped on a plain board, that is packed into [`Blocks`] once, and a try flips one bit.

use super::job::Meter;
use super::par::par_with;
use super::plain::blocks::Blocks;
use crate::rules::{Board, Cell, Goal, Piece, Puzzle, Tile};

/// The most rows or columns for which every cell is tried.
pub const MAX_SIDE: usize = 100;

/// The most cells, squared, times layers: 100x100 with two parcels, or 29x29 with eight and a switch.
const MAX_WORK: usize = 400_000_000;

/// What is tried on each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// This tile. Floor and wall are also tried in place of each other.
    Lay(Tile),
    /// This piece, on plain floor.
    Move(Piece),
}

/// What a trial on one cell does to par.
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
    board.rows().max(board.cols()) <= MAX_SIDE && board.area().pow(2) <= MAX_WORK / board.census().layers()
}

impl Trial {
    /// `puzzle` with this tried on `cell`, unless that changes nothing or is not allowed.
    pub fn on(self, puzzle: &Puzzle, cell: Cell) -> Option<Puzzle> {
        let (board, start, goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
        let moved = |start, goal| {
            Some(Puzzle::new(board.clone(), start, goal).ok()?.with_commands(puzzle.commands()))
        };
        match self {
            Self::Move(Piece::Start) => moved(start.moved(cell), goal),
            Self::Move(Piece::Goal) => moved(start, Goal { cell, ..goal }),
            Self::Lay(_) if cell == start.cell || cell == goal.cell => None,
            Self::Lay(tile) if tile != board.tile(cell) => {
                Some(puzzle.with_tile(cell, tile)).filter(|changed| changed.board().excess().is_none())
            }
            Self::Lay(tile) if tile.is_machine() => None,
            Self::Lay(tile) => Some(puzzle.with_tile(cell, tile.toggled())),
        }
    }
}

/// The cells on which `trial` changes par, in reading order.
pub async fn changes(puzzle: &Puzzle, trial: Trial, meter: &Meter) -> Vec<(Cell, Change)> {
    let (board, start, goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
    let only_toggles = puzzle.is_plain() && matches!(trial, Trial::Lay(tile) if !tile.is_machine());
    let mut blocks = Blocks::new(board);
    let par = par_with(puzzle, meter).await;
    let mut changes = Vec::new();
    for cell in board.cells() {
        meter.report(board.index(cell), board.area());
        let changed_par = if only_toggles && cell != start.cell && cell != goal.cell {
            meter.spend(board.area() / 4 + 1).await;
            blocks.toggle(cell);
            let par = blocks.par(start, goal);
            blocks.toggle(cell);
            par
        } else if let Some(changed) = trial.on(puzzle, cell) {
            par_with(&changed, meter).await
        } else {
            continue;
        };
        match (par, changed_par) {
            (Some(old), Some(new)) if old != new => changes.push((cell, Change::By(new as i32 - old as i32))),
            (Some(_), None) => changes.push((cell, Change::Cuts)),
            (None, Some(new)) => changes.push((cell, Change::Opens(new))),
            (Some(_), Some(_)) | (None, None) => {}
        }
    }
    changes
}
