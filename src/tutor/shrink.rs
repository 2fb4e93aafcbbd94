//! Lists the boards that are one step smaller than a given board, for shrinking a failing case.

use std::ops::Range;

use super::boards::border_width;
use super::cases::TestCase;
use crate::level::Setup;
use crate::rules::{Board, Cell, Goal, Tile};

/// The valid cases that are one step smaller than `case`, with the biggest reductions first.
///
/// First come those with a band of rows or columns removed, from half of the board down to a single row or
/// column. Then come those with one wall turned into floor, unless the board is large, when it has too
/// many walls to try and would be no easier to read without one.
pub fn smaller(case: &TestCase) -> impl Iterator<Item = TestCase> {
    let (setup, board) = (&case.setup, case.setup.board());
    // A car's board must keep its border of walls.
    let border = border_width(setup.kind());
    let bands = move |side: usize| {
        let inside = side - 2 * border;
        let widths =
            std::iter::successors(Some(inside / 2), |width| Some(width / 2)).take_while(|&width| width > 0);
        widths.flat_map(move |width| {
            (border..=border + inside - width).step_by(width).map(move |first| first..first + width)
        })
    };
    let mut cuts: Vec<[Range<usize>; 2]> = bands(board.rows()).map(|rows| [rows, 0..0]).collect();
    cuts.extend(bands(board.cols()).map(|cols| [0..0, cols]));
    cuts.sort_by_key(|[rows, cols]| std::cmp::Reverse(rows.len() + cols.len()));

    let is_inside = move |cell: &Cell| {
        (border..board.cols() - border).contains(&cell.x())
            && (border..board.rows() - border).contains(&cell.y())
    };
    let walls = board.cells().filter(is_inside).filter(|&cell| !case.is_large() && !board.is_floor(cell));
    let opened = walls.map(|wall| {
        let mut board = board.clone();
        board.set(wall, Tile::Floor);
        Setup::with_floor_under_pieces(board, setup.start(), setup.goal())
    });
    cuts.into_iter()
        .map(move |[rows, cols]| without_bands(setup, &rows, &cols, border))
        .chain(opened)
        .filter_map(TestCase::new)
}

/// The setup with a band of rows and a band of columns removed. If the start or the goal was in a removed
/// band, it moves to the cell that takes its place.
fn without_bands(setup: &Setup, rows: &Range<usize>, cols: &Range<usize>, border: usize) -> Setup {
    let old = setup.board();
    let old_position =
        |place: usize, band: &Range<usize>| if place < band.start { place } else { place + band.len() };
    let board = Board::from_fn(old.rows() - rows.len(), old.cols() - cols.len(), |cell| {
        old.tile(Cell::at(old_position(cell.x(), cols), old_position(cell.y(), rows)))
    });
    let new_position = |place: usize, band: &Range<usize>, side: usize| {
        (place - (place.clamp(band.start, band.end) - band.start)).min(side - 1 - border)
    };
    let moved = |cell: Cell| {
        Cell::at(new_position(cell.x(), cols, board.cols()), new_position(cell.y(), rows, board.rows()))
    };
    let start = setup.start().moved(moved(setup.start().cell));
    let goal = setup.goal().map(|goal| Goal { cell: moved(goal.cell), ..goal });
    Setup::with_floor_under_pieces(board, start, goal)
}
