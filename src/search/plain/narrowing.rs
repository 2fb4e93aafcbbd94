//! Walls off the parts of a plain board that a player with a habit would never visit, so that the search for that
//! player's run has little left to cover. It works on cells and ignores facings, which makes it many times faster.

use crate::rules::{Board, Cell, Puzzle, Tile};
use crate::search::job::Meter;

/// The distances of a wall, and of floor that has not been reached. The cell that a flood begins at has 1.
const WALL: u32 = 0;
const UNREACHED: u32 = u32::MAX;

/// A copy of `puzzle` with only the cells that are on a route with the fewest cells.
pub async fn for_fewest_cells(puzzle: &Puzzle, meter: &Meter) -> Puzzle {
    narrowed(puzzle, 1, 0, meter).await
}

/// A copy of `puzzle` that has every cell of every run with the fewest turns.
///
/// It counts *straights*, which have a turn between each two. Facing the right way costs up to two more turns at each
/// end, so the best run may have up to four straights more than the fewest. A cell in the middle of a straight counts
/// that straight from both ends, which is one more.
pub async fn for_fewest_turns(puzzle: &Puzzle, meter: &Meter) -> Puzzle {
    narrowed(puzzle, usize::MAX, 5, meter).await
}

/// Keeps the cells through which a route takes at most `slack` moves more than the fewest. A move goes straight, for
/// up to `reach` cells.
async fn narrowed(puzzle: &Puzzle, reach: usize, slack: u32, meter: &Meter) -> Puzzle {
    let board = puzzle.board();
    let from_start = flood(board, puzzle.start().cell, reach, meter).await;
    let from_goal = flood(board, puzzle.goal().cell, reach, meter).await;
    let through = |cell: Cell| from_start[place(board, cell)].saturating_add(from_goal[place(board, cell)]);
    let most = through(puzzle.start().cell).saturating_add(slack);
    puzzle.on(Board::from_fn(board.rows(), board.cols(), |cell| {
        if board.is_floor(cell) && through(cell) <= most { Tile::Floor } else { Tile::Wall }
    }))
}

/// A cell's index on the board with a wall added all round it.
fn place(board: &Board, cell: Cell) -> usize {
    cell.row() * (board.cols() + 2) + cell.col()
}

/// One more than the fewest moves from `first` to each cell, indexed by [`place`].
async fn flood(board: &Board, first: Cell, reach: usize, meter: &Meter) -> Vec<u32> {
    let width = board.cols() + 2;
    let mut distances = vec![WALL; width * (board.rows() + 2)];
    for (row, tiles) in distances.chunks_mut(width).skip(1).zip(board.tiles().chunks(board.cols())) {
        for (distance, &tile) in row[1..].iter_mut().zip(tiles) {
            *distance = if tile == Tile::Floor { UNREACHED } else { WALL };
        }
    }
    let (mut wave, mut next_wave, mut distance) = (vec![place(board, first)], Vec::new(), 1);
    distances[wave[0]] = distance;
    while !wave.is_empty() {
        meter.spend(wave.len()).await;
        distance += 1;
        for from in wave.drain(..) {
            for stride in [1, -1, width as isize, -(width as isize)] {
                let mut cell = from;
                for _ in 0..reach {
                    cell = cell.wrapping_add_signed(stride);
                    // A cell of an earlier wave covers what lies beyond it by itself.
                    if distances[cell] < distance {
                        break;
                    }
                    if std::mem::replace(&mut distances[cell], distance) == UNREACHED {
                        next_wave.push(cell);
                    }
                }
            }
        }
        std::mem::swap(&mut wave, &mut next_wave);
    }
    distances
}
