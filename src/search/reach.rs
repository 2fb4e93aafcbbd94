//! Which floor is joined to a cell: a flood fill, with a stack of the cells whose neighbours are not yet tried.

use super::job::{Meter, finish};
use crate::rules::{Board, Cell, Facing, Tile};

/// For each cell of a board, whether it is joined on. A shut gate is a wall only if there is no switch.
pub struct Reach {
    pub cells: Vec<bool>,
    pub count: u32,
}

impl Reach {
    pub async fn run(board: &Board, from: Cell, meter: &Meter) -> Self {
        let mut reach = Self { cells: vec![false; board.area()], count: 1 };
        reach.cells[board.index(from)] = true;
        let mut open = vec![from];
        let has_a_switch = board.census().first_switch.is_some();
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

    pub fn now(board: &Board, from: Cell) -> Self {
        finish(async |meter| Self::run(board, from, meter).await)
    }

    /// The same, less some cells. What lies beyond them stays.
    pub fn without(mut self, board: &Board, cells: &[Cell]) -> Self {
        for &cell in cells {
            self.count -= u32::from(std::mem::take(&mut self.cells[board.index(cell)]));
        }
        self
    }

    /// `board` with the floor that is out of reach walled up.
    pub fn walled(&self, board: &Board) -> Board {
        Board::from_fn(board.rows(), board.cols(), |cell| {
            if self.cells[board.index(cell)] { board.tile(cell) } else { Tile::Wall }
        })
    }
}
