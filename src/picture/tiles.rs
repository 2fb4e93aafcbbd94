//! Which picture each cell shows. The board shader and the CPU renderer share these numbers.

use super::art::Art;
use crate::level::Kind;
use crate::rules::{Board, Cell, Facing, Machine, Side};

/// Tiles below this are floor, with one bit for each arm of track.
pub const PLAIN_FLOOR: u8 = 16;
const WALLS: u8 = 17;
const KERBS: u8 = 21;
pub const DIRTY_ROAD: u8 = 24;
pub const CLEAN_ROAD: u8 = 28;
/// The first of [`MACHINES`]. The shader counts on their order.
pub const BELTS: u8 = 29;
pub const COUNT: u8 = BELTS + MACHINES.len() as u8;

// Under WebGL, a square array of a multiple of six layers is taken for a cube map.
const _: () = assert!(!COUNT.is_multiple_of(6));

/// The machines that are tiles. A parcel is a piece, on floor.
const MACHINES: [Machine; 10] = [
    Machine::Belt(Facing::North),
    Machine::Belt(Facing::East),
    Machine::Belt(Facing::South),
    Machine::Belt(Facing::West),
    Machine::Gate { starts_shut: true },
    Machine::Gate { starts_shut: false },
    Machine::Turntable(Side::Left),
    Machine::Turntable(Side::Right),
    Machine::Grate,
    Machine::Switch,
];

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
        CLEAN_ROAD => vec![(Art::ROAD_CLEAN, 0)],
        BELTS.. => of_machine(MACHINES[usize::from(tile - BELTS)]).to_vec(),
    }
}

/// The drawings of a machine on its floor.
pub fn of_machine(machine: Machine) -> [(Art, usize); 2] {
    [(Art::FLOOR, 0), Art::of_machine(machine)]
}

/// The tile of a machine, unless it is a piece.
pub fn machine(machine: Machine) -> Option<u8> {
    MACHINES.iter().position(|&each| each == machine).map(|place| BELTS + place as u8)
}

/// A cell's tile before anything is cleaned or flipped.
pub fn tile(board: &Board, kind: Kind, cell: Cell) -> u8 {
    // Scenery varies by place alone, so that painting one cell never changes another.
    let mixed = (cell.x() as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y() as u32 + 7).wrapping_mul(0x85eb_ca6b);
    let variant = ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 30) as u8;
    let tile = board.tile(cell);
    match kind {
        Kind::Puzzle if tile.is_drivable() => {
            tile.machine().and_then(machine).unwrap_or_else(|| board.exits(cell))
        }
        Kind::Puzzle => WALLS + variant,
        Kind::Sandbox if tile.is_drivable() => DIRTY_ROAD + variant,
        Kind::Sandbox => KERBS + variant % 3,
    }
}
