//! Which machines a board has, and the limits on them.

use super::{Cell, MAX_SIDE, Machine, Tile};

pub const MAX_PARCELS: usize = 8;

/// The most cells, times layers, so that no level has more states than the largest plain board.
pub const MAX_LAYERED_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// How a board is past the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// This is the first parcel too many.
    Parcel(Cell),
    /// With its parcels and switches, it may have only so many cells.
    Cells { most: usize },
}

#[derive(Debug, Default)]
pub struct Census {
    /// The parcels in reading order, up to the first past the limit.
    pub parcels: Vec<Cell>,
    pub first_machine: Option<Cell>,
    pub first_switch: Option<Cell>,
    pub first_gate: Option<Cell>,
    pub has_belts: bool,
}

impl Census {
    pub fn take(tiles: &[Tile], cols: usize) -> Self {
        let mut census = Self::default();
        for (y, row) in tiles.chunks(cols).enumerate() {
            // With no branch, the compiler takes many cells at a time. Most rows of a large board end here.
            if !row.iter().fold(false, |any, tile| any | tile.is_machine()) {
                continue;
            }
            for (x, tile) in row.iter().enumerate() {
                if let Some(machine) = tile.machine() {
                    census.count(machine, Cell::at(x, y));
                }
            }
        }
        census
    }

    fn count(&mut self, machine: Machine, cell: Cell) {
        self.first_machine.get_or_insert(cell);
        match machine {
            Machine::Belt(_) => self.has_belts = true,
            Machine::Parcel if self.parcels.len() <= MAX_PARCELS => self.parcels.push(cell),
            Machine::Switch => self.first_switch = self.first_switch.or(Some(cell)),
            Machine::Gate { .. } => self.first_gate = self.first_gate.or(Some(cell)),
            Machine::Parcel | Machine::Turntable(_) | Machine::Grate => {}
        }
    }

    /// How many ways the parcels and the gates can stand.
    pub fn layers(&self) -> usize {
        1 << (self.parcels.len() + usize::from(self.first_switch.is_some()))
    }

    pub fn excess(&self, cells: usize) -> Option<Excess> {
        if let Some(&cell) = self.parcels.get(MAX_PARCELS) {
            return Some(Excess::Parcel(cell));
        }
        let most = MAX_LAYERED_CELLS / self.layers();
        (cells > most).then_some(Excess::Cells { most })
    }
}
