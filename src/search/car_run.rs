//! The cleaning car's whole run, recorded so that playback can jump to any moment of it.
//!
//! The record has no copy of the board for each moment. It has the step at which each cell was cleaned, which
//! says what was dirty at any time, and the car at every 128th step. Any other moment is found by replaying
//! the car's rules from the checkpoint before it.

use super::job::Meter;
use super::reach::ReachableFloor;
use crate::rules::car::{Car, Rule};
use crate::rules::{Board, Cell, Sandbox};

/// The step at which a cell is cleaned if the car never cleans it.
pub const NEVER: u32 = u32::MAX;

/// How many steps lie between two checkpoints.
const SPACING: u32 = 128;

/// The car and its running totals after `step` steps. A step is one use of one of the car's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CarMoment {
    pub car: Car,
    pub step: u32,
    pub cleaned: u32,
    pub moves: u32,
    pub reversals: u32,
    pub turns: u32,
}

impl CarMoment {
    /// The moment one step later, or `None` if the car has stopped. `cleaned_at` has the step at which each
    /// cell is cleaned.
    fn next(mut self, board: &Board, cleaned_at: &[u32]) -> Option<Self> {
        // The count of steps must stay below `NEVER`, which has its own meaning in `cleaned_at`.
        self.step = Some(self.step + 1).filter(|&step| step < NEVER)?;
        let rule = self.car.step(board, |cell| cleaned_at[board.index(cell)] >= self.step)?;
        self.cleaned += u32::from(rule == Rule::Clean);
        self.moves += u32::from(rule.moves());
        self.reversals += u32::from(rule == Rule::Reverse);
        self.turns += u32::from(matches!(rule, Rule::Advance | Rule::Turn));
        Some(self)
    }
}

/// The record of a finished run.
pub struct CarRun {
    board: Board,
    cleaned_at: Vec<u32>,
    checkpoints: Vec<CarMoment>,
    pub end: CarMoment,
    /// The road that the car should clean.
    pub reach: ReachableFloor,
}

impl CarRun {
    pub async fn run(sandbox: &Sandbox, meter: &Meter) -> Self {
        Self::among_cones(sandbox, &[], meter).await
    }

    /// The run with `cones` on the road. Road that the cones cut off from the start counts as missed.
    pub async fn among_cones(sandbox: &Sandbox, cones: &[Cell], meter: &Meter) -> Self {
        let board = sandbox.with_cones(cones).as_ref().unwrap_or(sandbox).board().clone();
        let mut cleaned_at = vec![NEVER; board.area()];
        let car = Car::new(sandbox.start());
        let mut end = CarMoment { car, step: 0, cleaned: 0, moves: 0, reversals: 0, turns: 0 };
        let mut checkpoints = vec![end];
        while let Some(next) = end.next(&board, &cleaned_at) {
            end = next;
            if end.car.last == Some(Rule::Clean) {
                cleaned_at[board.index(end.car.pose.cell)] = end.step;
            }
            if end.step.is_multiple_of(SPACING) {
                checkpoints.push(end);
                meter.spend(SPACING as usize).await;
            }
        }
        let reach =
            ReachableFloor::run(sandbox.board(), sandbox.start().cell, meter).await.without(&board, cones);
        Self { board, cleaned_at, checkpoints, end, reach }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The step at which a cell is cleaned, or [`NEVER`].
    pub fn cleaned_at(&self, cell: Cell) -> u32 {
        self.cleaned_at[self.board.index(cell)]
    }

    /// True if `cell` is road that the car should clean and never does.
    pub fn misses(&self, cell: Cell) -> bool {
        self.reach.cells[self.board.index(cell)] && self.cleaned_at(cell) == NEVER
    }

    /// Every moment, from the start.
    pub fn moments(&self) -> impl Iterator<Item = CarMoment> {
        self.moments_from(0)
    }

    /// Every moment, from the checkpoint with this index to the end.
    fn moments_from(&self, checkpoint: usize) -> impl Iterator<Item = CarMoment> {
        let first = self.checkpoints.get(checkpoint).copied();
        std::iter::successors(first, |moment| moment.next(&self.board, &self.cleaned_at))
    }

    /// The moment after `step` steps, or the end if the run is shorter than that.
    pub fn at(&self, step: u32) -> CarMoment {
        self.moments_from((step / SPACING) as usize).nth((step % SPACING) as usize).unwrap_or(self.end)
    }

    /// The moment when the car has made `moves` moves and has cleaned the cell that it came to, or the end if
    /// it makes fewer moves.
    pub fn after_move(&self, moves: u32) -> CarMoment {
        let before = self.checkpoints.partition_point(|moment| moment.moves < moves).saturating_sub(1);
        let settled = |moment: &CarMoment| !matches!(moment.car.last, None | Some(Rule::Advance));
        self.moments_from(before).find(|moment| moment.moves >= moves && settled(moment)).unwrap_or(self.end)
    }
}
