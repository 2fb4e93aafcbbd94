//! Boards drawn on the CPU from the game's art: pictures, animations and thumbnails.

pub mod art;
mod canvas;
mod film;
mod movement;
pub mod tiles;

pub use canvas::Canvas;
pub use film::film;
pub use movement::{LONGEST_RIDE, Moment, Movement, PARCEL_ABOARD, Stance, ease, waypoints};
pub use resvg::tiny_skia::Pixmap;

use crate::level::Setup;

/// The board with its pieces, at most `longest` pixels a side.
pub fn still(setup: &Setup, longest: u32) -> Option<Pixmap> {
    Some(Canvas::new(setup, longest)?.with_actor(Stance::of(setup.start())))
}
