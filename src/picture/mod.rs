//! Boards drawn on the CPU from the game's art: pictures, animations and thumbnails.

mod answered;
pub mod art;
mod blocks;
mod canvas;
mod film;
pub mod fonts;
mod movement;
#[cfg(not(target_family = "wasm"))]
pub mod print;
mod scenery;
#[cfg(not(target_family = "wasm"))]
pub mod system_fonts;
pub mod tiles;

use std::cmp::Reverse;

pub use answered::answered;
pub use canvas::{Canvas, Surround};
pub use film::film;
pub use movement::{FLAG, LONGEST_RIDE, Moment, Movement, PARCEL_ABOARD, Stance, ease, waypoints};
pub use resvg::tiny_skia::Pixmap;
pub use scenery::{Place, Rgb, Scenery, Slab};

use crate::level::Setup;
use crate::rules::{Board, Cell, Facing, Goal, Machine, Pose};

/// The board with its pieces, at most `longest` pixels a side.
pub fn still(setup: &Setup, longest: u32) -> Option<Pixmap> {
    Some(Canvas::alone(setup, longest)?.with_actor(Stance::of(setup.start())))
}

/// The same in a given scenery, with nothing round the slab.
pub fn thumbnail(setup: &Setup, scenery: Scenery, longest: u32) -> Option<Pixmap> {
    Some(Canvas::new(setup, scenery, Surround::Nothing, longest)?.with_actor(Stance::of(setup.start())))
}

/// A glimpse of a level: the four cells by three that have most to show, with no pieces.
pub fn vignette(setup: &Setup, scenery: Scenery, longest: u32) -> Option<Pixmap> {
    const COLS: usize = 4;
    const ROWS: usize = 3;
    let board = setup.board();
    let part = |corner: Cell| {
        Board::from_fn(ROWS, COLS, |cell| board.tile(Cell::at(corner.x() + cell.x(), corner.y() + cell.y())))
    };
    // Kinds of machine first, the later ones of the campaign most, and then a little less wall than floor, in many parts.
    let interest = |part: &Board| {
        let walls = part.tiles().iter().filter(|tile| !tile.is_drivable()).count();
        let edges = part
            .tiles()
            .chunks(COLS)
            .flat_map(|row| row.windows(2))
            .filter(|pair| pair[0] != pair[1])
            .count();
        let machines = || part.tiles().iter().filter_map(|tile| tile.machine());
        let kinds = (0..).zip(Machine::KINDS).filter(|&(_, kind)| machines().any(|it| it.is_same_kind(kind)));
        (
            kinds.map(|(place, _)| 1 << place).sum::<u32>(),
            machines().count(),
            Reverse(walls.abs_diff(4)),
            edges,
        )
    };
    let corners =
        board.cells().filter(|corner| corner.x() + COLS <= board.cols() && corner.y() + ROWS <= board.rows());
    let part = corners.map(part).max_by_key(interest)?;
    let cell = part.floor().next()?;
    let glimpse =
        Setup::carved(part, Pose { cell, facing: Facing::North }, Some(Goal { cell, facing: None }));
    Some(Canvas::new(&glimpse, scenery, Surround::Nothing, longest)?.without_pieces())
}
