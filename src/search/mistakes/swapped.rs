//! Models of robot programs that confuse rows with columns. Each is a right search of the wrong puzzle.

use super::observer::{Observer, WhileOnBoard};
use super::poses::PoseSearch;
use crate::rules::{Board, Cell, Goal, Puzzle, Tile};

/// The place in a program where rows and columns are swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap {
    /// In the test for the board's edges, with an array that is larger than the board and full of zeros.
    /// Some of the board is then out of bounds, and some cells beyond it count as floor.
    Bounds,
    /// In the positions of the start and the goal.
    Positions,
    /// In the board's size, when the cells are read one number at a time, so the rows break in the wrong
    /// places.
    SizeReadByNumbers,
    /// In the board's size, when the cells are read a line at a time. Only a square board can be read.
    SizeReadByLines,
}

impl Swap {
    pub const ALL: [Self; 4] =
        [Self::Bounds, Self::Positions, Self::SizeReadByNumbers, Self::SizeReadByLines];

    pub fn run(self, puzzle: &Puzzle, observer: &mut impl Observer) -> Option<u32> {
        let (real, mut start, mut goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
        let (rows, cols) = (real.cols(), real.rows());
        let board =
            match self {
                Self::Bounds => Board::from_fn(rows, cols, |cell| {
                    if real.contains(cell) { real.tile(cell) } else { Tile::Floor }
                }),
                Self::SizeReadByNumbers => {
                    Board::from_fn(rows, cols, |cell| real.tiles()[cell.y() * cols + cell.x()])
                }
                Self::Positions | Self::SizeReadByLines => real.clone(),
            };
        if self == Self::Positions {
            start = start.moved(transposed(start.cell));
            goal = Goal { cell: transposed(goal.cell), ..goal };
        }
        if !board.contains(start.cell) || self == Self::SizeReadByLines && rows != cols {
            // The program gets no further than its start. An observer can only be given the real one.
            observer.queued(puzzle.start(), 0);
            return None;
        }
        PoseSearch::CORRECT.run(&board, start, goal, &mut WhileOnBoard::new(real, observer))
    }
}

fn transposed(cell: Cell) -> Cell {
    Cell::at(cell.y(), cell.x())
}
