//! The car's best start, found by trying them all.
//!
//! The road is taken in batches. Each batch is shared out among the cores, which have a [`Track`] each, and
//! between two batches the search reports its progress and can be paused.

use std::num::NonZero;

use super::job::Meter;
use crate::rules::{Board, Cell, Facing, Pose, Track};

/// The most road cells on which every start is tried. The work grows with their square.
pub const MAX_ROAD: usize = 40_000;

/// At most about this many cells are cleaned on each core between two reports of progress.
const BATCH: usize = 2_000_000;

/// A board with too much road to try every start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuchRoad(pub usize);

pub fn check(board: &Board) -> Result<(), TooMuchRoad> {
    let road = board.floor().count();
    if road > MAX_ROAD { Err(TooMuchRoad(road)) } else { Ok(()) }
}

/// How well every start does.
pub struct Starts {
    /// For each road cell in reading order, its best facing and the cells cleaned from there.
    pub by_cell: Vec<(Pose, u32)>,
    /// The first start that cleans the most.
    pub best: Pose,
    pub most: u32,
}

impl Starts {
    /// Tries every start on every core. `given` is any road pose of the board.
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
        Self { by_cell, best, most }
    }
}

fn try_cells(track: &mut Track, cells: &[Cell], results: &mut [(Pose, u32)]) {
    for (&cell, result) in cells.iter().zip(results) {
        let starts = Facing::ALL.map(|facing| Pose { cell, facing });
        if let Some(best) = first_best(starts.into_iter().map(|pose| (pose, track.cleaned(pose)))) {
            *result = best;
        }
    }
}

fn first_best(starts: impl Iterator<Item = (Pose, u32)>) -> Option<(Pose, u32)> {
    starts.min_by_key(|&(_, cleaned)| std::cmp::Reverse(cleaned))
}
