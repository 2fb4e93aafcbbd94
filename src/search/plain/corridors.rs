//! The tuned search for par in a narrow maze: Dijkstra's algorithm from fork to fork.
//!
//! A fork is a cell with more than one way on. Between two forks there is no choice, so a corridor is walked
//! with no queue and no table. Costs are in thirds of a command: each cell driven costs one, and a turn first
//! rounds the cost up to a whole command, because it ends the Go that was under way. The robot never turns
//! back after its start, since driving over a cell twice saves nothing.
//!
//! This restates the rules, so property tests hold it to the general search.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::num::NonZero;

use crate::rules::{Board, Command, Facing, Pose, Puzzle};

/// The cost of a whole command, which is the number of cells in the longest Go.
const COMMAND: u32 = Command::Go3.cells();

/// The most forks that may wait in the queue. With more, the board is open enough for `blocks` to be faster.
const WIDEST: usize = 32;

/// The search gave up, because too many forks were waiting for it to be the fastest.
#[derive(Debug, PartialEq, Eq)]
pub struct TooOpen;

pub fn par(puzzle: &Puzzle) -> Result<Option<u32>, TooOpen> {
    par_within(puzzle, WIDEST)
}

/// [`par`], giving up when more than `widest` forks are waiting.
pub fn par_within(puzzle: &Puzzle, widest: usize) -> Result<Option<u32>, TooOpen> {
    let (board, start, goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
    let commands = |last: Walker| last.turned(goal.facing.unwrap_or(last.pose.facing)).cost.div_ceil(COMMAND);
    let mut queue = ForkQueue { heap: BinaryHeap::new() };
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

/// Follows a corridor to the next fork or to the goal. `None` if it is a dead end, or leads back to the
/// start.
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

/// The facings whose bits are set in `ways`.
fn each(mut ways: u8) -> impl Iterator<Item = Facing> {
    std::iter::from_fn(move || {
        let way = Facing::from_index(NonZero::new(ways)?.trailing_zeros() as usize);
        ways ^= way.bit();
        Some(way)
    })
}

/// The robot's pose, with the cost of getting there in thirds of a command.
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

    /// A bit for each direction in which the walker can leave its cell, except straight back.
    #[inline(always)]
    fn ways_on(self, board: &Board) -> u8 {
        board.exits(self.pose.cell) & !self.pose.facing.opposite().bit()
    }
}

/// The walkers that have come to a fork, cheapest first. Each is packed into one number, with its cost in the
/// high half and its pose in the low.
struct ForkQueue {
    heap: BinaryHeap<Reverse<u64>>,
}

impl ForkQueue {
    fn push(&mut self, board: &Board, Walker { cost, pose }: Walker) {
        self.heap.push(Reverse(u64::from(cost) << 32 | board.pose_index(pose) as u64));
    }

    fn pop(&mut self, board: &Board) -> Option<Walker> {
        let Reverse(entry) = self.heap.pop()?;
        Some(Walker { cost: (entry >> 32) as u32, pose: board.pose_at(entry as u32 as usize) })
    }
}
