//! The models of the robot's mistakes, whichever kind of search each one is.

use super::cells::{self, CellSearch};
use super::mistake::Mistake;
use super::observer::Observer;
use super::poses::{self, PoseSearch};
use super::swapped::Swap;
use crate::rules::Puzzle;

/// One wrong program for the robot.
#[derive(Clone, Copy, Debug)]
pub struct RobotModel {
    search: Search,
}

#[derive(Clone, Copy, Debug)]
enum Search {
    Poses(PoseSearch),
    Cells(CellSearch),
    Swapped(Swap),
}

impl RobotModel {
    /// The models of a mistake, with the most common first. A mistake about the car has none.
    pub fn of(mistake: Mistake) -> Vec<Self> {
        let mut searches: Vec<Search> = poses::of(mistake).into_iter().map(Search::Poses).collect();
        if mistake == Mistake::MarksCells {
            searches.extend(cells::all().into_iter().map(Search::Cells));
        }
        if mistake == Mistake::RowsAndColumnsSwapped {
            searches.extend(Swap::ALL.map(Search::Swapped));
        }
        searches.into_iter().map(|search| Self { search }).collect()
    }

    /// The answer that this program would print, or `None` if it would crash or never reach the goal. It
    /// takes every machine for plain floor.
    pub fn run(&self, puzzle: &Puzzle, observer: &mut impl Observer) -> Option<u32> {
        match self.search {
            Search::Poses(search) => search.run(puzzle.board(), puzzle.start(), puzzle.goal(), observer),
            Search::Cells(search) => search.run(puzzle, observer),
            Search::Swapped(swap) => swap.run(puzzle, observer),
        }
    }
}
