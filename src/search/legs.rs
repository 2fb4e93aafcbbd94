//! The tuned search for one robot on a board with many parcels.
//!
//! The parcels that are aboard make no difference to how the robot moves, yet the general searches cover the board
//! again for every set of them. Here a run is cut into *legs*, each of which ends at a *pickup*: a state on a parcel's
//! cell. One search backwards from each pickup, on the board with no parcels, prices every leg. The cheapest order of
//! the legs is then found for each set of parcels from the sets that are one larger, which is the Held-Karp algorithm.
//! Together those give the exact cost to the goal from any state.

use super::job::Meter;
use super::robot::RobotSpace;
use super::space::{StateNumber, StateSpace};
use super::steps_backwards::{NO_ROUTE, Prices, StepsBackwards};
use crate::rules::{Command, Layer, Puzzle, Run, State, Step, Tile, step};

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
    steps: StepsBackwards,
    /// Each pickup that a run can reach, with its parcel's bit in [`Layer::aboard`].
    pickups: Vec<(StateNumber, u8)>,
    /// A row for each pickup, and a last row for the goal, with the cost to it from every state.
    cost_to: Vec<u64>,
    /// A row for each set of parcels, with the cost to the goal from each pickup when that set is aboard.
    cost_after: Vec<u64>,
}

impl Legs {
    pub async fn run(puzzle: &Puzzle, prices: Prices, meter: &Meter) -> Self {
        let bare = without_parcels(puzzle);
        meter.spend(bare.number_count()).await;
        let steps = StepsBackwards::list(&bare, prices, meter).await;
        let pickups = pickups(puzzle, &bare, &steps);
        let mut cost_to = Vec::with_capacity((pickups.len() + 1) * bare.number_count());
        for index in 0..=pickups.len() {
            // The table can be tens of megabytes, so it grows a row at a time, and the job can pause in between.
            cost_to.resize((index + 1) * bare.number_count(), NO_ROUTE);
            let costs = &mut cost_to[index * bare.number_count()..];
            let targets = pickups.get(index).map_or_else(|| bare.goals(), |&(pickup, _)| vec![pickup]);
            if prices == Prices::ONE_EACH {
                steps.count_commands_to(targets, costs);
            } else {
                steps.lower_costs(targets.into_iter().map(|target| (target, 0)), costs);
            }
            meter.spend(steps.reachable.len()).await;
        }
        let mut legs =
            Self { puzzle: puzzle.clone(), prices, bare, steps, pickups, cost_to, cost_after: Vec::new() };
        legs.order_the_legs();
        legs
    }

    /// Quickly estimates the legs of `similar`, which is this puzzle with a few tiles changed. Returns `None` if its
    /// parcels, its switch or its pickups are new.
    ///
    /// The costs are copied from these legs, and lowered wherever a new step is a short cut. They are not raised where
    /// a step has gone. So a cost may be too low but is never too high, and [`Self::best`] may lead to a dead end.
    pub async fn underestimate(&self, similar: &Puzzle, meter: &Meter) -> Option<Self> {
        let bare = without_parcels(similar);
        if similar.board().parcels() != self.puzzle.board().parcels()
            || bare.number_count() != self.bare.number_count()
        {
            return None;
        }
        let steps = StepsBackwards::list(&bare, self.prices, meter).await;
        if !pickups(similar, &bare, &steps).iter().all(|pickup| self.pickups.contains(pickup)) {
            return None;
        }
        let (new_steps, mut cost_to) = (steps.missing_from(&self.steps), self.cost_to.clone());
        for costs in cost_to.chunks_mut(bare.number_count()) {
            let offers: Vec<_> =
                new_steps.iter().map(|step| (step.from, costs[step.to as usize] + step.price)).collect();
            steps.lower_costs(offers, costs);
        }
        meter.spend(cost_to.len() / 8).await;
        let (puzzle, pickups) = (similar.clone(), self.pickups.clone());
        let mut legs =
            Self { puzzle, prices: self.prices, bare, steps, pickups, cost_to, cost_after: Vec::new() };
        legs.order_the_legs();
        Some(legs)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn all_aboard(&self) -> u8 {
        ((1_u32 << self.puzzle.board().parcels().len()) - 1) as u8
    }

    /// The cost from a state to each pickup, and then to the goal.
    fn legs_from(&self, state: StateNumber) -> Vec<u64> {
        self.cost_to.chunks(self.bare.number_count()).map(|costs| costs[state as usize]).collect()
    }

    /// The places at which the next leg can end when `aboard` have been picked up.
    fn next_ends(&self, aboard: u8) -> Vec<LegEnd> {
        if aboard == self.all_aboard() {
            return vec![LegEnd { row: self.pickups.len(), cost_left: 0 }];
        }
        let mut ends = Vec::with_capacity(self.pickups.len());
        for (row, &(_, parcel)) in self.pickups.iter().enumerate() {
            if aboard & parcel == 0 {
                let cost_left = self.cost_after[usize::from(aboard | parcel) * self.pickups.len() + row];
                ends.push(LegEnd { row, cost_left });
            }
        }
        ends
    }

    /// Fills [`Self::cost_after`]. A larger set of parcels has a larger number, so counting down does it first.
    fn order_the_legs(&mut self) {
        let count = self.pickups.len();
        let legs: Vec<Vec<u64>> = self.pickups.iter().map(|&(pickup, _)| self.legs_from(pickup)).collect();
        self.cost_after = vec![NO_ROUTE; (usize::from(self.all_aboard()) + 1) * count];
        for aboard in (0..=self.all_aboard()).rev() {
            let ends = self.next_ends(aboard);
            for (index, &(_, parcel)) in self.pickups.iter().enumerate() {
                if aboard & parcel != 0 {
                    self.cost_after[usize::from(aboard) * count + index] =
                        cheapest(&ends, |row| legs[index][row]);
                }
            }
        }
    }

    fn bare_number(&self, state: State) -> StateNumber {
        self.bare.number(State { layer: Layer { aboard: 0, ..state.layer }, ..state })
    }

    /// The least cost to the goal from a state that a run can reach, or `None` if there is no route from it.
    pub fn cost_from(&self, state: State) -> Option<u64> {
        let (number, row_length) = (self.bare_number(state) as usize, self.bare.number_count());
        let cost =
            cheapest(&self.next_ends(state.layer.aboard), |row| self.cost_to[row * row_length + number]);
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

/// A pickup or the goal, as the end of a leg.
struct LegEnd {
    /// Its row in [`Legs::cost_to`].
    row: usize,
    /// The cost to the goal from there.
    cost_left: u64,
}

/// The least sum of a leg's cost and of the cost that is left at its end. `leg_to` is given the end's row.
fn cheapest(ends: &[LegEnd], leg_to: impl Fn(usize) -> u64) -> u64 {
    ends.iter().map(|end| leg_to(end.row) + end.cost_left).fold(NO_ROUTE, u64::min)
}

fn without_parcels(puzzle: &Puzzle) -> RobotSpace {
    let board = puzzle.board().map(|tile| if tile == Tile::Parcel { Tile::Floor } else { tile });
    RobotSpace::new(&puzzle.on(board))
}

/// Makes the list [`Legs::pickups`].
fn pickups(puzzle: &Puzzle, bare: &RobotSpace, steps: &StepsBackwards) -> Vec<(StateNumber, u8)> {
    let mut pickups = Vec::new();
    for &number in &steps.reachable {
        let cell = bare.state(number).pose.cell;
        if let Some(parcel) = puzzle.board().parcels().iter().position(|&parcel| parcel == cell) {
            pickups.push((number, 1 << parcel));
        }
    }
    pickups
}
