//! Draws boards on the CPU from the game's SVG art: PNG pictures, GIF animations and thumbnails. The window's
//! textures are made here too, so that the window and the pictures look alike.

mod animation;
pub mod art;
mod blocks;
mod canvas;
pub mod fonts;
mod movement;
#[cfg(not(target_family = "wasm"))]
pub mod print;
mod scenery;
#[cfg(not(target_family = "wasm"))]
pub mod system_fonts;
pub mod tiles;
mod whole_run;

use std::cmp::Reverse;

pub use animation::write_gif;
pub use canvas::{BoardCanvas, Surround};
pub use movement::{FLAG, LONGEST_RIDE, Movement, MovementFrame, PARCEL_ABOARD, Stance, ease, waypoints};
pub use resvg::tiny_skia::Pixmap;
pub use scenery::{Location, Rgb, Scenery, Slab};
pub use whole_run::whole_run;

use crate::level::Setup;
use crate::rules::{Board, Cell, Facing, Goal, Pose, Tile, WhichRobot};

/// A picture of a level as it starts, on its backdrop, and at most `longest` pixels a side.
pub fn still(setup: &Setup, longest: u32) -> Option<Pixmap> {
    Some(BoardCanvas::with_backdrop(setup, longest)?.at_the_start())
}

/// Like [`still`], but in the given scenery, and transparent round the board.
pub fn thumbnail(setup: &Setup, scenery: Scenery, longest: u32) -> Option<Pixmap> {
    Some(BoardCanvas::new(setup, scenery, Surround::Nothing, longest)?.at_the_start())
}

/// A [`thumbnail`] with a frame round each of `cells`.
pub fn thumbnail_with_frames(
    setup: &Setup,
    cells: &[Cell],
    scenery: Scenery,
    longest: u32,
) -> Option<Pixmap> {
    let mut canvas = BoardCanvas::new(setup, scenery, Surround::Nothing, longest)?;
    for &cell in cells {
        let middle = Stance::of(setup.start().moved(cell));
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)]
            .map(|(right, down)| Stance { x: middle.x + right, y: middle.y + down, ..middle });
        for side in corners.windows(2) {
            canvas.trail(WhichRobot::First, side[0], side[1]);
        }
    }
    Some(canvas.at_the_start())
}

/// A picture of the most interesting four cells by three of a level, without the robot, goal or parcels. The
/// home screen shows one for each chapter.
pub fn close_up(setup: &Setup, scenery: Scenery, longest: u32) -> Option<Pixmap> {
    const COLS: usize = 4;
    const ROWS: usize = 3;
    let board = setup.board();
    let part = |corner: Cell| {
        Board::from_fn(ROWS, COLS, |cell| board.tile(Cell::at(corner.x() + cell.x(), corner.y() + cell.y())))
    };
    // Parts are compared by these, in order: which kinds of machine they have, with later kinds counting for
    // more; how many machines; how near they are to four walls; and how often neighbouring tiles differ.
    let interest = |part: &Board| {
        let walls = part.tiles().iter().filter(|tile| !tile.is_drivable()).count();
        let edges = part
            .tiles()
            .chunks(COLS)
            .flat_map(|row| row.windows(2))
            .filter(|pair| pair[0] != pair[1])
            .count();
        let machines = || part.tiles().iter().filter(|tile| tile.is_machine());
        let kinds =
            (0..).zip(Tile::machine_kinds()).filter(|&(_, kind)| machines().any(|it| it.is_same_kind(kind)));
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
    let glimpse = Setup::with_floor_under_pieces(
        part,
        Pose { cell, facing: Facing::North },
        Some(Goal { cell, facing: None }),
    );
    Some(BoardCanvas::new(&glimpse, scenery, Surround::Nothing, longest)?.without_pieces())
}
