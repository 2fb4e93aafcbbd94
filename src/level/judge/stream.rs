//! One tidy puzzle, read as it arrives.
//!
//! On a large board, finding memory for the whole text takes longer than finding par. Tidy rows need
//! not be kept, since their tiles say exactly what they were. At the first sign of anything else they
//! are written out again, and the usual reader takes over.

use std::io::{self, BufRead, Read};

use super::cursor::{Cursor, words};
use super::{case, row};
use crate::level::Setup;
use crate::level::read::integer;
use crate::rules::{Board, Cell};

/// The most bytes in the line of the size, in the blanks that end a row, and after the grid.
const MARGIN: usize = 64;

pub enum Streamed {
    /// The input has ended. `heading` is its first line.
    Puzzle { heading: String, setup: Setup },
    /// The bytes that were taken from the input, which may have more.
    Other(Vec<u8>),
}

pub fn read(input: &mut impl BufRead) -> io::Result<Streamed> {
    let mut heading = Vec::new();
    input.take(MARGIN as u64).read_until(b'\n', &mut heading)?;
    let Some((rows, cols)) = size(&heading) else { return Ok(Streamed::Other(heading)) };

    // Every row must end as the first does.
    let (mut tiles, mut ending, mut rest) = (Vec::with_capacity(rows * cols), Vec::new(), Vec::new());
    while tiles.len() < rows * cols {
        let length = input.take(2 * cols as u64 - 1).read_to_end(&mut rest)?;
        input.take(MARGIN as u64).read_until(b'\n', &mut rest)?;
        let (digits, end) = rest.split_at(length);
        if tiles.is_empty() && end.ends_with(b"\n") && end.trim_ascii().is_empty() {
            ending = end.to_vec();
        }
        if ending.is_empty() || end != ending || !row::read(digits, cols, &mut tiles) {
            return Ok(Streamed::Other([heading, row::write(&tiles, cols, &ending), rest].concat()));
        }
        rest.clear();
    }

    input.take(MARGIN as u64).read_to_end(&mut rest)?;
    let board = Board::new(cols, tiles).ok_or(io::ErrorKind::InvalidData)?;
    let poses = str::from_utf8(&rest).ok().filter(|poses| poses.len() < MARGIN);
    Ok(match poses.and_then(|poses| case::read_poses(Cursor::new(poses), board.clone())) {
        Some(setup) => Streamed::Puzzle { heading: String::from_utf8_lossy(&heading).into_owned(), setup },
        None => Streamed::Other([heading, row::write(board.tiles(), cols, &ending), rest].concat()),
    })
}

/// The rows and columns, from a whole line that holds nothing else.
fn size(line: &[u8]) -> Option<(usize, usize)> {
    let line = str::from_utf8(line).ok()?.strip_suffix('\n')?;
    let sides: Option<Vec<usize>> = words(line).map(|word| integer(word)?.try_into().ok()).collect();
    let [rows, cols] = sides?.try_into().ok()?;
    Cell::new(rows, cols).map(|_| (rows, cols))
}
