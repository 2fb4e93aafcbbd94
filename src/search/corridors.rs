//! The tuned search for par in a narrow maze: Dijkstra's algorithm from fork to fork.
//!
//! Between two forks there is one way on, so a corridor is walked with no queue and no table. Costs
//! are in thirds of a command: a cell driven is one, and a turn wastes what is left of the Go under
//! way. The robot never turns back after its start, since driving over a cell twice saves nothing.
//! This restates the rules: property tests hold it to [`super::breadth_first`].

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::rules::{Board, Command, Facing, Pose, Puzzle};

/// The cost of a whole command.
const COMMAND: u32 = Command::Go3.cells();

/// Where corridors average fewer cells than this, [`super::blocks`] is faster.
const SHORTEST_AVERAGE: u32 = 6;

/// The corridors that are walked before their average counts.
const TRIAL: u32 = 24;

/// The board has too many forks for this search to pay.
#[derive(Debug, PartialEq, Eq)]
pub struct TooOpen;

pub fn par(puzzle: &Puzzle) -> Result<Option<u32>, TooOpen> {
    par_after_trial(puzzle, TRIAL)
}

pub(super) fn par_after_trial(puzzle: &Puzzle, trial: u32) -> Result<Option<u32>, TooOpen> {
    let (board, start, goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
    let first = Walker { cost: 0, pose: start };
    let commands = |last: Walker| last.turned(goal.facing.unwrap_or(last.pose.facing)).cost.div_ceil(COMMAND);
    if goal.cell == start.cell {
        return Ok(Some(commands(first)));
    }
    let mut queue = Queue(BinaryHeap::new());
    queue.fork(board, first, board.exits(start.cell));
    let (mut entered, mut cells, mut best) = (HashSet::new(), 0, None);

    while let Some(mut walker) = queue.pop(board) {
        if best.is_some_and(|best| best * COMMAND <= walker.cost) {
            break;
        }
        if !entered.insert(board.pose_index(walker.pose) as u32) {
            continue;
        }
        if entered.len() as u32 > trial.saturating_add(cells / SHORTEST_AVERAGE) {
            return Err(TooOpen);
        }
        loop {
            (walker, cells) = (walker.stepped(), cells + 1);
            let Pose { cell, facing } = walker.pose;
            if cell == goal.cell {
                best = best.into_iter().chain([commands(walker)]).min();
                break;
            }
            let ways = board.exits(cell) & !facing.opposite().bit();
            // The start ends a corridor too, or a ring would be walked for ever.
            if !ways.is_power_of_two() || cell == start.cell {
                queue.fork(board, walker, ways);
                break;
            }
            walker = walker.turned(first_of(ways));
        }
    }
    Ok(best)
}

#[derive(Clone, Copy)]
struct Walker {
    cost: u32,
    pose: Pose,
}

impl Walker {
    fn stepped(self) -> Self {
        Self { cost: self.cost + 1, pose: self.pose.moved(self.pose.cell.towards(self.pose.facing)) }
    }

    fn turned(self, facing: Facing) -> Self {
        let turns = self.pose.facing.turns_to(facing);
        let after_turns = (self.cost.div_ceil(COMMAND) + turns) * COMMAND;
        let cost = std::hint::select_unpredictable(turns == 0, self.cost, after_turns);
        Self { cost, pose: self.pose.turned(facing) }
    }
}

/// Walkers about to enter a corridor, cheapest first. Each is one number: its cost, then its pose.
struct Queue(BinaryHeap<Reverse<u64>>);

impl Queue {
    /// Sends `walker` down each of `ways`.
    fn fork(&mut self, board: &Board, walker: Walker, mut ways: u8) {
        while ways != 0 {
            let Walker { cost, pose } = walker.turned(first_of(ways));
            self.0.push(Reverse(u64::from(cost) << 32 | board.pose_index(pose) as u64));
            ways ^= pose.facing.bit();
        }
    }

    fn pop(&mut self, board: &Board) -> Option<Walker> {
        let Reverse(entry) = self.0.pop()?;
        Some(Walker { cost: (entry >> 32) as u32, pose: board.pose_at(entry as u32 as usize) })
    }
}

fn first_of(ways: u8) -> Facing {
    Facing::from_index(ways.trailing_zeros() as usize)
}
