//! What makes a puzzle interesting: how many routes reach par, and what the obvious plans cost.

use super::commands_left::CommandsLeft;
use super::habits::{self, Habit};
use super::job::Meter;
use super::{plain, routes};
use crate::rules::{Puzzle, Run};

/// The measures of a puzzle that has a route.
#[derive(Clone, Debug)]
pub struct Measures {
    /// A run at par.
    pub optimal: Run,
    /// The shortest of the runs that drive the fewest cells. Twins have neither this nor the next.
    pub fewest_cells: Option<Run>,
    /// The shortest of the runs that make the fewest turns.
    pub fewest_turns: Option<Run>,
    /// How many routes reach par.
    pub routes: u32,
}

impl Measures {
    /// Measures the puzzle that `left` was found for. `None` if it has no route.
    pub async fn run(left: &CommandsLeft, meter: &Meter) -> Option<Self> {
        Self::with_habits(left.solution()?, count_routes(left, meter).await, meter).await
    }

    /// Like [`Self::run`], but frees `left` before the searches for the two habits, which each need as much
    /// memory again.
    pub async fn consuming(left: CommandsLeft, meter: &Meter) -> Option<Self> {
        let optimal = left.solution()?;
        let routes = count_routes(&left, meter).await;
        drop(left);
        Self::with_habits(optimal, routes, meter).await
    }

    pub async fn of(puzzle: &Puzzle, meter: &Meter) -> Option<Self> {
        Self::consuming(CommandsLeft::at_par(puzzle, meter).await, meter).await
    }

    async fn with_habits(optimal: Run, routes: u32, meter: &Meter) -> Option<Self> {
        let fewest_cells = habits::solve(optimal.puzzle(), Habit::FewestCells, meter).await;
        let fewest_turns = habits::solve(optimal.puzzle(), Habit::FewestTurns, meter).await;
        Some(Self { optimal, fewest_cells, fewest_turns, routes })
    }

    #[cfg(test)]
    pub fn now(puzzle: &Puzzle) -> Option<Self> {
        super::job::finish(async |meter| Self::of(puzzle, meter).await)
    }

    pub fn par(&self) -> u32 {
        self.optimal.count()
    }

    /// How far over par a player ends who drives the fewest cells.
    pub fn distance_trap(&self) -> u32 {
        self.over_par(&self.fewest_cells).unwrap_or(0)
    }

    /// How far over par a player ends who makes the fewest turns.
    pub fn turn_trap(&self) -> u32 {
        self.over_par(&self.fewest_turns).unwrap_or(0)
    }

    pub fn over_par(&self, habit: &Option<Run>) -> Option<u32> {
        Some(habit.as_ref()?.count() - self.par())
    }
}

async fn count_routes(left: &CommandsLeft, meter: &Meter) -> u32 {
    if left.puzzle().is_plain() {
        plain::routes::count(left, meter).await
    } else {
        routes::count(left, meter).await
    }
}
