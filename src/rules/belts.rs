//! Where the belts lead from each belt. A ride may be millions of cells long, so a Go looks it up.
//!
//! Each belt points to one cell, so from any belt the way runs either off the belts or into a ring. The way is
//! followed until it does, or until it meets a belt that is known, and is then filled in backwards. That
//! visits each belt twice in all. Gates can only lie past the last belt, so one table serves both their states.

use super::{Cell, Tile};

/// The part of a ride that is on belts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// The belt whose next cell is no belt, or is one that the ride has been on.
    pub last: Cell,
    /// How many cells further on that is.
    pub length: u32,
}

const UNKNOWN: u32 = u32::MAX;
const ON_THE_WAY: u32 = u32::MAX - 1;

/// The stretch from each cell of a board. Only those of belts mean anything.
pub fn stretches(tiles: &[Tile], cols: usize) -> Vec<Stretch> {
    let index = |cell: Cell| cell.y() * cols + cell.x();
    let belt = |cell: Cell| if cell.x() < cols { tiles.get(index(cell))?.belt() } else { None };
    let mut table = vec![Stretch { last: Cell::at(0, 0), length: UNKNOWN }; tiles.len()];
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
            table[index(end)] = Stretch { last: end, length: 0 };
            way.pop();
            next = end;
        } else if table[index(next)].length == ON_THE_WAY {
            // A ride that begins on a ring goes round to the belt before its first.
            let ring = way.iter().rposition(|&cell| cell == next).unwrap_or(0);
            let length = (way.len() - ring - 1) as u32;
            let mut last = end;
            for cell in way.drain(ring..) {
                table[index(cell)] = Stretch { last, length };
                last = cell;
            }
        }
        let mut stretch = table[index(next)];
        while let Some(cell) = way.pop() {
            stretch.length += 1;
            table[index(cell)] = stretch;
        }
    }
    table
}
