//! The best solution for a player with a habit: to drive the fewest cells, or to make the fewest turns. The
//! distance trap and the turn trap are how far these solutions are over par.
//!
//! This is Dijkstra's algorithm on the pair (cost to the habit, number of commands), almost without a heap.
//! All the states with the same cost form a *tier*, and within a tier those with the same number of commands
//! form a *wave*. The newest tier is reached from itself, by commands that cost nothing, and from the few
//! tiers before it, by commands that cost one to three. The waves of all those tiers are expanded in order of
//! commands, so the first way found to a state is the best. Each state is listed once, and a tier is dropped
//! when no command can lead from it to the newest.
//!
//! Only a Go that ends in a ride can cost more than three cells. The ends of rides wait in a sorted set, and
//! each joins its tier when the search gets to that cost.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::job::Meter;
use super::legs::{self, Legs};
use super::plain::{downhill, narrowing};
use super::robot::RobotSpace;
use super::space::{StateNumber, StateSpace};
use super::steps_backwards::Prices;
use crate::rules::{Command, Puzzle, Run};

/// The least area of a plain board for which a flood of its cells saves more time than it takes.
const LEAST_AREA_TO_FLOOD: usize = 4096;

/// What a player keeps as low as possible, before caring about the number of commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    FewestCells,
    FewestTurns,
}

impl Habit {
    /// What a command costs to this habit, not counting any ride that follows it.
    fn cost(self, command: Command) -> usize {
        match self {
            Self::FewestCells => command.cells() as usize,
            Self::FewestTurns => command.turns() as usize,
        }
    }

    /// Prices at which the cheapest run is the best for this habit.
    fn prices(self) -> Prices {
        // One unit of the habit's cost outweighs all the commands of the longest run that a board can need.
        const UNIT: u64 = 1 << 24;
        Prices {
            of_commands: Command::ALL.map(|command| self.cost(command) as u64 * UNIT + 1),
            of_a_cell_ridden: if self == Self::FewestCells { UNIT } else { 0 },
        }
    }
}

/// The states that have the same cost, in order of their number of commands.
#[derive(Default)]
struct Tier {
    states: Vec<StateNumber>,
    waves: Vec<TierWave>,
    /// How many of `waves` have been expanded into the newest tier.
    expanded: usize,
}

/// The states of a tier that take the same number of commands.
#[derive(Clone)]
struct TierWave {
    commands: u32,
    /// The indices of the wave's states in [`Tier::states`].
    places: Range<usize>,
}

impl Tier {
    fn push(&mut self, state: StateNumber, commands: u32) {
        let place = self.states.len();
        self.states.push(state);
        if let Some(wave) = self.waves.last_mut()
            && wave.commands == commands
        {
            wave.places.end += 1;
        } else {
            self.waves.push(TierWave { commands, places: place..place + 1 });
        }
    }
}

/// A step to the state `to`, with the total cost and commands from the start. Steps sort cheapest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct CostedStep {
    cost: u64,
    commands: u32,
    from: StateNumber,
    to: StateNumber,
}

/// The ends of rides that are waiting for their tier. Only the best arrival at each state is kept.
#[derive(Default)]
struct WaitingRides {
    in_order: BTreeSet<CostedStep>,
    best: HashMap<StateNumber, CostedStep>,
}

impl WaitingRides {
    fn add(&mut self, arrival: CostedStep) {
        let best = self.best.entry(arrival.to).or_insert(arrival);
        if arrival <= *best {
            self.in_order.remove(best);
            self.in_order.insert(arrival);
            *best = arrival;
        }
    }

    /// Removes and returns the cheapest arrival, if it has exactly this `cost` and at most this many
    /// `commands`.
    fn take(&mut self, cost: u64, commands: u32) -> Option<CostedStep> {
        let next = *self.in_order.first().filter(|next| next.cost == cost && next.commands <= commands)?;
        self.in_order.remove(&next);
        self.best.remove(&next.to)
    }
}

struct HabitSearch {
    space: RobotSpace,
    habit: Habit,
    /// True if the cells of a ride add to the cost, and the board has belts.
    counts_rides: bool,
    /// For each state, the state from which it was reached, or 0 if it has not been. The number 0 is free for
    /// this, because that state lies in the wall round the board.
    reached_from: Vec<StateNumber>,
    /// The tiers that are still needed, newest first. A command that costs `n` leads from `tiers[n]` to the
    /// newest.
    tiers: Vec<Tier>,
    /// The cost of the states in the newest tier.
    cost: u64,
    rides: WaitingRides,
}

/// Of the solutions that cost least to `habit`, one with the fewest commands. `None` if there is no route.
pub async fn solve(puzzle: &Puzzle, habit: Habit, meter: &Meter) -> Option<Run> {
    // The habits are those of a player who plans one robot's route.
    if puzzle.twin().is_some() {
        return None;
    }
    if legs::suit(puzzle) {
        Legs::run(puzzle, habit.prices(), meter).await.cheapest_run()
    } else if puzzle.is_plain() && puzzle.board().area() >= LEAST_AREA_TO_FLOOD {
        solve_plain(puzzle, habit, meter).await
    } else {
        search_every_state(puzzle, habit, meter).await
    }
}

async fn solve_plain(puzzle: &Puzzle, habit: Habit, meter: &Meter) -> Option<Run> {
    let commands = match habit {
        Habit::FewestCells => downhill::fewest_cells(puzzle, meter).await?,
        Habit::FewestTurns => {
            let narrowed = narrowing::for_fewest_turns(puzzle, meter).await;
            search_every_state(&narrowed, habit, meter).await?.commands().to_vec()
        }
    };
    let (run, _) = Run::replay(puzzle, &commands);
    Some(run)
}

async fn search_every_state(puzzle: &Puzzle, habit: Habit, meter: &Meter) -> Option<Run> {
    let mut search = HabitSearch::new(puzzle, habit);
    let goals = search.space.goals();
    // All the states that one pass of this loop adds have the same cost and commands, so any goal among them
    // is a best one.
    loop {
        if let Some(&goal) = goals.iter().find(|&&goal| search.reached_from[goal as usize] != 0) {
            return search.trace_back(goal);
        }
        let wave = search.next_wave();
        let commands = wave.as_ref().map_or(u32::MAX, |(_, wave)| wave.commands + 1);
        if let Some(arrival) = search.rides.take(search.cost, commands) {
            meter.spend(8).await;
            search.arrive(arrival);
        } else if let Some((tier, wave)) = wave {
            meter.spend(wave.places.len()).await;
            search.expand(tier, wave);
        } else {
            search.begin_tier()?;
        }
    }
}

impl HabitSearch {
    fn new(puzzle: &Puzzle, habit: Habit) -> Self {
        let space = RobotSpace::new(puzzle);
        let start = space.number(space.start());
        let highest_cost = Command::ALL.into_iter().map(|command| habit.cost(command)).max().unwrap_or(0);
        let mut search = Self {
            habit,
            counts_rides: habit == Habit::FewestCells && puzzle.board().machine_summary().has_belts,
            reached_from: vec![0; space.number_count()],
            tiers: (0..=highest_cost).map(|_| Tier::default()).collect(),
            cost: 0,
            rides: WaitingRides::default(),
            space,
        };
        search.arrive(CostedStep { cost: 0, commands: 0, from: start, to: start });
        search
    }

    fn arrive(&mut self, CostedStep { commands, from, to, .. }: CostedStep) {
        if self.reached_from[to as usize] == 0 {
            self.reached_from[to as usize] = from;
            self.tiers[0].push(to, commands);
        }
    }

    /// The unexpanded wave with the fewest commands, with the index of its tier.
    fn next_wave(&self) -> Option<(usize, TierWave)> {
        let tiers = self.tiers.iter().enumerate();
        let waiting = tiers.filter_map(|(place, tier)| Some((place, tier.waves.get(tier.expanded)?)));
        let (place, wave) = waiting.min_by_key(|(_, wave)| wave.commands)?;
        Some((place, wave.clone()))
    }

    /// From each state of `wave`, tries the commands whose cost leads from its tier to the newest tier.
    fn expand(&mut self, tier: usize, wave: TierWave) {
        self.tiers[tier].expanded += 1;
        let commands = wave.commands + 1;
        for place in wave.places {
            let from = self.tiers[tier].states[place];
            self.space.for_each_successor(from, |command, to| {
                if self.habit.cost(command) != tier || self.reached_from[to as usize] != 0 {
                    return;
                }
                let ridden = if self.counts_rides { self.space.cells_ridden(from, command) } else { 0 };
                if ridden > 0 {
                    self.rides.add(CostedStep { cost: self.cost + u64::from(ridden), commands, from, to });
                } else {
                    self.reached_from[to as usize] = from;
                    self.tiers[0].push(to, commands);
                }
            });
        }
    }

    /// Starts a new, empty tier, reusing the memory of the oldest, which no command can lead on from any
    /// more.
    ///
    /// Returns `None` if there is nothing left to search.
    fn begin_tier(&mut self) -> Option<()> {
        self.tiers.rotate_right(1);
        self.tiers[0].states.clear();
        self.tiers[0].waves.clear();
        for tier in &mut self.tiers {
            tier.expanded = 0;
        }
        let is_empty = self.tiers.iter().all(|tier| tier.states.is_empty());
        self.cost = if is_empty { self.rides.in_order.first()?.cost } else { self.cost + 1 };
        Some(())
    }

    /// The run that ends in `state`, found by following `reached_from` back to the start.
    fn trace_back(&self, mut state: StateNumber) -> Option<Run> {
        let mut commands = Vec::new();
        while state != self.space.number(self.space.start()) {
            let from = self.reached_from[state as usize];
            commands.push(self.cheapest(from, state)?);
            state = from;
        }
        commands.reverse();
        let (run, _) = Run::replay(self.space.puzzle(), &commands);
        Some(run)
    }

    /// Of the commands that lead from one state to another, the one that costs least to the habit.
    fn cheapest(&self, from: StateNumber, to: StateNumber) -> Option<Command> {
        let mut cheapest: Option<(usize, Command)> = None;
        self.space.for_each_successor(from, |command, next| {
            let ridden = if self.counts_rides { self.space.cells_ridden(from, command) } else { 0 };
            let cost = self.habit.cost(command) + ridden as usize;
            if next == to && cheapest.is_none_or(|(least, _)| cost < least) {
                cheapest = Some((cost, command));
            }
        });
        cheapest.map(|(_, command)| command)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::examples::{any_maze, any_puzzle, any_with_parcels, seeded};
    use crate::search::job::finish;

    /// What a winning run costs to `habit`, and its number of commands.
    fn worth(run: Option<Run>, habit: Habit) -> Option<(u32, u32)> {
        let run = run?;
        assert!(run.is_finished());
        Some((if habit == Habit::FewestCells { run.cells_driven() } else { run.turns_made() }, run.count()))
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_searches_for_plain_boards_give_a_best_run(puzzle in prop_oneof![any_puzzle(1..30), any_maze(3..30)]) {
            for habit in [Habit::FewestCells, Habit::FewestTurns] {
                let expected = finish(async |meter| search_every_state(&puzzle, habit, meter).await);
                let found = finish(async |meter| solve_plain(&puzzle, habit, meter).await);
                prop_assert_eq!(worth(found, habit), worth(expected, habit));
            }
        }

        #[test]
        fn the_legs_give_a_best_run(puzzle in any_with_parcels()) {
            for habit in [Habit::FewestCells, Habit::FewestTurns] {
                let expected = finish(async |meter| search_every_state(&puzzle, habit, meter).await);
                let found = finish(async |meter| Legs::run(&puzzle, habit.prices(), meter).await).cheapest_run();
                prop_assert_eq!(worth(found, habit), worth(expected, habit));
            }
        }
    }
}
