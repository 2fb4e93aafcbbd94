//! The tables from which the board shader draws any moment of the car's run.

use std::sync::Arc;

use crate::game::board::CellData;
use crate::rules::Cell;
use crate::rules::car::Rule;
use crate::search::car_run::{CarRun, NEVER};
use crate::search::job::Meter;

/// Calls `visit` with each move's step, and the cells that it leaves and enters.
async fn each_move(car_run: &CarRun, meter: &Meter, mut visit: impl FnMut(u32, Cell, Cell)) {
    let mut from = car_run.at(0).car.pose.cell;
    for moment in car_run.moments().filter(|moment| moment.car.last.is_some_and(Rule::moves)) {
        let to = moment.car.pose.cell;
        visit(moment.step, from, to);
        from = to;
        meter.spend(3).await;
    }
}

/// The data of `Overlay::Cleaning`.
pub async fn cleaning(car_run: &CarRun, meter: &Meter) -> CellData {
    let board = car_run.board();
    let mut data = CellData::run(board, meter, |cell| {
        [car_run.cleaned_at(cell), NEVER, NEVER, car_run.misses(cell).into()]
    })
    .await;
    let cells = Arc::make_mut(&mut data.0);
    each_move(car_run, meter, |step, from, to| {
        let edge = &mut cells[board.index(from.min(to))][if from.y() == to.y() { 1 } else { 2 }];
        *edge = step.min(*edge);
    })
    .await;
    data
}

/// The data of `Overlay::Heat`.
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
