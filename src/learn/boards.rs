//! Random small boards, and the search among them for one on which a lesson's point holds.

use crate::rules::{Board, Cell, Facing, Goal, Pose, Puzzle, Sandbox, Tile};
use crate::search::generate::Dice;

/// How many boards are tried before giving up. The rarest kind that a lesson needs is about one in a thousand.
const MOST_TRIES: usize = 40_000;

/// Calls `attempt` until it succeeds.
pub fn first<T>(dice: &mut Dice, mut attempt: impl FnMut(&mut Dice) -> Option<T>) -> Option<T> {
    (0..MOST_TRIES).find_map(|_| attempt(dice))
}

/// A board with up to `walls` walls, some of which may fall on one cell.
pub fn walled(dice: &mut Dice, (rows, cols): (usize, usize), walls: usize) -> Board {
    let mut board = Board::from_fn(rows, cols, |_| Tile::Floor);
    for _ in 0..walls {
        board.set(dice.cell(&board), Tile::Wall);
    }
    board
}

/// A puzzle whose goal must be reached facing one way. Returns `None` if a piece falls on a wall or on the other.
pub fn with_facings(dice: &mut Dice, size: (usize, usize), walls: usize) -> Option<Puzzle> {
    let board = walled(dice, size, walls);
    let (start, goal) = (dice.pose(&board), dice.pose(&board));
    if start.cell == goal.cell {
        return None;
    }
    Puzzle::new(board, start, Goal { cell: goal.cell, facing: Some(goal.facing) }).ok()
}

/// A puzzle for a search over plain cells.
pub fn of_cells(board: Board, start: Cell, goal: Cell) -> Option<Puzzle> {
    Puzzle::new(board, Pose { cell: start, facing: Facing::North }, Goal { cell: goal, facing: None }).ok()
}

/// Like [`with_facings`], for a search over plain cells.
pub fn without_facings(dice: &mut Dice, size: (usize, usize), walls: usize) -> Option<Puzzle> {
    let puzzle = with_facings(dice, size, walls)?;
    of_cells(puzzle.board().clone(), puzzle.start().cell, puzzle.goal().cell)
}

/// A town with grass all round it, as the judge's are.
pub fn town(dice: &mut Dice, (rows, cols): (usize, usize), walls: usize) -> Option<Sandbox> {
    let inner = walled(dice, (rows, cols), walls);
    let board =
        Board::from_fn(rows + 2, cols + 2, |cell| match (cell.x().checked_sub(1), cell.y().checked_sub(1)) {
            (Some(x), Some(y)) => inner.tile(Cell::at(x, y)),
            (None, _) | (_, None) => Tile::Wall,
        });
    let start = dice.pose(&board);
    Sandbox::new(board, start).ok()
}
