//! The board: a rectangular grid of tiles.

use std::sync::{Arc, OnceLock};

use super::belts::{self, BeltPath};
use super::machine_summary::{Excess, MachineSummary};
use super::{Cell, Facing, MAX_SIDE, Pose, Tile};

/// A rectangle of tiles. Every cell outside the rectangle counts as wall.
///
/// Cloning is cheap, since clones share their tiles until one of them is changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    grid: Arc<SharedTiles>,
}

/// A board's tiles, and two caches that are computed from them on first use.
struct SharedTiles {
    tiles: Vec<Tile>,
    summary: OnceLock<MachineSummary>,
    belt_paths: OnceLock<Vec<BeltPath>>,
}

impl SharedTiles {
    fn new(tiles: Vec<Tile>) -> Self {
        Self { tiles, summary: OnceLock::new(), belt_paths: OnceLock::new() }
    }
}

/// The tiles are cloned only when a board is about to be changed, which would make the caches stale, so the
/// caches are not copied.
impl Clone for SharedTiles {
    fn clone(&self) -> Self {
        Self::new(self.tiles.clone())
    }
}

impl PartialEq for SharedTiles {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

impl Eq for SharedTiles {}

impl std::fmt::Debug for SharedTiles {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.tiles.iter().map(|tile| tile.symbol()).collect::<String>().fmt(f)
    }
}

impl Board {
    /// Makes a board from its tiles, row by row.
    ///
    /// Returns `None` unless the tiles fill whole rows, with 1 to 2,048 cells a side. There may be at most 8
    /// parcels, and at most 4,194,304 cells, halved for each parcel and once more if there is a switch.
    pub fn new(cols: usize, tiles: Vec<Tile>) -> Option<Self> {
        Self::with_any_machines(cols, tiles).filter(|board| board.excess().is_none())
    }

    /// Like [`Self::new`], but does not check the limits on parcels and switches. The caller must check
    /// [`Self::excess`].
    pub(crate) fn with_any_machines(cols: usize, tiles: Vec<Tile>) -> Option<Self> {
        let rows = tiles.len().checked_div(cols)?;
        Cell::new(rows, cols)?;
        (rows * cols == tiles.len()).then(|| Self { rows, cols, grid: Arc::new(SharedTiles::new(tiles)) })
    }

    /// Makes a board with `tile(cell)` on each cell. `rows` and `cols` are clamped to the allowed sizes.
    pub(crate) fn from_fn(rows: usize, cols: usize, tile: impl FnMut(Cell) -> Tile) -> Self {
        let (rows, cols) = (rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE));
        Self { rows, cols, grid: Arc::new(SharedTiles::new(all_cells(rows, cols).map(tile).collect())) }
    }

    /// Makes a board of the same size, by applying `change` to each tile.
    pub(crate) fn map(&self, change: impl Fn(Tile) -> Tile) -> Self {
        Self::from_fn(self.rows, self.cols, |cell| change(self.tile(cell)))
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The tile on a cell.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) { self.tiles()[self.index(cell)] } else { Tile::Wall }
    }

    pub(crate) fn machine_summary(&self) -> &MachineSummary {
        self.grid.summary.get_or_init(|| MachineSummary::of(self.tiles(), self.cols))
    }

    pub(crate) fn has_machines(&self) -> bool {
        self.machine_summary().first_machine.is_some()
    }

    /// The parcels, in reading order.
    pub(crate) fn parcels(&self) -> &[Cell] {
        &self.machine_summary().parcels
    }

    /// The limit on parcels and switches that this board breaks, if any. No puzzle may be made of such a
    /// board.
    pub(crate) fn excess(&self) -> Option<Excess> {
        self.machine_summary().excess(self.area())
    }

    /// Where the belts lead from `belt`, which must be a cell with a belt on it.
    #[inline]
    pub(super) fn belt_path(&self, belt: Cell) -> BeltPath {
        self.grid.belt_paths.get_or_init(|| belts::belt_paths(self.tiles(), self.cols))[self.index(belt)]
    }

    /// The neighbour of `cell` in the direction `facing`, or `None` if that neighbour is a wall.
    #[inline]
    pub(crate) fn next(&self, cell: Cell, facing: Facing) -> Option<Cell> {
        Some(cell.towards(facing)).filter(|&next| self.is_floor(next))
    }

    /// The directions in which `cell` has a neighbour that is not a wall, as a set of [`Facing::bit`]s.
    /// `cell` must be on the board.
    #[inline(always)]
    pub(crate) fn exits(&self, cell: Cell) -> u8 {
        let (at, cols) = (self.index(cell), self.cols);
        let exit = |facing: Facing, index: usize, is_inside: bool| {
            facing.bit()
                * u8::from(self.tiles().get(index).is_some_and(|tile| tile.is_drivable()) & is_inside)
        };
        exit(Facing::North, at.wrapping_sub(cols), true)
            | exit(Facing::East, at + 1, cell.x() + 1 < cols)
            | exit(Facing::South, at + cols, true)
            | exit(Facing::West, at.wrapping_sub(1), cell.x() > 0)
    }

    /// True for any cell that is not a wall, including one with a machine on it.
    #[inline]
    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.tile(cell).is_drivable()
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.x() < self.cols && cell.y() < self.rows
    }

    /// Changes the tile on a cell. Does nothing if the cell is off the board.
    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        if self.contains(cell) && self.tile(cell) != tile {
            let index = self.index(cell);
            let grid = Arc::make_mut(&mut self.grid);
            grid.tiles[index] = tile;
            grid.summary.take();
            grid.belt_paths.take();
        }
    }

    /// The tiles, row by row.
    #[inline]
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.grid.tiles
    }

    /// The rows of the board as text, with one character for each tile, as in a level's `map`.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        self.tiles().chunks(self.cols).map(|row| row.iter().map(|tile| tile.symbol()).collect())
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        all_cells(self.rows, self.cols)
    }

    /// Every cell that is not a wall, row by row.
    pub(crate) fn floor(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.is_floor(cell))
    }

    pub(crate) fn area(&self) -> usize {
        self.tiles().len()
    }

    /// True if the two boards share their tiles in memory. This is much cheaper than `==`, but is false for
    /// equal boards that were built separately.
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.grid, &other.grid)
    }

    /// The index of `cell` in a table that has one entry for each cell, row by row.
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.y() * self.cols + cell.x()
    }

    /// The index of `pose` in a table that has four entries for each cell, one for each facing.
    #[inline]
    pub(crate) fn pose_index(&self, pose: Pose) -> usize {
        self.index(pose.cell) * 4 + pose.facing.index()
    }

    /// The inverse of [`Self::pose_index`].
    #[inline]
    pub(crate) fn pose_at(&self, index: usize) -> Pose {
        let cell = index / 4;
        Pose { cell: Cell::at(cell % self.cols, cell / self.cols), facing: Facing::from_index(index) }
    }
}

fn all_cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |y| (0..cols).map(move |x| Cell::at(x, y)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::examples::{any_puzzle, board, cell, pose, seeded};
    use crate::rules::{Blocked, Command};

    #[test]
    fn a_go_cannot_jump_a_wall() {
        let (board, start) = (board(&["..#."]), pose(1, 1, Facing::East));
        assert_eq!(board.apply(start, Command::Go1), Ok(pose(1, 2, Facing::East)));
        assert_eq!(board.apply(start, Command::Go3), Err(Blocked { clear: 1 }));
    }

    #[test]
    fn outside_the_board_is_wall() {
        for facing in Facing::ALL {
            assert_eq!(board(&["."]).apply(pose(1, 1, facing), Command::Go1), Err(Blocked { clear: 0 }));
        }
    }

    #[test]
    fn a_board_is_a_rectangle_within_the_limits() {
        let floor = |count| vec![Tile::Floor; count];
        assert!(Board::new(2048, floor(2048)).is_some());
        for (cols, count) in [(0, 0), (1, 0), (2, 3), (2049, 2049), (1, 2049)] {
            assert_eq!(Board::new(cols, floor(count)), None);
        }
    }

    #[test]
    fn each_parcel_and_a_switch_halve_the_cells_that_a_board_may_have() {
        let with = |machines: &str, rows: usize| {
            let mut tiles: Vec<Tile> = machines.chars().filter_map(Tile::from_symbol).collect();
            tiles.resize(rows * 128, Tile::Floor);
            Board::with_any_machines(128, tiles).unwrap().excess()
        };
        assert_eq!(with("********oo=", 64), None);
        assert_eq!(with("********o", 65), Some(Excess::Cells { most: 8192 }));
        assert_eq!(with("********=", 128), None);
        assert_eq!(with(".*********", 1), Some(Excess::Parcel(cell(1, 10))));
        assert_eq!(Board::new(9, vec![Tile::Parcel; 9]), None);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_exits_of_a_cell_are_where_a_go_leads(puzzle in any_puzzle(1..7)) {
            let (board, cell) = (puzzle.board(), puzzle.start().cell);
            for facing in Facing::ALL {
                let can_go = board.apply(Pose { cell, facing }, Command::Go1).is_ok();
                prop_assert_eq!(board.exits(cell) & facing.bit() != 0, can_go);
            }
        }
    }
}
