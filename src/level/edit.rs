//! Changes to a level's board and pieces. None can leave a piece on a wall or off the board.

use super::{Kind, Setup};
use crate::rules::{Board, Cell, Facing, Goal, MAX_SIDE, Piece, Pose, Tile};

/// An open board to begin from.
pub fn blank(kind: Kind) -> Setup {
    let board = Board::from_fn(7, 9, |_| Tile::Floor);
    let start = Pose { cell: Cell::at(1, 5), facing: Facing::East };
    let goal = Goal { cell: Cell::at(7, 1), facing: Some(Facing::North) };
    Setup::carved(board, start, (kind == Kind::Puzzle).then_some(goal))
}

/// The piece on a cell. The start is on top.
pub fn piece_at(setup: &Setup, cell: Cell) -> Option<Piece> {
    if setup.start().cell == cell {
        Some(Piece::Start)
    } else if setup.goal().is_some_and(|goal| goal.cell == cell) {
        Some(Piece::Goal)
    } else {
        None
    }
}

/// Lays `tile` on each cell that holds no piece.
pub fn paint(setup: &Setup, cells: impl IntoIterator<Item = Cell>, tile: Tile) -> Setup {
    let mut board = setup.board().clone();
    for cell in cells {
        if piece_at(setup, cell).is_none() {
            board.set(cell, tile);
        }
    }
    Setup::carved(board, setup.start(), setup.goal())
}

/// The cells of the rectangle with these opposite corners.
pub fn rectangle(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let between = |a: usize, b: usize| a.min(b)..=a.max(b);
    between(a.y(), b.y()).flat_map(move |y| between(a.x(), b.x()).map(move |x| Cell::at(x, y)))
}

/// The cells of a straight stroke, with no gaps.
pub fn line(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let steps = a.x().abs_diff(b.x()).max(a.y().abs_diff(b.y())).max(1);
    let along = move |a: usize, b: usize, step: usize| (a * (steps - step) + b * step + steps / 2) / steps;
    (0..=steps).map(move |step| Cell::at(along(a.x(), b.x(), step), along(a.y(), b.y(), step)))
}

/// Moves a piece to a cell of the board, laying floor there.
pub fn place(setup: &Setup, piece: Piece, cell: Cell) -> Setup {
    if !setup.board().contains(cell) {
        return setup.clone();
    }
    let (start, goal) = match piece {
        Piece::Start => (setup.start().moved(cell), setup.goal()),
        Piece::Goal => (setup.start(), setup.goal().map(|goal| Goal { cell, ..goal })),
    };
    Setup::carved(setup.board().clone(), start, goal)
}

/// Turns a piece to the right. The goal takes any facing between west and north.
pub fn turn(setup: &Setup, piece: Piece) -> Setup {
    let (mut start, mut goal) = (setup.start(), setup.goal());
    match (piece, &mut goal) {
        (Piece::Start, _) => start.facing = start.facing.right(),
        (Piece::Goal, Some(goal)) => {
            goal.facing = match goal.facing {
                None => Some(Facing::North),
                Some(Facing::West) => None,
                Some(facing) => Some(facing.right()),
            }
        }
        (Piece::Goal, None) => {}
    }
    Setup::carved(setup.board().clone(), start, goal)
}

/// A puzzle without its goal, or a sandbox with one on its last cell of floor.
pub fn switch_kind(setup: &Setup) -> Setup {
    let cell = setup.board().floor().filter(|&cell| cell != setup.start().cell).last();
    let goal = Goal { cell: cell.unwrap_or(setup.start().cell), facing: Some(Facing::North) };
    Setup::carved(setup.board().clone(), setup.start(), setup.goal().is_none().then_some(goal))
}

/// Adds `by` rows or columns of floor at an edge, or takes them away if `by` is negative.
///
/// A piece that would be cut off moves to the new edge. The size stays within the limits.
pub fn resize(setup: &Setup, edge: Facing, by: isize) -> Setup {
    let old = setup.board();
    let grown = |side: usize, grows: bool| {
        if grows { side.saturating_add_signed(by).clamp(1, MAX_SIDE) } else { side }
    };
    let upright = matches!(edge, Facing::North | Facing::South);
    let (rows, cols) = (grown(old.rows(), upright), grown(old.cols(), !upright));
    let right = if edge == Facing::West { cols as isize - old.cols() as isize } else { 0 };
    let down = if edge == Facing::North { rows as isize - old.rows() as isize } else { 0 };
    let board = Board::from_fn(rows, cols, |cell| {
        let from = cell.x().checked_add_signed(-right).zip(cell.y().checked_add_signed(-down));
        from.map(|(x, y)| Cell::at(x, y))
            .filter(|&from| old.contains(from))
            .map_or(Tile::Floor, |from| old.tile(from))
    });
    let shifted = |cell: Cell| {
        Cell::at(
            cell.x().saturating_add_signed(right).min(cols - 1),
            cell.y().saturating_add_signed(down).min(rows - 1),
        )
    };
    carry(setup, board, shifted, |facing| facing)
}

/// A quarter turn clockwise.
pub fn rotate(setup: &Setup) -> Setup {
    let old = setup.board();
    let last = old.rows() - 1;
    let board = Board::from_fn(old.cols(), old.rows(), |cell| old.tile(Cell::at(cell.y(), last - cell.x())));
    carry(setup, board, |cell| Cell::at(last - cell.y(), cell.x()), Facing::right)
}

/// Swaps left and right.
pub fn mirror(setup: &Setup) -> Setup {
    let old = setup.board();
    let across = |cell: Cell| Cell::at(old.cols() - 1 - cell.x(), cell.y());
    let board = Board::from_fn(old.rows(), old.cols(), |cell| old.tile(across(cell)));
    carry(setup, board, across, |facing| Facing::from_index(4 - facing.index()))
}

/// Carries the pieces over to a new board.
fn carry(
    setup: &Setup,
    board: Board,
    cell: impl Fn(Cell) -> Cell,
    facing: impl Fn(Facing) -> Facing,
) -> Setup {
    let start = Pose { cell: cell(setup.start().cell), facing: facing(setup.start().facing) };
    let goal = setup.goal().map(|goal| Goal { cell: cell(goal.cell), facing: goal.facing.map(&facing) });
    Setup::carved(board, start, goal)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Facing::*;
    use crate::rules::examples::{any_puzzle, cell, pose, puzzle, seeded};
    use crate::search::par;

    fn small() -> Setup {
        Setup::Puzzle(puzzle(&[".#", ".."], pose(1, 1, East), pose(2, 2, North)))
    }

    #[test]
    fn a_piece_cannot_be_painted_over() {
        let painted = paint(&small(), rectangle(cell(2, 2), cell(1, 1)), Tile::Wall);
        assert_eq!(painted.board().lines().collect::<Vec<_>>(), [".#", "#."]);
    }

    #[test]
    fn growing_from_the_top_moves_the_pieces_down() {
        let grown = Setup::Puzzle(puzzle(&["..", ".#", ".."], pose(2, 1, East), pose(3, 2, North)));
        assert_eq!(resize(&small(), North, 1), grown);
    }

    #[test]
    fn shrinking_keeps_the_pieces_on_floor_and_stops_at_one_cell() {
        assert_eq!(
            resize(&small(), West, -5),
            Setup::Puzzle(puzzle(&[".", "."], pose(1, 1, East), pose(2, 1, North)))
        );
    }

    #[test]
    fn a_quick_stroke_leaves_no_gaps() {
        let cells: Vec<Cell> = line(cell(1, 4), cell(2, 1)).collect();
        assert_eq!(cells, [cell(1, 4), cell(1, 3), cell(2, 2), cell(2, 1)]);
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn rotating_and_mirroring_keep_par_and_come_round(puzzle in any_puzzle(1..9)) {
            let setup = Setup::Puzzle(puzzle.clone());
            prop_assert_eq!(par(rotate(&setup).puzzle().unwrap()), par(&puzzle));
            prop_assert_eq!(par(mirror(&setup).puzzle().unwrap()), par(&puzzle));
            prop_assert_eq!(&rotate(&rotate(&rotate(&rotate(&setup)))), &setup);
            prop_assert_eq!(&mirror(&mirror(&setup)), &setup);
            for edge in Facing::ALL {
                prop_assert_eq!(&resize(&resize(&setup, edge, 2), edge, -2), &setup);
            }
        }
    }
}
