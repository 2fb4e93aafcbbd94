//! Finds the start from which the car cleans the most, by trying every cell in every facing.
//!
//! The road is taken in batches. Each batch is divided among the processor's cores, each with its own
//! [`Track`]. Between two batches the search reports its progress and can be paused.

use std::num::NonZero;

use super::job::Meter;
use crate::rules::{Board, Cell, Facing, Pose, Track, car};

/// The most cells of road on which every start is tried. The work grows with the square of that number.
pub const MAX_ROAD: usize = 40_000;

/// About the most cells that each core cleans between two reports of progress.
const BATCH: usize = 2_000_000;

/// The error for a board with too much road to try every start. It holds the number of cells of road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuchRoad(pub usize);

/// Checks that `board` is small enough for every start to be tried.
pub fn check(board: &Board) -> Result<(), TooMuchRoad> {
    let road = board.floor().count();
    if road > MAX_ROAD { Err(TooMuchRoad(road)) } else { Ok(()) }
}

/// The result of trying every start on a board.
pub struct Starts {
    /// For each cell of road in reading order, the best start on that cell and how many cells the car cleans
    /// from it.
    pub by_cell: Vec<(Pose, u32)>,
    /// The start that cleans the most. If several do, it is the first in reading order.
    pub best: Pose,
    /// How many cells the car cleans from `best`.
    pub most: u32,
    /// The facing that cleans the least, on the cell whose best start cleans the least.
    pub worst: Pose,
}

impl Starts {
    /// Tries every start. `given` can be any pose on the road, and only fills the results until they are
    /// known.
    pub async fn run(board: &Board, given: Pose, meter: &Meter) -> Self {
        let road: Vec<Cell> = board.floor().collect();
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let share = (BATCH / (4 * road.len())).max(1);
        let mut tracks: Vec<Track> =
            (0..cores.min(road.len().div_ceil(share))).map(|_| Track::new(board)).collect();
        let mut by_cell = vec![(given, 0); road.len()];
        let mut done = 0;
        for (cells, results) in road.chunks(share * cores).zip(by_cell.chunks_mut(share * cores)) {
            std::thread::scope(|scope| {
                let mut shares = cells.chunks(share).zip(results.chunks_mut(share)).zip(&mut tracks);
                let own = shares.next();
                for ((cells, results), track) in shares {
                    scope.spawn(|| try_cells(track, cells, results));
                }
                if let Some(((cells, results), track)) = own {
                    try_cells(track, cells, results);
                }
            });
            done += cells.len();
            meter.report(done, road.len());
            meter.spend(results.iter().map(|&(_, cleaned)| cleaned as usize).sum()).await;
        }
        let (best, most) = first_best(by_cell.iter().copied()).unwrap_or((given, 0));
        let cell =
            by_cell.iter().min_by_key(|&&(_, cleaned)| cleaned).map_or(given.cell, |(pose, _)| pose.cell);
        let facings = Facing::ALL.into_iter().map(|facing| Pose { cell, facing });
        let worst = facings.min_by_key(|&pose| car::cleaned(board, pose)).unwrap_or(given);
        Self { by_cell, best, most, worst }
    }
}

/// Writes to `results` the best start on each of `cells`.
fn try_cells(track: &mut Track, cells: &[Cell], results: &mut [(Pose, u32)]) {
    for (&cell, result) in cells.iter().zip(results) {
        let starts = Facing::ALL.map(|facing| Pose { cell, facing });
        if let Some(best) = first_best(starts.into_iter().map(|pose| (pose, track.cleaned(pose)))) {
            *result = best;
        }
    }
}

/// The first of the starts that clean the most.
fn first_best(starts: impl Iterator<Item = (Pose, u32)>) -> Option<(Pose, u32)> {
    starts.min_by_key(|&(_, cleaned)| std::cmp::Reverse(cleaned))
}
