//! Which picture each cell shows. The board shader and the CPU renderer share these numbers.

use resvg::tiny_skia::Pixmap;

use super::art::{self, Art};
use super::blocks;
use super::scenery::Scenery;
use crate::level::Kind;
use crate::rules::{Board, Cell, Facing, Machine, Side};

/// Tiles below this are floor, or dirty road. They alternate between the two colours.
pub const CLEAN_ROAD: u8 = 4;
/// The first of [`MACHINES`]. The shader counts on their order.
pub const BELTS: u8 = 5;
/// From here on a cell is a wall, and its tile is only what stands on top: one of four props, or nothing.
pub const PROPS: u8 = BELTS + MACHINES.len() as u8;
/// The sixteen corners of blocks. The first is empty, and so is also the tile of a bare wall.
pub const CORNERS: u8 = PROPS + 4;
pub const COUNT: u8 = CORNERS + 16;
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

pub fn draw(tile: u8, scenery: &Scenery, size: u32) -> Option<Pixmap> {
    let (layers, floor) = match tile {
        ..CLEAN_ROAD if scenery.kind == Kind::Puzzle => (vec![(Art::FLOOR, 0)], tile % 2),
        ..CLEAN_ROAD => (vec![(Art::ROAD_DIRTY, tile.into())], tile % 2),
        CLEAN_ROAD => (vec![(Art::ROAD_CLEAN, 0)], 0),
        BELTS..PROPS => (of_machine(MACHINES[usize::from(tile - BELTS)]).to_vec(), 0),
        PROPS..CORNERS => (vec![(scenery.props[usize::from(tile - PROPS)], 0)], 0),
        CORNERS.. => return blocks::corner(tile - CORNERS, scenery, size),
    };
    art::styled(&layers, &scenery.style(floor.into()), size)
}

/// The drawings of a machine on its floor.
pub fn of_machine(machine: Machine) -> [(Art, usize); 2] {
    // The floor rolls with a belt, so it must be plain.
    let floor = if matches!(machine, Machine::Belt(_)) { Art::SLAB } else { Art::BARE_FLOOR };
    [(floor, 0), Art::of_machine(machine)]
}

/// The tile of a machine, unless it is a piece.
pub fn machine(machine: Machine) -> Option<u8> {
    MACHINES.iter().position(|&each| each == machine).map(|place| BELTS + place as u8)
}

/// A cell's tile before anything is cleaned or flipped.
pub fn tile(board: &Board, kind: Kind, cell: Cell) -> u8 {
    // Scenery varies by place alone, so that painting one cell never changes another.
    let mixed = (cell.x() as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y() as u32 + 7).wrapping_mul(0x85eb_ca6b);
    let variant = ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 28) as usize;
    let tile = board.tile(cell);
    if tile.is_drivable() {
        let floor = ((cell.x() + cell.y()) % 2 + (variant & 2)) as u8;
        return tile.machine().and_then(machine).unwrap_or(floor);
    }
    let props: &[u8] = match kind {
        Kind::Puzzle => &[1, 1, 3, 1, 2, 0, 2, 3, 3, 1],
        Kind::Sandbox => &[0, 1, 1, 1, 1, 2, 2, 2, 3, 3],
    };
    props.get(variant).map_or(CORNERS, |prop| PROPS + prop)
}
