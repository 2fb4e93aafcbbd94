//! Small helpers that the readers of all the formats share.

use std::ops::Range;

use super::Fault;
use crate::rules::{Board, Cell, Piece};

/// The most levels in one text.
pub const MAX_CASES: usize = 10_000;

/// Converts the row and column that a file gives for the start or the goal to a cell, and checks that the
/// piece may stand there. The file counts rows and columns from `first`, which is 0 or 1.
pub fn piece_cell(board: &Board, piece: Piece, (row, col): (i64, i64), first: usize) -> Result<Cell, Fault> {
    let from_one = |number: i64| usize::try_from(number).ok()?.checked_add(1 - first);
    let cell = from_one(row).zip(from_one(col)).and_then(|(row, col)| Cell::new(row, col));
    match cell.filter(|&cell| board.contains(cell)) {
        None => Err(Fault::OffBoard { piece, rows: board.rows(), cols: board.cols(), first }),
        Some(cell) if board.tile(cell).holds_a_piece() => Ok(cell),
        Some(cell) if board.tile(cell).is_machine() => {
            Err(Fault::OnMachine { piece, machine: board.tile(cell), cell })
        }
        Some(cell) => Err(Fault::OnWall { piece, row: cell.y() + first, col: cell.x() + first, first }),
    }
}

/// Reads a whole number with an optional sign. One with too many digits for an `i64` gives `i64::MAX`, so
/// that it is reported as out of range rather than as not a number.
pub fn integer(word: &str) -> Option<i64> {
    match word.parse::<i64>() {
        Ok(number) => Some(number),
        Err(_) => {
            let digits = word.strip_prefix('-').unwrap_or(word);
            (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(i64::MAX)
        }
    }
}

/// Cuts a word short enough to quote in a message.
pub fn quote(word: &str) -> String {
    word.chars().take(24).collect()
}

/// The range of bytes that `part` occupies in `text`. `part` must be a slice of `text` itself, and not a
/// copy.
pub fn span_of(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr().saturating_sub(text.as_ptr().addr());
    start..start + part.len()
}
