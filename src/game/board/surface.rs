//! The components that give a screen its board, and the overlay that is drawn over the tiles.

use std::sync::Arc;

use bevy::prelude::*;

use super::marks::{Badges, OutlinedArrows, Tip};
use super::steps::ShownLayer;
use crate::level::Setup;
use crate::rules::{Board, Cell, Layer};
use crate::search::breadth_first::BreadthFirst;
use crate::search::job::Meter;

/// The board that a screen shows. Inserting this component spawns the pieces at their starting positions.
#[derive(Component, Deref)]
#[component(immutable)]
#[require(Overlay, Badges, OutlinedArrows, Tip, ShownLayer, MovingParts)]
pub struct DrawnSetup(pub Setup);

/// The state of animation of the gates and the belts, which the board's shader draws.
#[derive(Component, Default, PartialEq)]
pub struct MovingParts {
    /// How far the gates have slid: 0 as they start, and 1 when fully flipped. `None` until they are first
    /// drawn.
    pub gates: Option<f32>,
    /// How far the belts have rolled with the robot's ride, as a fraction of a cell.
    pub belts: f32,
}

/// An overlay's data: four numbers for each cell, row by row. Each variant of [`Overlay`] says what they
/// mean.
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

/// Colouring that is drawn over the floor tiles.
///
/// The data of an overlay is uploaded to the GPU once. It says *when* things happen to each cell, so moving
/// along a timeline changes only the counters (`step`, `expanded` and `seen`), and uploads nothing.
#[derive(Component, Clone, Default)]
pub enum Overlay {
    #[default]
    None,
    /// A heat map. The first number of each cell is its shade, from 1 to 255, or 0 for no shade.
    Marks(CellData),
    /// Red hatching on each cell whose entry is true. The shader draws this as `Marks`, with the second
    /// number set to 1.
    Hatched(Arc<Vec<bool>>),
    /// The road that the car has cleaned by `step`, and its trail. A cell's numbers are the step at which the
    /// car cleans it, the steps at which the car first crosses its east and its south edge, and 1 if the car
    /// misses it.
    Cleaning { data: CellData, step: u32, is_over: bool },
    /// How often the car has visited each cell by `step`. A cell's numbers are the steps of the first four
    /// visits. For a cell that the car misses, the second number is 0.
    Heat { data: CellData, step: u32, is_over: bool },
    /// One layer of a breadth-first search. Each cell has four arrows, one for each facing.
    /// `expanded` states have been taken from the queue so far, and `seen` have been put into it.
    Search { search: Arc<BreadthFirst>, layer: Layer, expanded: u32, seen: u32 },
}
