//! Which picture each cell shows. The board shader and the CPU renderer share these numbers.

use super::art::Art;
use crate::level::Kind;
use crate::rules::{Board, Cell, Tile};

/// Tiles below this are floor, with one bit for each arm of track.
pub const PLAIN_FLOOR: u8 = 16;
const WALLS: u8 = 17;
const KERBS: u8 = 21;
pub const DIRTY_ROAD: u8 = 24;
pub const CLEAN_ROAD: u8 = 28;
pub const COUNT: u8 = 29;

/// The drawings that make up a tile, and the quarter turns of each.
pub fn layers(tile: u8) -> Vec<(Art, usize)> {
    const SCENERY: [Art; 7] = [
        Art::WALL_VENTS,
        Art::WALL_SCREEN,
        Art::WALL_FAN,
        Art::WALL_PLAIN,
        Art::KERB,
        Art::KERB_GRASS,
        Art::KERB_TREE,
    ];
    match tile {
        ..PLAIN_FLOOR => {
            let arms = (0..4).filter(|arm| tile >> arm & 1 == 1).map(|arm| (Art::RAIL, arm));
            [(Art::FLOOR, 0)].into_iter().chain(arms).chain([(Art::HUB, 0)]).collect()
        }
        PLAIN_FLOOR => vec![(Art::FLOOR, 0)],
        WALLS..DIRTY_ROAD => vec![(SCENERY[usize::from(tile - WALLS)], 0)],
        DIRTY_ROAD..CLEAN_ROAD => vec![(Art::ROAD_DIRTY, usize::from(tile - DIRTY_ROAD))],
        CLEAN_ROAD.. => vec![(Art::ROAD_CLEAN, 0)],
    }
}

/// A cell's tile before anything is cleaned.
pub fn tile(board: &Board, kind: Kind, cell: Cell) -> u8 {
    // Scenery varies by place alone, so that painting one cell never changes another.
    let mixed = (cell.x() as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y() as u32 + 7).wrapping_mul(0x85eb_ca6b);
    let variant = ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 30) as u8;
    match (kind, board.tile(cell)) {
        (Kind::Puzzle, Tile::Floor) => board.exits(cell),
        (Kind::Puzzle, Tile::Wall) => WALLS + variant,
        (Kind::Sandbox, Tile::Floor) => DIRTY_ROAD + variant,
        (Kind::Sandbox, Tile::Wall) => KERBS + variant % 3,
    }
}
