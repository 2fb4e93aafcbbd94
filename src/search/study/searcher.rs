//! One search with three choices: which entry leaves the queue next, what the moves are, and what is remembered of a
//! state. Every move goes through `rules::step`, so it works on boards with machines too.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::trace::Trace;
use crate::rules::{Command, Facing, Layer, Puzzle, State, step};

/// The rule for which entry leaves the queue next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// The oldest.
    BreadthFirst,
    /// The newest.
    DepthFirst,
    /// The one that looks nearest to the goal.
    Greedy,
    /// The one with the least sum of its cost and of a guess at what is left, which is never too high.
    AStar,
    /// The one with the least cost. This is Dijkstra's algorithm.
    CheapestFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// One cell in any direction, with no facing.
    OneStep,
    /// The robot's five commands.
    Robot,
    /// Those, and a U-turn as one move that costs 2.
    RobotAndUTurn,
}

/// Which changes to the board make a state count as new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    pub parcels: bool,
    pub gates: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Searcher {
    pub order: Order,
    pub moves: Moves,
    pub memory: Memory,
}

impl Searcher {
    /// The search that proves par.
    pub const RIGHT: Self = Self {
        order: Order::BreadthFirst,
        moves: Moves::Robot,
        memory: Memory { parcels: true, gates: true },
    };
    pub const OVER_CELLS: Self = Self { moves: Moves::OneStep, ..Self::RIGHT };

    /// Searches until the goal is taken out of the queue, or the queue is empty.
    pub fn run(self, puzzle: &Puzzle) -> Trace {
        let mut trace = Trace { is_of_cells: self.moves == Moves::OneStep, ..Trace::default() };
        let start = self.normalised(State::start(puzzle));
        let mut costs = BTreeMap::from([(self.remembered(start), 0)]);
        let mut queue = BinaryHeap::from([Reverse(((0, 0), 0))]);
        trace.queue(start, 0);
        // Only the searches that go by cost queue a state again on finding a cheaper way to it.
        let queues_again = matches!(self.order, Order::AStar | Order::CheapestFirst);

        while let Some(Reverse((_, index))) = queue.pop() {
            trace.take(index);
            let entry = trace.entries[index];
            if self.is_goal(entry.state, puzzle) {
                trace.answer = Some(entry.cost);
                break;
            }
            for (next, price) in self.successors(entry.state, puzzle) {
                let cost = entry.cost + price;
                let known = costs.get(&self.remembered(next));
                if known.is_some_and(|&known| !queues_again || known <= cost) {
                    trace.leave_out(next);
                    continue;
                }
                costs.insert(self.remembered(next), cost);
                queue
                    .push(Reverse((self.rank(next, cost, trace.entries.len(), puzzle), trace.entries.len())));
                trace.queue(next, cost);
            }
        }
        trace
    }

    /// The entry with the least rank leaves the queue first, and of several the oldest. `index` counts the entries
    /// that were queued before this one.
    fn rank(self, state: State, cost: u32, index: usize, puzzle: &Puzzle) -> (u32, usize) {
        let (here, goal) = (state.pose.cell, puzzle.goal().cell);
        let [across, down] =
            [here.x().abs_diff(goal.x()), here.y().abs_diff(goal.y())].map(|cells| cells as u32);
        let least_left = match self.moves {
            // One Go onto a belt may go any distance.
            _ if puzzle.board().machine_summary().has_belts => 0,
            Moves::OneStep => across + down,
            Moves::Robot | Moves::RobotAndUTurn => across.div_ceil(3) + down.div_ceil(3),
        };
        match self.order {
            Order::BreadthFirst => (0, 0),
            Order::DepthFirst => (0, usize::MAX - index),
            Order::Greedy => (across + down, usize::MAX - index),
            Order::AStar => (cost + least_left, least_left as usize),
            Order::CheapestFirst => (cost, 0),
        }
    }

    /// Each state that one move leads to, with what the move costs.
    fn successors(self, state: State, puzzle: &Puzzle) -> Vec<(State, u32)> {
        let mut successors = Vec::new();
        if self.moves == Moves::OneStep {
            for facing in Facing::ALL {
                let turned = State { pose: state.pose.turned(facing), ..state };
                if let Ok(step) = step(puzzle, turned, Command::Go1) {
                    successors.push((self.normalised(step.to), 1));
                }
            }
            return successors;
        }
        for command in Command::ALL {
            if let Ok(step) = step(puzzle, state, command) {
                successors.push((step.to, 1));
            }
        }
        if self.moves == Moves::RobotAndUTurn {
            successors.push((State { pose: state.pose.turned(state.pose.facing.opposite()), ..state }, 2));
        }
        successors
    }

    fn is_goal(self, state: State, puzzle: &Puzzle) -> bool {
        let facing = if self.moves == Moves::OneStep { puzzle.goal().facing } else { None };
        State { pose: state.pose.turned(facing.unwrap_or(state.pose.facing)), ..state }.is_goal(puzzle)
    }

    /// Gives every state over plain cells the same facing.
    fn normalised(self, state: State) -> State {
        if self.moves == Moves::OneStep {
            State { pose: state.pose.turned(Facing::North), ..state }
        } else {
            state
        }
    }

    /// As much of a state as the search remembers having seen.
    fn remembered(self, state: State) -> State {
        let aboard = if self.memory.parcels { state.layer.aboard } else { 0 };
        State { layer: Layer { aboard, is_flipped: self.memory.gates && state.layer.is_flipped }, ..state }
    }
}
