//! Builds the data from which the board's shader draws the car's run.
//!
//! The data holds the step at which each thing happens to each cell, so one upload is enough to draw any
//! moment of the run.

use std::sync::Arc;

use crate::game::board::CellData;
use crate::rules::Cell;
use crate::rules::car::Rule;
use crate::search::car_run::{CarRun, NEVER};
use crate::search::job::Meter;

/// Calls `visit` for each move of the car, with the move's step, the cell that it leaves and the cell that it
/// enters.
async fn each_move(car_run: &CarRun, meter: &Meter, mut visit: impl FnMut(u32, Cell, Cell)) {
    let mut from = car_run.at(0).car.pose.cell;
    for moment in car_run.moments().filter(|moment| moment.car.last.is_some_and(Rule::moves)) {
        let to = moment.car.pose.cell;
        visit(moment.step, from, to);
        from = to;
        meter.spend(3).await;
    }
}

/// The data of `Overlay::Cleaning`, which documents the four numbers of each cell.
pub async fn cleaning(car_run: &CarRun, meter: &Meter) -> CellData {
    let board = car_run.board();
    let mut data = CellData::run(board, meter, |cell| {
        [car_run.cleaned_at(cell), NEVER, NEVER, car_run.misses(cell).into()]
    })
    .await;
    let cells = Arc::make_mut(&mut data.0);
    each_move(car_run, meter, |step, from, to| {
        // A crossing is stored in the cell to its west or north: at index 1 for that cell's east edge, and 2
        // for its south edge.
        let edge = &mut cells[board.index(from.min(to))][if from.y() == to.y() { 1 } else { 2 }];
        *edge = step.min(*edge);
    })
    .await;
    data
}

/// The data of `Overlay::Heat`: the steps of the first four visits to each cell.
pub async fn visits(car_run: &CarRun, meter: &Meter) -> CellData {
    let unvisited = |cell| [NEVER, if car_run.misses(cell) { 0 } else { NEVER }, NEVER, NEVER];
    let mut data = CellData::run(car_run.board(), meter, unvisited).await;
    let cells = Arc::make_mut(&mut data.0);
    cells[car_run.board().index(car_run.at(0).car.pose.cell)][0] = 0;
    each_move(car_run, meter, |step, _, to| {
        if let Some(visit) = cells[car_run.board().index(to)].iter_mut().find(|visit| **visit == NEVER) {
            *visit = step;
        }
    })
    .await;
    data
}
