//! A screen's board, and what is drawn over its tiles.

use std::sync::Arc;

use bevy::prelude::*;

use super::marks::{Badges, Tip, Wedges};
use super::steps::ShownLayer;
use crate::level::Setup;
use crate::rules::{Board, Cell, Layer};
use crate::search::breadth_first::BreadthFirst;
use crate::search::job::Meter;

/// The board that a screen shows. Inserting it puts the pieces on their starts.
#[derive(Component, Deref)]
#[component(immutable)]
#[require(Overlay, Badges, Wedges, Tip, ShownLayer, MovingParts)]
pub struct DrawnSetup(pub Setup);

/// How far the machines that are tiles have moved.
#[derive(Component, Default, PartialEq)]
pub struct MovingParts {
    /// From 0, with the gates as they start, to 1. `None` until they are first drawn.
    pub gates: Option<f32>,
    /// The part of a cell by which the belts have rolled.
    pub belts: f32,
}

/// Four numbers for each cell, as the board shader reads them.
#[derive(Clone)]
pub struct CellData(pub Arc<Vec<[u32; 4]>>);

impl CellData {
    pub async fn run(board: &Board, meter: &Meter, of: impl Fn(Cell) -> [u32; 4]) -> Self {
        let mut data = Vec::with_capacity(board.area());
        for y in 0..board.rows() {
            data.extend((0..board.cols()).map(|x| of(Cell::at(x, y))));
            meter.spend(board.cols()).await;
        }
        Self(Arc::new(data))
    }
}

/// What is drawn over the tiles. The data is uploaded once, and scrubbing changes only the times.
#[derive(Component, Clone, Default)]
pub enum Overlay {
    #[default]
    None,
    /// A shade from 1 to 255, or 0 for none.
    Marks(CellData),
    /// Whether each cell is hatched. The shader finds that in the second number of its marks.
    Hatched(Arc<Vec<bool>>),
    /// The steps at which the car cleans a cell, and first crosses its east and south edges; and 1
    /// if it misses the cell.
    Cleaning { data: CellData, step: u32, is_over: bool },
    /// The steps of the car's first four visits. Where it misses the cell, the second is 0.
    Heat { data: CellData, step: u32, is_over: bool },
    /// The wedges of one layer of a search, of which so many have been expanded and seen.
    Search { search: Arc<BreadthFirst>, layer: Layer, expanded: u32, seen: u32 },
}
