//! Puts a board's cells and rows in words, for a player or an author who cannot see it.

use crate::level::{Kind, Setup};
use crate::rules::{Cell, State, Tile};
use crate::text::{Phrase, machines, say};

/// The most runs of identical cells that are read out for one row. On a board with more columns than this,
/// reading begins at the cursor and not at the left edge.
const MOST_STRETCHES: usize = 40;

/// A board with its robots or its car at one moment.
pub struct Reading<'a> {
    pub setup: &'a Setup,
    pub state: State,
}

impl<'a> Reading<'a> {
    /// The board before anything has moved.
    pub fn at_the_start(setup: &'a Setup) -> Self {
        Self { setup, state: setup.puzzle().map_or(State::at(setup.start()), State::start) }
    }

    /// Says what is on a cell, and where that is.
    pub fn cell(&self, cell: Cell) -> Phrase {
        say!("read-cell", what = self.contents(cell), cell = cell)
    }

    /// Says where each start and each goal is, and how large the board is.
    pub fn pieces(&self) -> Phrase {
        let board = self.setup.board();
        let cells = self.state.poses().map(|pose| pose.cell).chain(self.setup.goals().map(|goal| goal.cell));
        let size = say!("board-of", rows = board.rows(), cols = board.cols());
        cells.fold(size, |list, cell| say!("two-parts", first = list, second = self.cell(cell)))
    }

    fn contents(&self, cell: Cell) -> Phrase {
        let tile = self.state.layer.tile(self.setup.board(), cell);
        let is_a_town = self.setup.kind() == Kind::Sandbox;
        let ground = if let Some(goal) = self.setup.goals().find(|goal| goal.cell == cell) {
            say!("on-goal", facing = goal.facing.map_or(say!("any-facing"), Phrase::from))
        } else if is_a_town {
            say!(if tile == Tile::Wall { "kerb" } else { "road" })
        } else {
            machines::name(tile)
        };
        let mut robots = ["robot-on", "twin-on"].into_iter().zip(self.state.poses());
        match robots.find(|(_, pose)| pose.cell == cell) {
            Some((_, pose)) if is_a_town => say!("spot-car", facing = pose.facing),
            Some((message, pose)) => say!(message, facing = pose.facing, ground = ground),
            None => ground,
        }
    }

    /// Describes the cursor's row from left to right. Identical neighbours are counted and named once.
    pub fn row(&self, cursor: Cell) -> Phrase {
        let cols = self.setup.board().cols();
        let first = if cols > MOST_STRETCHES { cursor.x() } else { 0 };
        let cells: Vec<Phrase> = (first..cols).map(|x| self.contents(Cell::at(x, cursor.y()))).collect();
        let stretches = cells.chunk_by(PartialEq::eq).take(MOST_STRETCHES).map(|like| match like.len() {
            1 => like[0].clone(),
            count => say!("read-several", what = like[0].clone(), count = count),
        });
        let list = stretches
            .reduce(|list, next| say!("read-list", list = list, next = next))
            .unwrap_or(say!("read-edge"));
        let which =
            if first == 0 { say!("row-number", row = cursor.row()) } else { say!("row-from", cell = cursor) };
        say!("read-row", row = which, cells = list)
    }
}
