//! The tuned search for one robot on a board with many parcels.
//!
//! The parcels that are aboard make no difference to how the robot moves, yet the general searches cover the board
//! again for every set of them. Here a run is cut into *legs*, each of which ends at a *pickup*: a state on a parcel's
//! cell. One search backwards from each pickup, on the board with no parcels, prices every leg. The cheapest order of
//! the legs is then found for each set of parcels from the sets that are one larger, which is the Held-Karp algorithm.
//! Together those give the exact cost to the goal from any state.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::forward::ForwardSearch;
use super::job::Meter;
use super::robot::RobotSpace;
use super::space::{StateNumber, StateSpace};
use crate::rules::{Command, Layer, Puzzle, Run, State, Step, Tile, step};

/// The cost from a state that has no route. Two of these can be added without overflow.
const NO_ROUTE: u64 = u64::MAX / 2;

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

    fn of(self, space: &RobotSpace, from: StateNumber, command: Command) -> u64 {
        let ridden = if self.of_a_cell_ridden == 0 { 0 } else { space.cells_ridden(from, command) };
        self.of_commands[command as usize] + u64::from(ridden) * self.of_a_cell_ridden
    }
}

/// True if `puzzle` has fewer pickups than sets of parcels, so that this search covers its board fewer times.
pub fn suit(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    let (parcels, gate_positions) =
        (board.parcels().len(), 1 + usize::from(board.machine_summary().first_switch.is_some()));
    puzzle.twin().is_none() && parcels > 0 && 4 * gate_positions * parcels < 1 << parcels
}

pub struct Legs {
    puzzle: Puzzle,
    prices: Prices,
    /// The space of the same board with floor in place of its parcels. All numbers of states here are from this.
    bare: RobotSpace,
    /// Each pickup that a run can reach, with its parcel's bit in [`Layer::aboard`].
    pickups: Vec<(StateNumber, u8)>,
    /// A row for each pickup, and a last row for the goal, with the cost to it from every state.
    cost_to: Vec<u64>,
    /// A row for each set of parcels, with the cost to the goal from each pickup when that set is aboard.
    cost_after: Vec<u64>,
}

impl Legs {
    pub async fn run(puzzle: &Puzzle, prices: Prices, meter: &Meter) -> Self {
        let board = puzzle.board();
        let bare = RobotSpace::new(
            &puzzle.on(board.map(|tile| if tile == Tile::Parcel { Tile::Floor } else { tile })),
        );
        let steps = StepsBackwards::list(&bare, prices, meter).await;
        let mut pickups = Vec::new();
        for &number in &steps.reachable {
            let cell = bare.state(number).pose.cell;
            if let Some(parcel) = board.parcels().iter().position(|&parcel| parcel == cell) {
                pickups.push((number, 1 << parcel));
            }
        }
        let mut cost_to = vec![NO_ROUTE; (pickups.len() + 1) * bare.number_count()];
        for (index, costs) in cost_to.chunks_mut(bare.number_count()).enumerate() {
            let targets = pickups.get(index).map_or_else(|| bare.goals(), |&(pickup, _)| vec![pickup]);
            if prices == Prices::ONE_EACH {
                steps.count_commands_to(targets, costs);
            } else {
                steps.find_cheapest_to(&targets, costs);
            }
            meter.spend(steps.reachable.len()).await;
        }
        let mut legs =
            Self { puzzle: puzzle.clone(), prices, bare, pickups, cost_to, cost_after: Vec::new() };
        legs.order_the_legs();
        legs
    }

    fn all_aboard(&self) -> u8 {
        ((1_u32 << self.puzzle.board().parcels().len()) - 1) as u8
    }

    /// The cost from a state to each pickup, and then to the goal.
    fn legs_from(&self, state: StateNumber) -> Vec<u64> {
        self.cost_to.chunks(self.bare.number_count()).map(|costs| costs[state as usize]).collect()
    }

    /// For each pickup and then the goal, the cost that is left on arriving there with `aboard`, or [`NO_ROUTE`] if
    /// no leg should end there.
    fn costs_on_arriving(&self, aboard: u8) -> Vec<u64> {
        let mut costs = Vec::with_capacity(self.pickups.len() + 1);
        for (index, &(_, parcel)) in self.pickups.iter().enumerate() {
            let after = self.cost_after[usize::from(aboard | parcel) * self.pickups.len() + index];
            costs.push(if aboard & parcel == 0 { after } else { NO_ROUTE });
        }
        costs.push(if aboard == self.all_aboard() { 0 } else { NO_ROUTE });
        costs
    }

    /// Fills [`Self::cost_after`]. A larger set of parcels has a larger number, so counting down does it first.
    fn order_the_legs(&mut self) {
        let count = self.pickups.len();
        let legs: Vec<Vec<u64>> = self.pickups.iter().map(|&(pickup, _)| self.legs_from(pickup)).collect();
        self.cost_after = vec![NO_ROUTE; (usize::from(self.all_aboard()) + 1) * count];
        for aboard in (0..=self.all_aboard()).rev() {
            let on_arriving = self.costs_on_arriving(aboard);
            for (index, &(_, parcel)) in self.pickups.iter().enumerate() {
                if aboard & parcel != 0 {
                    self.cost_after[usize::from(aboard) * count + index] =
                        cheapest(&legs[index], &on_arriving);
                }
            }
        }
    }

    fn bare_number(&self, state: State) -> StateNumber {
        self.bare.number(State { layer: Layer { aboard: 0, ..state.layer }, ..state })
    }

    /// The least cost to the goal from a state that a run can reach, or `None` if there is no route from it.
    pub fn cost_from(&self, state: State) -> Option<u64> {
        let cost =
            cheapest(&self.legs_from(self.bare_number(state)), &self.costs_on_arriving(state.layer.aboard));
        (cost < NO_ROUTE).then_some(cost)
    }

    /// Every step from `state` that is on a cheapest way to the goal.
    pub fn best(&self, state: State) -> impl Iterator<Item = Step> {
        let cost = self.cost_from(state);
        let steps =
            Command::ALL.into_iter().filter_map(move |command| step(&self.puzzle, state, command).ok());
        steps.filter(move |step| {
            let price = self.prices.of(&self.bare, self.bare_number(state), step.command);
            self.cost_from(step.to).is_some_and(|left| Some(left + price) == cost)
        })
    }

    /// A cheapest run, or `None` if there is no route.
    pub fn cheapest_run(&self) -> Option<Run> {
        let start = State::start(&self.puzzle);
        self.cost_from(start)?;
        let steps = std::iter::successors(self.best(start).next(), |step| self.best(step.to).next());
        let (run, _) = Run::replay(&self.puzzle, &steps.map(|step| step.command).collect::<Vec<_>>());
        Some(run)
    }
}

/// The least sum of a leg's cost and of the cost that is left at its end.
fn cheapest(legs: &[u64], on_arriving: &[u64]) -> u64 {
    legs.iter().zip(on_arriving).map(|(leg, left)| leg + left).fold(NO_ROUTE, u64::min)
}

/// The steps into each state that a run can reach.
struct StepsBackwards {
    reachable: Vec<StateNumber>,
    /// The steps into the state `n` are at `starts[n]..starts[n + 1]` in the two lists below.
    starts: Vec<u32>,
    sources: Vec<StateNumber>,
    prices: Vec<u64>,
}

impl StepsBackwards {
    /// Sorts the steps by the state that they lead to, by counting those into each.
    async fn list(space: &RobotSpace, price_list: Prices, meter: &Meter) -> Self {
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

    /// Breadth-first search, which is enough when every command costs 1.
    fn count_commands_to(&self, mut queue: Vec<StateNumber>, costs: &mut [u64]) {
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

    /// Dijkstra's algorithm.
    fn find_cheapest_to(&self, targets: &[StateNumber], costs: &mut [u64]) {
        let mut waiting = BinaryHeap::new();
        for &target in targets {
            costs[target as usize] = 0;
            waiting.push(Reverse((0, target)));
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
