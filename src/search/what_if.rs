//! The editor's "what if": how par would change if one edit were made on each cell in turn.
//!
//! Each cell takes a whole search, so the work grows with the square of the board's area, and large boards
//! are refused. To swap floor and wall on a plain puzzle, the board is packed into [`Blocks`] once, and each
//! try only flips one bit of that.

use super::job::Meter;
use super::par::par_with;
use super::plain::blocks::Blocks;
use crate::rules::{Cell, Piece, Puzzle, Tile};

/// The most rows or columns that a board can have for every cell to be tried.
pub const MAX_SIDE: usize = 100;

/// The limit on the area times [`Puzzle::placings`]. It allows 100x100 with two parcels, or 29x29
/// with eight parcels and a switch.
const MAX_WORK: usize = 400_000_000;

/// The edit that is tried on each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// Lays this tile on the cell. If the tile is floor or wall and the cell already has it, the other of the
    /// two is laid.
    Lay(Tile),
    /// Moves this piece to the cell, if that is plain floor.
    Move(Piece),
}

/// What an edit on one cell does to par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParChange {
    /// Par goes up or down by this much.
    By(i32),
    /// The puzzle had a route, and is left with none.
    Cuts,
    /// A puzzle with no route gets one, with this par.
    Opens(u32),
}

/// True if `puzzle` is small enough for every cell to be tried.
pub fn fits(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    board.rows().max(board.cols()) <= MAX_SIDE && puzzle.placings() <= MAX_WORK / board.area()
}

impl Trial {
    /// A copy of `puzzle` with this edit made on `cell`. `None` if the edit is not allowed there, or would
    /// lay a machine that is already there.
    pub fn on(self, puzzle: &Puzzle, cell: Cell) -> Option<Puzzle> {
        let board = puzzle.board();
        match self {
            Self::Move(piece) => {
                let moved = puzzle.with_piece_on(piece, cell);
                (board.tile(cell).holds_a_piece() && moved.shared_cell().is_none()).then_some(moved)
            }
            Self::Lay(_) if puzzle.pieces().any(|(_, under)| under == cell) => None,
            Self::Lay(tile) if tile != board.tile(cell) => {
                Some(puzzle.with_tile(cell, tile)).filter(|changed| changed.excess().is_none())
            }
            Self::Lay(tile) if tile.is_machine() => None,
            Self::Lay(tile) => Some(puzzle.with_tile(cell, tile.toggled())),
        }
    }
}

/// The cells on which `trial` changes par, in reading order.
pub async fn changes(puzzle: &Puzzle, trial: Trial, meter: &Meter) -> Vec<(Cell, ParChange)> {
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
            (Some(old), Some(new)) if old != new => {
                changes.push((cell, ParChange::By(new as i32 - old as i32)));
            }
            (Some(_), None) => changes.push((cell, ParChange::Cuts)),
            (None, Some(new)) => changes.push((cell, ParChange::Opens(new))),
            (Some(_), Some(_)) | (None, None) => {}
        }
    }
    changes
}
