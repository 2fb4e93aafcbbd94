//! A list of one robot's steps, each with a price, for the searches backwards that price the legs in `legs.rs`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::forward::ForwardSearch;
use super::job::Meter;
use super::robot::RobotSpace;
use super::space::{StateNumber, StateSpace};
use crate::rules::Command;

/// The cost from a state that has no route. Two of these can be added without overflow.
pub const NO_ROUTE: u64 = u64::MAX / 2;

/// What a run costs. Every command must cost something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Prices {
    /// In the order of `Command::ALL`.
    pub of_commands: [u64; 5],
    pub of_a_cell_ridden: u64,
}

impl Prices {
    /// The prices at which the cheapest run is one at par.
    pub const ONE_EACH: Self = Self { of_commands: [1; 5], of_a_cell_ridden: 0 };

    pub fn of(self, space: &RobotSpace, from: StateNumber, command: Command) -> u64 {
        let ridden = if self.of_a_cell_ridden == 0 { 0 } else { space.cells_ridden(from, command) };
        self.of_commands[command as usize] + u64::from(ridden) * self.of_a_cell_ridden
    }
}

pub struct PricedStep {
    pub from: StateNumber,
    pub to: StateNumber,
    pub price: u64,
}

/// The steps into each state that a run can reach.
pub struct StepsBackwards {
    pub reachable: Vec<StateNumber>,
    /// The steps into the state `n` are at `starts[n]..starts[n + 1]` in the two lists below.
    starts: Vec<u32>,
    sources: Vec<StateNumber>,
    prices: Vec<u64>,
}

impl StepsBackwards {
    /// Sorts the steps by the state that they lead to, by counting those into each.
    pub async fn list(space: &RobotSpace, price_list: Prices, meter: &Meter) -> Self {
        let mut reachable = Vec::new();
        ForwardSearch::everywhere(space, meter, |wave, _| reachable.extend_from_slice(wave)).await;
        let mut starts = vec![0_u32; space.number_count() + 1];
        for &from in &reachable {
            space.for_each_successor(from, |_, to| starts[to as usize] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let (mut sources, mut prices) = (vec![0; total as usize], vec![0; total as usize]);
        for &from in &reachable {
            space.for_each_successor(from, |command, to| {
                starts[to as usize] -= 1;
                sources[starts[to as usize] as usize] = from;
                prices[starts[to as usize] as usize] = price_list.of(space, from, command);
            });
        }
        Self { reachable, starts, sources, prices }
    }

    fn steps_into(&self, state: StateNumber) -> std::ops::Range<usize> {
        self.starts[state as usize] as usize..self.starts[state as usize + 1] as usize
    }

    /// The steps that `other` lacks, or has at another price. Both must number their states alike.
    pub fn missing_from(&self, other: &Self) -> Vec<PricedStep> {
        let mut missing = Vec::new();
        for to in 0..self.starts.len() as StateNumber - 1 {
            for index in self.steps_into(to) {
                let (from, price) = (self.sources[index], self.prices[index]);
                if !other.steps_into(to).any(|old| other.sources[old] == from && other.prices[old] == price) {
                    missing.push(PricedStep { from, to, price });
                }
            }
        }
        missing
    }

    /// Breadth-first search, which is enough when every command costs 1.
    pub fn count_commands_to(&self, mut queue: Vec<StateNumber>, costs: &mut [u64]) {
        for &target in &queue {
            costs[target as usize] = 0;
        }
        let (mut head, mut tail) = (0, queue.len());
        queue.resize(tail + self.reachable.len() + 1, 0);
        while head < tail {
            let (state, cost) = (queue[head], costs[queue[head] as usize] + 1);
            head += 1;
            // As in `forward.rs`, every state is written to the queue, so that the loop has no branch to mispredict.
            for &from in &self.sources[self.steps_into(state)] {
                let known = &mut costs[from as usize];
                queue[tail] = from;
                tail += usize::from(*known == NO_ROUTE);
                *known = cost.min(*known);
            }
        }
    }

    /// Gives each state in `offers` the cost beside it if that is lower than the one it has, and passes the savings on
    /// to the states that lead there. This is Dijkstra's algorithm.
    pub fn lower_costs(&self, offers: impl IntoIterator<Item = (StateNumber, u64)>, costs: &mut [u64]) {
        let mut waiting = BinaryHeap::new();
        for (state, cost) in offers {
            if cost < costs[state as usize] {
                costs[state as usize] = cost;
                waiting.push(Reverse((cost, state)));
            }
        }
        while let Some(Reverse((cost, state))) = waiting.pop() {
            if cost > costs[state as usize] {
                continue;
            }
            for index in self.steps_into(state) {
                let (from, cost) = (self.sources[index], cost + self.prices[index]);
                if cost < costs[from as usize] {
                    costs[from as usize] = cost;
                    waiting.push(Reverse((cost, from)));
                }
            }
        }
    }
}
