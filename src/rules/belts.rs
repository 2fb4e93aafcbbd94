//! A table that says, for each belt on a board, where a ride that starts there leaves the belts. A ride may
//! be millions of cells long, so `step` looks its end up here and does not follow it.
//!
//! Each belt points to exactly one cell, so the path from any belt either runs off the belts or joins a ring
//! of belts. To fill the table, the path from each belt is followed until it does one of those, or until it
//! meets a belt that is already in the table. The entries along the path are then written from its end
//! backwards. Each belt is visited twice in all.
//!
//! A gate is not a belt, so it can only lie beyond the last belt of a path. One table therefore serves
//! whether the gates are open or shut.

use super::{Cell, Tile};

/// The part of a ride that stays on belts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeltPath {
    /// The last belt of the ride. The cell that it points to is either not a belt, or is a belt that the ride
    /// has already been on.
    pub last: Cell,
    /// The number of moves from the first belt to `last`.
    pub length: u32,
}

// Values of `length` that mark an entry as unfinished while the table is being built.
const UNKNOWN: u32 = u32::MAX;
const ON_THE_WAY: u32 = u32::MAX - 1;

/// Builds the table, with one entry for each cell of the board. The entries of cells that are not belts mean
/// nothing.
pub fn belt_paths(tiles: &[Tile], cols: usize) -> Vec<BeltPath> {
    let index = |cell: Cell| cell.y() * cols + cell.x();
    let belt = |cell: Cell| if cell.x() < cols { tiles.get(index(cell))?.belt() } else { None };
    let mut table = vec![BeltPath { last: Cell::at(0, 0), length: UNKNOWN }; tiles.len()];
    let mut way = Vec::new();
    for first in (0..tiles.len()).filter(|&first| tiles[first].belt().is_some()) {
        let mut next = Cell::at(first % cols, first / cols);
        while let Some(facing) = belt(next)
            && table[index(next)].length == UNKNOWN
        {
            table[index(next)].length = ON_THE_WAY;
            way.push(next);
            next = next.towards(facing);
        }
        let Some(&end) = way.last() else { continue };
        if belt(next).is_none() {
            table[index(end)] = BeltPath { last: end, length: 0 };
            way.pop();
            next = end;
        } else if table[index(next)].length == ON_THE_WAY {
            // The path has closed a ring. A ride that begins on a ring goes all the way round it, and ends on
            // the belt just before the one that it began on.
            let ring = way.iter().rposition(|&cell| cell == next).unwrap_or(0);
            let length = (way.len() - ring - 1) as u32;
            let mut last = end;
            for cell in way.drain(ring..) {
                table[index(cell)] = BeltPath { last, length };
                last = cell;
            }
        }
        let mut belt_path = table[index(next)];
        while let Some(cell) = way.pop() {
            belt_path.length += 1;
            table[index(cell)] = belt_path;
        }
    }
    table
}
