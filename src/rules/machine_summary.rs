//! A summary of the machines on a board, and the limits on how many parcels and switches a board may have.

use super::{Cell, MAX_SIDE, Machine, Tile};

pub const MAX_PARCELS: usize = 8;

/// The limit on a board's cells multiplied by its layers. It ensures that no level has more states to search than
/// the largest board with no machines.
pub const MAX_LAYERED_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// A limit that a board breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// The board has more than [`MAX_PARCELS`] parcels. The cell is that of the first one too many.
    Parcel(Cell),
    /// The board is too large for its parcels and switches, with which it may have only `most` cells.
    Cells { most: usize },
    /// The board is too large for twins, with which it may have only `most` cells.
    TwinCells { most: usize },
}

/// What is known of a board's machines after one pass over its tiles. "First" means first in reading order.
#[derive(Debug, Default)]
pub struct MachineSummary {
    /// The parcels in reading order. The list stops one past [`MAX_PARCELS`].
    pub parcels: Vec<Cell>,
    pub first_machine: Option<Cell>,
    pub first_switch: Option<Cell>,
    pub first_gate: Option<Cell>,
    pub has_belts: bool,
    /// The first version of the RON format that has all these machines, or 0 if there are none.
    pub ron_version: u64,
    /// For each tile that is a machine, the first cell that has it.
    first_cells: [Option<Cell>; Tile::ALL.len()],
}

impl MachineSummary {
    pub fn of(tiles: &[Tile], cols: usize) -> Self {
        let mut summary = Self::default();
        let mut adds_something = Tile::ALL.map(Tile::is_machine);
        for (y, row) in tiles.chunks(cols).enumerate() {
            // Most rows of a large board have no machine. Unlike `any`, this fold has no branch, so the compiler
            // can vectorise it.
            if !row.iter().fold(false, |any, tile| any | tile.is_machine()) {
                continue;
            }
            for (x, &tile) in row.iter().enumerate() {
                // Only a parcel or a new machine adds anything. Those are rare, so the processor can predict this branch.
                if adds_something[tile as usize] {
                    adds_something[tile as usize] = tile.machine() == Some(Machine::Parcel);
                    summary.add(tile, Cell::at(x, y));
                }
            }
        }
        summary
    }

    fn add(&mut self, tile: Tile, cell: Cell) {
        self.first_machine.get_or_insert(cell);
        self.first_cells[tile as usize].get_or_insert(cell);
        self.ron_version = self.ron_version.max(tile.row().ron_version);
        self.has_belts |= tile.belt().is_some();
        if tile.machine() == Some(Machine::Parcel) && self.parcels.len() <= MAX_PARCELS {
            self.parcels.push(cell);
        }
        if tile.machine() == Some(Machine::Switch) {
            self.first_switch.get_or_insert(cell);
        }
        if tile.is_gate() {
            self.first_gate.get_or_insert(cell);
        }
    }

    /// The first cell with a machine of the same kind as `machine`.
    pub fn first_of_kind(&self, machine: Tile) -> Option<Cell> {
        let cells = machine.forms().filter_map(|form| self.first_cells[form as usize]);
        cells.min_by_key(|cell| (cell.row(), cell.col()))
    }

    /// The number of [`Layer`](super::Layer)s that the board can be in.
    pub fn layers(&self) -> usize {
        1 << (self.parcels.len() + usize::from(self.first_switch.is_some()))
    }

    /// The limit that is broken by having these machines on a board of `cells` cells, if any.
    pub fn excess(&self, cells: usize) -> Option<Excess> {
        if let Some(&cell) = self.parcels.get(MAX_PARCELS) {
            return Some(Excess::Parcel(cell));
        }
        let most = MAX_LAYERED_CELLS / self.layers();
        (cells > most).then_some(Excess::Cells { most })
    }
}
