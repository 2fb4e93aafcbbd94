//! The changes that the editor can make to a level's board, and to its *pieces*, which are the start and the
//! goal.
//!
//! Each function returns a new, valid [`Setup`]. No change can leave a piece on a wall, on a machine or off
//! the board, or take a level past the limits on its size and its machines.

use super::{Kind, Setup};
use crate::rules::{Board, Cell, Command, CommandSet, Excess, Facing, Goal, MAX_SIDE, Piece, Pose, Tile};

/// The reason why a change is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    /// The board would have too many parcels, or too many cells for its parcels and switches.
    Excess(Excess),
    /// The piece would stand on this machine.
    MachineInTheWay(Piece, Tile),
    MachineInSandbox,
    /// The robot would be left with no commands.
    LastCommand,
}

pub type EditResult = Result<Setup, EditError>;

/// Builds a setup from an edited board and pieces, with the robot's commands from `setup`, unless the result
/// would be invalid. A wall under a piece is replaced with floor.
fn rebuilt(setup: &Setup, board: Board, start: Pose, goal: Option<Goal>) -> EditResult {
    for (piece, cell) in [(Piece::Start, Some(start.cell)), (Piece::Goal, goal.map(|goal| goal.cell))] {
        if let Some(cell) = cell
            && board.tile(cell).is_machine()
        {
            return Err(EditError::MachineInTheWay(piece, board.tile(cell)));
        }
    }
    if goal.is_none() && board.has_machines() {
        return Err(EditError::MachineInSandbox);
    }
    if let Some(excess) = board.excess() {
        return Err(EditError::Excess(excess));
    }
    Ok(Setup::with_floor_under_pieces(board, start, goal).with_commands(setup.commands()))
}

/// The board of plain floor that a new level starts as.
pub fn blank(kind: Kind) -> Setup {
    let board = Board::from_fn(7, 9, |_| Tile::Floor);
    let start = Pose { cell: Cell::at(1, 5), facing: Facing::East };
    let goal = Goal { cell: Cell::at(7, 1), facing: Some(Facing::North) };
    Setup::with_floor_under_pieces(board, start, (kind == Kind::Puzzle).then_some(goal))
}

/// The piece on a cell. If the start and the goal share the cell, this is the start.
pub fn piece_at(setup: &Setup, cell: Cell) -> Option<Piece> {
    if setup.start().cell == cell {
        Some(Piece::Start)
    } else if setup.goal().is_some_and(|goal| goal.cell == cell) {
        Some(Piece::Goal)
    } else {
        None
    }
}

/// Sets each of `cells` to `tile`, except any that holds a piece.
pub fn paint(setup: &Setup, cells: impl IntoIterator<Item = Cell>, tile: Tile) -> EditResult {
    lay(setup, cells.into_iter().map(|cell| (cell, tile)))
}

fn lay(setup: &Setup, tiles: impl IntoIterator<Item = (Cell, Tile)>) -> EditResult {
    let mut board = setup.board().clone();
    for (cell, tile) in tiles {
        if piece_at(setup, cell).is_none() {
            board.set(cell, tile);
        }
    }
    rebuilt(setup, board, setup.start(), setup.goal())
}

/// Lays a path of belts that leads from one cell to another, in horizontal and vertical steps.
pub fn lay_belts(setup: &Setup, from: Cell, to: Cell) -> EditResult {
    let mut belts = Vec::new();
    let mut cell = from;
    while cell != to {
        let way = way_towards(cell, to);
        belts.push((cell, Tile::belt_towards(way)));
        cell = cell.towards(way);
        // If the last cell already has a belt, leave it, so that the new belts join it or close a loop. It is
        // replaced only if it points straight back at them.
        if cell == to && setup.board().tile(to).belt().is_none_or(|old| old == way.opposite()) {
            belts.push((to, Tile::belt_towards(way)));
        }
    }
    lay(setup, belts)
}

/// The main direction from one cell to another. An exact diagonal counts as horizontal.
pub fn way_towards(from: Cell, to: Cell) -> Facing {
    if from.x().abs_diff(to.x()) >= from.y().abs_diff(to.y()) {
        if to.x() < from.x() { Facing::West } else { Facing::East }
    } else if to.y() < from.y() {
        Facing::North
    } else {
        Facing::South
    }
}

/// Changes the machine on a cell to its [`Tile::next_form`].
pub fn turn_machine(setup: &Setup, cell: Cell) -> Setup {
    let turned = setup.board().tile(cell).next_form();
    paint(setup, [cell], turned).unwrap_or_else(|_| setup.clone())
}

/// Gives the robot `command` if it lacks it, and otherwise takes it away.
pub fn toggle_command(setup: &Setup, command: Command) -> EditResult {
    let commands = setup.commands().toggled(command).ok_or(EditError::LastCommand)?;
    Ok(setup.clone().with_commands(commands))
}

/// The cells of the rectangle with these opposite corners.
pub fn rectangle(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let between = |a: usize, b: usize| a.min(b)..=a.max(b);
    between(a.y(), b.y()).flat_map(move |y| between(a.x(), b.x()).map(move |x| Cell::at(x, y)))
}

/// The cells of a straight line from `a` to `b`, with no gaps.
pub fn line(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let steps = a.x().abs_diff(b.x()).max(a.y().abs_diff(b.y())).max(1);
    let along = move |a: usize, b: usize, step: usize| (a * (steps - step) + b * step + steps / 2) / steps;
    (0..=steps).map(move |step| Cell::at(along(a.x(), b.x(), step), along(a.y(), b.y(), step)))
}

/// Moves a piece to a cell, replacing a wall there with floor. A cell outside the board changes nothing.
pub fn place(setup: &Setup, piece: Piece, cell: Cell) -> EditResult {
    if !setup.board().contains(cell) {
        return Ok(setup.clone());
    }
    let (start, goal) = match piece {
        Piece::Start => (setup.start().moved(cell), setup.goal()),
        Piece::Goal => (setup.start(), setup.goal().map(|goal| Goal { cell, ..goal })),
    };
    rebuilt(setup, setup.board().clone(), start, goal)
}

/// Turns a piece clockwise. The goal has a fifth setting, after west and before north, in which it accepts
/// any facing.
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
    Setup::with_floor_under_pieces(setup.board().clone(), start, goal).with_commands(setup.commands())
}

/// Turns a puzzle into a sandbox by removing its goal and its machines, or a sandbox into a puzzle by putting
/// a goal on its last cell of floor.
pub fn switch_kind(setup: &Setup) -> Setup {
    let cell = setup.board().floor().filter(|&cell| cell != setup.start().cell).last();
    let goal = Goal { cell: cell.unwrap_or(setup.start().cell), facing: Some(Facing::North) };
    let board = setup.board().map(|tile| if tile.is_machine() { Tile::Floor } else { tile });
    Setup::with_floor_under_pieces(board, setup.start(), setup.goal().is_none().then_some(goal))
}

/// Adds `by` rows or columns of floor at an edge, or takes them away if `by` is negative.
///
/// A piece that would be cut off moves to the new edge. The size stays within the limits.
pub fn resize(setup: &Setup, edge: Facing, by: isize) -> EditResult {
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
    let (start, goal) = carried(setup, shifted, |facing| facing);
    rebuilt(setup, board, start, goal)
}

/// Rotates the whole level a quarter turn clockwise.
pub fn rotate(setup: &Setup) -> Setup {
    let old = setup.board();
    let last = old.rows() - 1;
    let board = Board::from_fn(old.cols(), old.rows(), |cell| {
        old.tile(Cell::at(cell.y(), last - cell.x())).rotated()
    });
    let (start, goal) = carried(setup, |cell| Cell::at(last - cell.y(), cell.x()), Facing::right);
    Setup::with_floor_under_pieces(board, start, goal).with_commands(setup.commands())
}

/// Mirrors the level from left to right. Belts and turntables are mirrored too, and so is a robot that can
/// turn only one way.
pub fn mirror(setup: &Setup) -> Setup {
    let old = setup.board();
    let across = |cell: Cell| Cell::at(old.cols() - 1 - cell.x(), cell.y());
    let command = |command: Command| match command {
        Command::TurnLeft => Command::TurnRight,
        Command::TurnRight => Command::TurnLeft,
        Command::Go1 | Command::Go2 | Command::Go3 => command,
    };
    let board = Board::from_fn(old.rows(), old.cols(), |cell| old.tile(across(cell)).mirrored());
    let (start, goal) = carried(setup, across, Facing::mirrored);
    let commands = CommandSet::of(setup.commands().iter().map(command)).unwrap_or(CommandSet::ALL);
    Setup::with_floor_under_pieces(board, start, goal).with_commands(commands)
}

/// The start and the goal, after applying one function to their cells and another to their facings.
fn carried(
    setup: &Setup,
    cell: impl Fn(Cell) -> Cell,
    facing: impl Fn(Facing) -> Facing,
) -> (Pose, Option<Goal>) {
    let start = Pose { cell: cell(setup.start().cell), facing: facing(setup.start().facing) };
    let goal = setup.goal().map(|goal| Goal { cell: cell(goal.cell), facing: goal.facing.map(&facing) });
    (start, goal)
}
