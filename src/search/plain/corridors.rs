//! The tuned search for par in a narrow maze: Dijkstra's algorithm from fork to fork.
//!
//! Between two forks there is one way on, so a corridor is walked with no queue and no table. Costs
//! are in thirds of a command: a cell driven is one, and a turn wastes what is left of the Go under
//! way. The robot never turns back after its start, since driving over a cell twice saves nothing.
//! This restates the rules: property tests hold it to the general search.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::num::NonZero;

use crate::rules::{Board, Command, Facing, Pose, Puzzle};

/// The cost of a whole command.
const COMMAND: u32 = Command::Go3.cells();

/// With more forks than this waiting, the waves are wide enough for the search in blocks to be faster.
const WIDEST: usize = 32;

/// The search spread too wide to pay, and was given up.
#[derive(Debug, PartialEq, Eq)]
pub struct TooOpen;

pub fn par(puzzle: &Puzzle) -> Result<Option<u32>, TooOpen> {
    par_within(puzzle, WIDEST)
}

pub fn par_within(puzzle: &Puzzle, widest: usize) -> Result<Option<u32>, TooOpen> {
    let (board, start, goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
    let commands = |last: Walker| last.turned(goal.facing.unwrap_or(last.pose.facing)).cost.div_ceil(COMMAND);
    let mut queue = Queue { heap: BinaryHeap::new() };
    queue.push(board, Walker { cost: 0, pose: start });
    let (mut settled, mut best) = (HashSet::new(), None::<u32>);

    while let Some(fork) = queue.pop(board) {
        if best.is_some_and(|best| fork.cost >= best * COMMAND) {
            break;
        }
        if fork.pose.cell == goal.cell {
            best = Some(commands(fork).min(best.unwrap_or(u32::MAX)));
        } else if settled.insert(board.pose_index(fork.pose) as u32) {
            let ways = if fork.cost == 0 { board.exits(start.cell) } else { fork.ways_on(board) };
            for next in each(ways).filter_map(|way| walk(puzzle, fork.turned(way))) {
                queue.push(board, next);
            }
            if queue.heap.len() > widest {
                return Err(TooOpen);
            }
        }
    }
    Ok(best)
}

/// Follows a corridor to a fork or the goal. `None` for a dead end.
fn walk(puzzle: &Puzzle, mut walker: Walker) -> Option<Walker> {
    loop {
        walker = walker.stepped();
        let (cell, ways) = (walker.pose.cell, walker.ways_on(puzzle.board()));
        if cell == puzzle.goal().cell {
            return Some(walker);
        } else if cell == puzzle.start().cell {
            return None;
        } else if !ways.is_power_of_two() {
            return (ways != 0).then_some(walker);
        }
        walker = walker.turned(each(ways).next()?);
    }
}

/// The facings in a set of them.
fn each(mut ways: u8) -> impl Iterator<Item = Facing> {
    std::iter::from_fn(move || {
        let way = Facing::from_index(NonZero::new(ways)?.trailing_zeros() as usize);
        ways ^= way.bit();
        Some(way)
    })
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

    /// The exits from its cell, but for the one behind it.
    #[inline(always)]
    fn ways_on(self, board: &Board) -> u8 {
        board.exits(self.pose.cell) & !self.pose.facing.opposite().bit()
    }
}

/// Walkers that have come to a fork, cheapest first. Each is one number: its cost, then its pose.
struct Queue {
    heap: BinaryHeap<Reverse<u64>>,
}

impl Queue {
    fn push(&mut self, board: &Board, Walker { cost, pose }: Walker) {
        self.heap.push(Reverse(u64::from(cost) << 32 | board.pose_index(pose) as u64));
    }

    fn pop(&mut self, board: &Board) -> Option<Walker> {
        let Reverse(entry) = self.heap.pop()?;
        Some(Walker { cost: (entry >> 32) as u32, pose: board.pose_at(entry as u32 as usize) })
    }
}
