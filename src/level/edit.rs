//! The changes that the editor can make to a level's board, and to its *pieces*, which are the starts and the
//! goals.
//!
//! Each function returns a new, valid [`Setup`]. No change can leave a piece on a wall, on a machine or off
//! the board, or take a level past the limits on its size and its machines.

use super::{Kind, Setup};
use crate::rules::{
    Board, Cell, Command, CommandSet, Excess, Facing, Goal, MAX_SIDE, Piece, Pose, Puzzle, Tile, Twin,
};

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
    /// This piece of the twin would share a cell with the other start, or with the other goal.
    SharedCell(Piece),
}

pub type EditResult = Result<Setup, EditError>;

/// Where a level's pieces are.
#[derive(Clone, Copy)]
struct Pieces {
    start: Pose,
    goal: Option<Goal>,
    twin: Option<Twin>,
}

impl Pieces {
    fn of(setup: &Setup) -> Self {
        Self { start: setup.start(), goal: setup.goal(), twin: setup.twin() }
    }

    /// Each piece with its cell, the starts first.
    fn cells(self) -> impl Iterator<Item = (Piece, Cell)> {
        let all = [
            (Piece::Start, Some(self.start.cell)),
            (Piece::TwinStart, self.twin.map(|twin| twin.start.cell)),
            (Piece::Goal, self.goal.map(|goal| goal.cell)),
            (Piece::TwinGoal, self.twin.map(|twin| twin.goal.cell)),
        ];
        all.into_iter().filter_map(|(piece, cell)| Some((piece, cell?)))
    }

    /// The pieces after each start has been given to `start`, and each goal to `goal`, with its name.
    fn changed(self, start: impl Fn(Piece, Pose) -> Pose, goal: impl Fn(Piece, Goal) -> Goal) -> Self {
        let twin = self.twin.map(|twin| Twin {
            start: start(Piece::TwinStart, twin.start),
            goal: goal(Piece::TwinGoal, twin.goal),
        });
        Self {
            start: start(Piece::Start, self.start),
            goal: self.goal.map(|old| goal(Piece::Goal, old)),
            twin,
        }
    }

    /// The pieces after applying one function to their cells and another to their facings.
    fn carried(self, cell: impl Fn(Cell) -> Cell, facing: impl Fn(Facing) -> Facing) -> Self {
        self.changed(
            |_, start| Pose { cell: cell(start.cell), facing: facing(start.facing) },
            |_, goal| Goal { cell: cell(goal.cell), facing: goal.facing.map(&facing) },
        )
    }

    /// The setup with these pieces on `board`. Whatever is under a piece is replaced with floor.
    fn on(self, board: Board, commands: CommandSet) -> Setup {
        Setup::with_floor_under_pieces(board, self.start, self.goal)
            .with_twin(self.twin)
            .with_commands(commands)
    }
}

/// Builds a setup from an edited board and pieces, with the robot's commands from `setup`, unless the result
/// would be invalid. A wall under a piece is replaced with floor.
fn rebuilt(setup: &Setup, board: Board, pieces: Pieces) -> EditResult {
    if let Some((piece, cell)) = pieces.cells().find(|&(_, cell)| board.tile(cell).is_machine()) {
        return Err(EditError::MachineInTheWay(piece, board.tile(cell)));
    }
    if pieces.goal.is_none() && board.has_machines() {
        return Err(EditError::MachineInSandbox);
    }
    let rebuilt = pieces.on(board, setup.commands());
    if let Some(piece) = rebuilt.puzzle().and_then(Puzzle::shared_cell) {
        return Err(EditError::SharedCell(piece));
    }
    rebuilt.puzzle().and_then(Puzzle::excess).map_or(Ok(rebuilt), |excess| Err(EditError::Excess(excess)))
}

/// Takes the twin away, or else adds one with its start and its goal on the free cells nearest to the others.
pub fn toggle_twin(setup: &Setup) -> EditResult {
    let (board, pieces) = (setup.board(), Pieces::of(setup));
    let (Some(goal), None) = (pieces.goal, pieces.twin) else {
        return rebuilt(setup, board.clone(), Pieces { twin: None, ..pieces });
    };
    let nearest = |to: Cell, taken: Cell| {
        let others = board.cells().filter(|&cell| cell != to && !board.tile(cell).is_machine());
        let is_in_the_way = |cell: Cell| cell == taken || piece_at(setup, cell).is_some();
        others
            .min_by_key(|&cell| (is_in_the_way(cell), !board.is_floor(cell), cell.distance(to)))
            .unwrap_or(to)
    };
    let start = pieces.start.moved(nearest(pieces.start.cell, goal.cell));
    let twin = Twin { start, goal: Goal { cell: nearest(goal.cell, start.cell), facing: None } };
    rebuilt(setup, board.clone(), Pieces { twin: Some(twin), ..pieces })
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
    Pieces::of(setup).cells().find(|&(_, under)| under == cell).map(|(piece, _)| piece)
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
    rebuilt(setup, board, Pieces::of(setup))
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

/// Moves the machine on `from` to `to`, and leaves floor behind. Moving it onto a piece changes nothing.
pub fn move_machine(setup: &Setup, from: Cell, to: Cell) -> EditResult {
    if piece_at(setup, to).is_some() {
        return Ok(setup.clone());
    }
    lay(setup, [(from, Tile::Floor), (to, setup.board().tile(from))])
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
    let pieces = Pieces::of(setup).changed(
        |which, start| if which == piece { start.moved(cell) } else { start },
        |which, goal| if which == piece { Goal { cell, ..goal } } else { goal },
    );
    rebuilt(setup, setup.board().clone(), pieces)
}

/// Turns a piece clockwise. The goal has a fifth setting, after west and before north, in which it accepts
/// any facing.
pub fn turn(setup: &Setup, piece: Piece) -> Setup {
    let next = |facing: Option<Facing>| match facing {
        None => Some(Facing::North),
        Some(Facing::West) => None,
        Some(facing) => Some(facing.right()),
    };
    let pieces = Pieces::of(setup).changed(
        |which, start| if which == piece { start.turned(start.facing.right()) } else { start },
        |which, goal| if which == piece { Goal { facing: next(goal.facing), ..goal } } else { goal },
    );
    pieces.on(setup.board().clone(), setup.commands())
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
    rebuilt(setup, board, Pieces::of(setup).carried(shifted, |facing| facing))
}

/// Rotates the whole level a quarter turn clockwise.
pub fn rotate(setup: &Setup) -> Setup {
    let old = setup.board();
    let last = old.rows() - 1;
    let board = Board::from_fn(old.cols(), old.rows(), |cell| {
        old.tile(Cell::at(cell.y(), last - cell.x())).rotated()
    });
    Pieces::of(setup)
        .carried(|cell| Cell::at(last - cell.y(), cell.x()), Facing::right)
        .on(board, setup.commands())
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
    let commands = CommandSet::of(setup.commands().iter().map(command)).unwrap_or(CommandSet::ALL);
    Pieces::of(setup).carried(across, Facing::mirrored).on(board, commands)
}
