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
    /// In the positions of the start and the goal. If `arrays_fit`, the program's arrays are no larger than the
    /// board, so it crashes on a start that is outside.
    Positions { arrays_fit: bool },
    /// In the board's size, when the cells are read one number at a time, so the rows break in the wrong
    /// places.
    SizeReadByNumbers,
    /// In the board's size, when the cells are read a line at a time. Only a square board can be read.
    SizeReadByLines,
}

impl Swap {
    pub const ALL: [Self; 5] = [
        Self::Bounds,
        Self::Positions { arrays_fit: true },
        Self::Positions { arrays_fit: false },
        Self::SizeReadByNumbers,
        Self::SizeReadByLines,
    ];

    pub fn run(self, puzzle: &Puzzle, observer: &mut impl Observer) -> Option<u32> {
        let (real, mut start, mut goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
        if let Self::Positions { .. } = self {
            start = start.moved(transposed(start.cell));
            goal = Goal { cell: transposed(goal.cell), ..goal };
        }
        let starts_outside = !real.contains(start.cell);
        let crashes = starts_outside && self == Self::Positions { arrays_fit: true }
            || self == Self::SizeReadByLines && real.rows() != real.cols();
        if crashes || starts_outside {
            // The observer will be told nothing of this search, but must be given a start.
            observer.queued(puzzle.start(), 0);
        }
        if crashes {
            return None;
        }
        // The board is made square with walls, so that it holds the start whichever way that was read.
        let side = real.rows().max(real.cols());
        let board = Board::from_fn(side, side, |cell| self.tile_as_read(real, cell));
        PoseSearch::CORRECT.run(&board, start, goal, &mut WhileOnBoard::new(real, observer))
    }

    /// The tile that the program takes to be on `cell`.
    fn tile_as_read(self, real: &Board, cell: Cell) -> Tile {
        let is_in_swapped_bounds = real.contains(transposed(cell));
        match self {
            Self::Positions { .. } | Self::SizeReadByLines => real.tile(cell),
            Self::Bounds | Self::SizeReadByNumbers if !is_in_swapped_bounds => Tile::Wall,
            Self::Bounds if real.contains(cell) => real.tile(cell),
            Self::Bounds => Tile::Floor,
            Self::SizeReadByNumbers => real.tiles()[cell.y() * real.rows() + cell.x()],
        }
    }
}

fn transposed(cell: Cell) -> Cell {
    Cell::at(cell.y(), cell.x())
}
