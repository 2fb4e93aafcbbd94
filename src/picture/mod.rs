//! Boards drawn on the CPU from the game's art: pictures, animations and thumbnails.

pub mod art;
mod blocks;
mod canvas;
mod film;
mod movement;
mod scenery;
pub mod tiles;

pub use canvas::{Canvas, Surround};
pub use film::film;
pub use movement::{FLAG, LONGEST_RIDE, Moment, Movement, PARCEL_ABOARD, Stance, ease, waypoints};
pub use resvg::tiny_skia::Pixmap;
pub use scenery::{Place, Rgb, Scenery, Slab};

use crate::level::Setup;

/// The board with its pieces, at most `longest` pixels a side.
pub fn still(setup: &Setup, longest: u32) -> Option<Pixmap> {
    Some(Canvas::alone(setup, longest)?.with_actor(Stance::of(setup.start())))
}

/// The same in a given scenery, with nothing round the slab.
pub fn thumbnail(setup: &Setup, scenery: Scenery, longest: u32) -> Option<Pixmap> {
    Some(Canvas::new(setup, scenery, Surround::Nothing, longest)?.with_actor(Stance::of(setup.start())))
}
