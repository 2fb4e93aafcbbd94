//! Numbers the pictures that cells are drawn with, and draws each of them.
//!
//! The board's shader uses a picture's number as its layer in an array texture, and the CPU renderer uses the same
//! numbers as the keys of its cache. They come in this order:
//!
//! | numbers | pictures |
//! | --- | --- |
//! | 0 to 3 | floor or dirty road, alternating between the two colours of the floor |
//! | [`CLEAN_ROAD`] | road that the car has cleaned |
//! | from [`FIRST_MACHINE`] | the machines, in the order of the table of tiles |
//! | from [`FIRST_BEND`] | belts that bend: four that are fed from their left, clockwise from north, and four from their right |
//! | from [`FIRST_PROP`] | the four props that may stand on a wall |
//! | from [`FIRST_CORNER`] | the sixteen corners of blocks, which `blocks.rs` explains |

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use resvg::tiny_skia::Pixmap;

use super::art::{self, Art};
use super::blocks;
use super::scenery::Scenery;
use crate::level::Kind;
use crate::rules::{Board, Cell, Facing, Tile};

pub const CLEAN_ROAD: u8 = 4;
pub const FIRST_MACHINE: u8 = 5;
pub const FIRST_BEND: u8 = FIRST_MACHINE + machine_pictures_before(Tile::ALL.len());
/// A cell with this number or a higher one is a wall, and its picture is only what stands on top of the block.
pub const FIRST_PROP: u8 = FIRST_BEND + 8;
/// The first corner has no walls round it and is blank, so it is also the picture of a wall with no prop.
pub const FIRST_CORNER: u8 = FIRST_PROP + 4;
pub const COUNT: u8 = FIRST_CORNER + 16;

/// True for every machine but a parcel. A parcel moves, so it is drawn as a separate piece on top of floor.
const fn has_machine_picture(tile: Tile) -> bool {
    tile.is_machine() && !matches!(tile, Tile::Parcel)
}

/// How many of the first `rows` rows of the table of tiles have a picture of their own.
const fn machine_pictures_before(rows: usize) -> u8 {
    match rows.checked_sub(1) {
        Some(last) => machine_pictures_before(last) + has_machine_picture(Tile::ALL[last]) as u8,
        None => 0,
    }
}

/// The number of a machine's picture. It means nothing for floor, a wall or a parcel.
pub const fn number_of_machine(machine: Tile) -> u8 {
    FIRST_MACHINE + machine_pictures_before(machine as usize)
}

/// For each machine, its picture for each set of sides from which a belt leads onto it. A side is a [`Facing::bit`].
static MACHINE_PICTURES: LazyLock<[[u8; 16]; Tile::ALL.len()]> = LazyLock::new(|| {
    Tile::ALL.map(|tile| {
        std::array::from_fn(|fed_from| {
            number_of_bend(tile, fed_from as u8).unwrap_or(number_of_machine(tile))
        })
    })
});

/// The number of the picture for a belt that bends. It does so if just one other belt leads onto it, and that comes
/// from the side.
fn number_of_bend(tile: Tile, fed_from: u8) -> Option<u8> {
    let way = tile.belt()?;
    match [way.left(), way.opposite(), way.right()].map(|side| fed_from & side.bit() != 0) {
        [true, false, false] => Some(FIRST_BEND + way.index() as u8),
        [false, false, true] => Some(FIRST_BEND + 4 + way.index() as u8),
        _ => None,
    }
}

/// The number of the picture for a cell, before any road is cleaned or any gate is flipped.
///
/// It works out a picture as floor, as a wall and as a machine, and then selects one. On a busy board of millions of
/// cells, that is several times as fast as a branch on the tile.
#[inline]
pub fn number_of_cell(board: &Board, kind: Kind, cell: Cell) -> u8 {
    let tile = board.tile(cell);
    let feeds = |side: Facing, belt: Tile| side.bit() * u8::from(board.tile(cell.towards(side)) == belt);
    let fed_from = feeds(Facing::North, Tile::BeltSouth)
        | feeds(Facing::East, Tile::BeltWest)
        | feeds(Facing::South, Tile::BeltNorth)
        | feeds(Facing::West, Tile::BeltEast);
    let machine = MACHINE_PICTURES[tile as usize][usize::from(fed_from)];
    // The choice of floor or prop is a hash of the position alone, so that painting one cell never changes another.
    let mixed = (cell.x() as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y() as u32 + 7).wrapping_mul(0x85eb_ca6b);
    let variant = ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 28) as usize;
    let floor = ((cell.x() + cell.y()) % 2 + (variant & 2)) as u8;
    let wall = match kind {
        Kind::Puzzle => const { wall_pictures([1, 1, 3, 1, 2, 0, 2, 3, 3, 1]) },
        Kind::Sandbox => const { wall_pictures([0, 1, 1, 1, 1, 2, 2, 2, 3, 3]) },
    }[variant];
    let bare = select_unpredictable(tile.is_drivable(), floor, wall);
    select_unpredictable(has_machine_picture(tile), machine, bare)
}

/// The picture for each of a wall's sixteen variants. The first ten have these props, and the others have none.
const fn wall_pictures(props: [u8; 10]) -> [u8; 16] {
    let (mut pictures, mut variant) = ([FIRST_CORNER; 16], 0);
    while variant < props.len() {
        pictures[variant] = FIRST_PROP + props[variant];
        variant += 1;
    }
    pictures
}

/// Draws the picture with the given number, `size` pixels a side.
pub fn draw(number: u8, scenery: &Scenery, size: u32) -> Option<Pixmap> {
    let (layers, floor) = match number {
        ..CLEAN_ROAD if scenery.kind == Kind::Puzzle => (vec![(Art::FLOOR, 0)], number % 2),
        ..CLEAN_ROAD => (vec![(Art::ROAD_DIRTY, number.into())], number % 2),
        CLEAN_ROAD => (vec![(Art::ROAD_CLEAN, 0)], 0),
        FIRST_MACHINE..FIRST_BEND => {
            let mut machines = Tile::ALL.into_iter().filter(|&tile| has_machine_picture(tile));
            (of_machine(machines.nth(usize::from(number - FIRST_MACHINE))?).to_vec(), 0)
        }
        FIRST_BEND..FIRST_PROP => {
            let bend = usize::from(number - FIRST_BEND);
            let art = if bend < 4 { Art::BELT_FROM_ITS_LEFT } else { Art::BELT_FROM_ITS_RIGHT };
            (vec![(Art::SLAB, 0), (art, bend % 4)], 0)
        }
        FIRST_PROP..FIRST_CORNER => (vec![(scenery.props[usize::from(number - FIRST_PROP)], 0)], 0),
        FIRST_CORNER.. => return blocks::corner(number - FIRST_CORNER, scenery, size),
    };
    art::styled(&layers, &scenery.style(floor.into()), size)
}

/// The two drawings that make up a machine's picture, the floor first, each with its quarter turns.
pub fn of_machine(machine: Tile) -> [(Art, usize); 2] {
    // The shader scrolls a belt's whole picture, so the floor under a belt must have no pattern.
    let floor = if machine.belt().is_some() { Art::SLAB } else { Art::BARE_FLOOR };
    [(floor, 0), Art::of_machine(machine)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Location;
    use crate::rules::examples::board;
    use crate::store::settings::Theme;

    #[test]
    fn every_tile_but_a_parcel_looks_different_from_every_other() {
        let scenery = Location::HOME.scenery(Theme::Dark);
        let mut pictures = Vec::new();
        for tile in Tile::ALL.into_iter().filter(|tile| *tile != Tile::Parcel) {
            let board = Board::new(1, vec![tile]).unwrap();
            let picture = draw(number_of_cell(&board, Kind::Puzzle, Cell::at(0, 0)), &scenery, 32).unwrap();
            assert!(!pictures.contains(&picture), "{tile:?}");
            pictures.push(picture);
        }
    }

    #[test]
    fn a_belt_bends_only_where_one_belt_feeds_it_from_the_side() {
        let middle = |map: &[&str]| number_of_cell(&board(map), Kind::Puzzle, Cell::at(1, 1));
        assert_eq!(middle(&["...", ">^.", "..."]), FIRST_BEND);
        assert_eq!(middle(&["...", ">v.", "..."]), FIRST_BEND + 4 + 2);
        for straight in [["...", ">^<", "..."], ["...", ">^.", ".^."], ["...", "<^.", "..."]] {
            assert_eq!(middle(&straight), number_of_machine(Tile::BeltNorth), "{straight:?}");
        }
    }

    #[test]
    fn the_belts_are_the_first_machines_clockwise_from_north_as_the_shader_expects() {
        let numbers = Facing::ALL.map(|facing| number_of_machine(Tile::belt_towards(facing)) - FIRST_MACHINE);
        assert_eq!(numbers, [0, 1, 2, 3]);
    }
}
