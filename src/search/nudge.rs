//! Chooses the cell that a first hint puts a ring on, for a level with no written hint.
//!
//! The *tempting run* is the one that a player would find by driving the fewest cells or, if that reaches par, by
//! making the fewest turns. The ring goes on a cell where a run at par stops and the tempting run does not. That
//! points the player to the right part of the board, and leaves the commands for them to find.

use std::collections::HashSet;

use super::commands_left::CommandsLeft;
use super::habits::{self, Habit};
use super::job::Meter;
use crate::rules::{Cell, Run, State};

/// The cells that a tempting run enters, and those that it stops on. Both are empty if no run tempts.
#[derive(Default)]
pub struct TemptingRun {
    entered: HashSet<Cell>,
    stops: HashSet<Cell>,
}

impl TemptingRun {
    pub async fn find(left: &CommandsLeft, meter: &Meter) -> Self {
        for habit in [Habit::FewestCells, Habit::FewestTurns] {
            if let Some(run) = habits::solve(left.puzzle(), habit, meter).await
                && Some(run.count()) != left.par()
            {
                return Self::of(&run);
            }
        }
        Self::default()
    }

    fn of(run: &Run) -> Self {
        Self {
            entered: run.steps().flat_map(|step| step.entered(run.puzzle().board())).collect(),
            stops: run.states().iter().map(|state| state.pose.cell).collect(),
        }
    }

    /// A cell where a shortest way from `from` stops, other than the robot's own and the goal. Returns `None` if
    /// the way stops nowhere else.
    ///
    /// The best is a cell that the tempting run never even enters, and the next best is one that it drives across.
    /// Of several that are as good, the middle one is taken, since the first would give the next command away.
    pub fn cell_to_ring(&self, left: &CommandsLeft, from: State) -> Option<Cell> {
        let mut stops: Vec<Cell> = left.way_from(from).map(|step| step.to.pose.cell).collect();
        stops.dedup();
        stops.retain(|&cell| cell != from.pose.cell && left.puzzle().goals().all(|goal| goal.cell != cell));
        let likeness = |cell: &Cell| (self.stops.contains(cell), self.entered.contains(cell));
        let least = stops.iter().map(likeness).min()?;
        stops.retain(|cell| likeness(cell) == least);
        stops.get(stops.len() / 2).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Facing::{East, South};
    use crate::rules::Puzzle;
    use crate::rules::examples::{cell, pose, puzzle};
    use crate::search::job::finish;

    fn ring(puzzle: &Puzzle) -> Option<Cell> {
        let left = CommandsLeft::now(puzzle);
        finish(async |meter| TemptingRun::find(&left, meter).await).cell_to_ring(&left, State::start(puzzle))
    }

    #[test]
    fn the_ring_is_on_a_stop_at_par_that_the_run_with_the_fewest_cells_lacks() {
        let puzzle =
            puzzle(&[".......", ".#####.", ".#...#.", "...#..."], pose(4, 1, East), pose(4, 7, South));
        let ringed = ring(&puzzle).unwrap();
        let stops_there = |run: &Run| run.states().iter().any(|state| state.pose.cell == ringed);
        let tempting = finish(async |meter| habits::solve(&puzzle, Habit::FewestCells, meter).await).unwrap();
        assert!(tempting.count() > CommandsLeft::now(&puzzle).par().unwrap() && !stops_there(&tempting));
        assert!(stops_there(&CommandsLeft::now(&puzzle).solution().unwrap()));
    }

    #[test]
    fn with_no_tempting_run_the_ring_is_halfway_and_one_go_has_none() {
        assert_eq!(ring(&puzzle(&["......."], pose(1, 1, East), pose(1, 7, East))), Some(cell(1, 4)));
        assert_eq!(ring(&puzzle(&["...."], pose(1, 1, East), pose(1, 4, East))), None);
    }
}
