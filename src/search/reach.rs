//! Finds the floor that is joined to a cell, by a flood fill between neighbouring cells.
//!
//! It ignores facings, commands and what machines do, so a robot may be unable to get to all of that floor.

use super::job::{Meter, finish};
use crate::rules::{Board, Cell, Facing, Tile};

/// The cells that are joined to a starting cell. A shut gate counts as a wall only if the board has no
/// switch.
pub struct ReachableFloor {
    /// True for each joined cell, indexed by `Board::index`.
    pub cells: Vec<bool>,
    /// How many cells are joined, the starting cell included.
    pub count: u32,
}

impl ReachableFloor {
    pub async fn run(board: &Board, from: Cell, meter: &Meter) -> Self {
        Self::from_any(board, vec![from], meter).await
    }

    /// The floor that is joined to any of the cells in `open`, which must all differ.
    pub async fn from_any(board: &Board, mut open: Vec<Cell>, meter: &Meter) -> Self {
        let mut reach = Self { cells: vec![false; board.area()], count: open.len() as u32 };
        for &cell in &open {
            reach.cells[board.index(cell)] = true;
        }
        let has_a_switch = board.machine_summary().first_switch.is_some();
        let may_open =
            |&cell: &Cell| board.tile(cell).is_open(false) || board.tile(cell).is_open(has_a_switch);
        while let Some(cell) = open.pop() {
            for next in Facing::ALL.map(|facing| cell.towards(facing)).into_iter().filter(may_open) {
                let is_reached = &mut reach.cells[board.index(next)];
                if !*is_reached {
                    *is_reached = true;
                    reach.count += 1;
                    open.push(next);
                }
            }
            meter.spend(1).await;
        }
        reach
    }

    /// [`Self::run`], to its end on this thread.
    pub fn now(board: &Board, from: Cell) -> Self {
        finish(async |meter| Self::run(board, from, meter).await)
    }

    /// Removes `cells` from the set. Floor that was joined to the start only through them stays in it.
    pub fn without(mut self, board: &Board, cells: &[Cell]) -> Self {
        for &cell in cells {
            self.count -= u32::from(std::mem::take(&mut self.cells[board.index(cell)]));
        }
        self
    }

    /// A copy of `board` in which every cell that is not joined is a wall.
    pub fn walled(&self, board: &Board) -> Board {
        Board::from_fn(board.rows(), board.cols(), |cell| {
            if self.cells[board.index(cell)] { board.tile(cell) } else { Tile::Wall }
        })
    }
}
