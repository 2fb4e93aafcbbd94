//! The distances between the cells of a plain board. A flood ignores facings, which makes it many times faster than a
//! search of the states.

use crate::rules::{Board, Cell, Facing, Tile};
use crate::search::job::Meter;

/// The distances of a wall, and of floor that has not been reached. The cell that a flood begins at has 1.
const WALL: u32 = 0;
pub const UNREACHED: u32 = u32::MAX;

/// A cell's index on the board with a wall added all round it.
pub fn place(board: &Board, cell: Cell) -> usize {
    cell.row() * (board.cols() + 2) + cell.col()
}

/// For each facing, what to add to a [`place`] to get the place one cell ahead.
pub fn strides(board: &Board) -> [isize; 4] {
    let stride =
        |(right, down): (i16, i16)| isize::from(down) * (board.cols() as isize + 2) + isize::from(right);
    Facing::ALL.map(|facing| stride(facing.step()))
}

/// One more than the fewest moves from `first` to each cell, indexed by [`place`]. A move goes straight, for up to
/// `reach` cells. The flood spreads from a place only if `spreads_from` is true of that place and its distance.
pub async fn flood(
    board: &Board,
    first: Cell,
    reach: usize,
    spreads_from: impl Fn(usize, u32) -> bool,
    meter: &Meter,
) -> Vec<u32> {
    let (width, strides) = (board.cols() + 2, strides(board));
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
        wave.retain(|&place| spreads_from(place, distance));
        distance += 1;
        for from in wave.drain(..) {
            for stride in strides {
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
