//! The best solution for a player with a habit: the fewest cells first, or the fewest turns first.
//!
//! This is Dijkstra's algorithm on pairs (habit's cost, commands), nearly without a heap. The states of one cost
//! form a tier, in waves by their commands. A tier grows from itself, by the commands that cost nothing, and from
//! the few tiers before it. Their waves are taken in order of commands, so the first way to a state is the best.
//! Each state is thus listed once, and only while its tier is needed.
//!
//! Only a ride can cost more than three cells. Those wait in order, and join their tier when its turn comes.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::job::Meter;
use super::moves::{Moves, Node};
use crate::rules::{Command, Puzzle, Run};

/// What a player saves before anything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    FewestCells,
    FewestTurns,
}

impl Habit {
    /// What a command costs, without its ride.
    fn cost(self, command: Command) -> usize {
        match self {
            Self::FewestCells => command.cells() as usize,
            Self::FewestTurns => command.turns() as usize,
        }
    }
}

/// The states that cost the same, in order of commands.
#[derive(Default)]
struct Tier {
    nodes: Vec<Node>,
    waves: Vec<Wave>,
    /// How many waves have been expanded into the newest tier.
    expanded: usize,
}

/// The states of a tier that take the same number of commands.
#[derive(Clone)]
struct Wave {
    commands: u32,
    places: Range<usize>,
}

impl Tier {
    fn push(&mut self, node: Node, commands: u32) {
        let place = self.nodes.len();
        self.nodes.push(node);
        if let Some(wave) = self.waves.last_mut()
            && wave.commands == commands
        {
            wave.places.end += 1;
        } else {
            self.waves.push(Wave { commands, places: place..place + 1 });
        }
    }
}

/// The end of a ride, and what it has taken to get there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    cost: u64,
    commands: u32,
    from: Node,
    to: Node,
}

/// The best arrival at each state, of those that are still to come.
#[derive(Default)]
struct Rides {
    in_order: BTreeSet<Arrival>,
    best: HashMap<Node, Arrival>,
}

impl Rides {
    fn add(&mut self, arrival: Arrival) {
        let best = self.best.entry(arrival.to).or_insert(arrival);
        if arrival <= *best {
            self.in_order.remove(best);
            self.in_order.insert(arrival);
            *best = arrival;
        }
    }

    /// Takes the next arrival, if it is of this cost and within so many commands.
    fn take(&mut self, cost: u64, commands: u32) -> Option<Arrival> {
        let next = *self.in_order.first().filter(|next| next.cost == cost && next.commands <= commands)?;
        self.in_order.remove(&next);
        self.best.remove(&next.to)
    }
}

struct Search {
    moves: Moves,
    habit: Habit,
    counts_rides: bool,
    /// The node from which each was reached. 0, which is in the wall round the board, stands for none.
    reached_from: Vec<Node>,
    /// The newest tier is first, so a command that costs `n` leads to it from `tiers[n]`.
    tiers: Vec<Tier>,
    /// What the newest tier costs.
    cost: u64,
    rides: Rides,
}

/// Of the solutions that suit `habit` best, one with the fewest commands.
pub async fn solve(puzzle: &Puzzle, habit: Habit, meter: &Meter) -> Option<Run> {
    let mut search = Search::new(puzzle, habit);
    let goals: Vec<Node> = search.moves.goals().collect();
    // What one wave or one ride adds is all equally good.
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

impl Search {
    fn new(puzzle: &Puzzle, habit: Habit) -> Self {
        let moves = Moves::new(puzzle);
        let start = moves.start();
        let dearest = Command::ALL.into_iter().map(|command| habit.cost(command)).max().unwrap_or(0);
        let mut search = Self {
            habit,
            counts_rides: habit == Habit::FewestCells && puzzle.board().census().has_belts,
            reached_from: vec![0; moves.count()],
            tiers: (0..=dearest).map(|_| Tier::default()).collect(),
            cost: 0,
            rides: Rides::default(),
            moves,
        };
        search.arrive(Arrival { cost: 0, commands: 0, from: start, to: start });
        search
    }

    fn arrive(&mut self, Arrival { commands, from, to, .. }: Arrival) {
        if self.reached_from[to as usize] == 0 {
            self.reached_from[to as usize] = from;
            self.tiers[0].push(to, commands);
        }
    }

    /// The waiting wave with the fewest commands, and the place of its tier.
    fn next_wave(&self) -> Option<(usize, Wave)> {
        let tiers = self.tiers.iter().enumerate();
        let waiting = tiers.filter_map(|(place, tier)| Some((place, tier.waves.get(tier.expanded)?)));
        let (place, wave) = waiting.min_by_key(|(_, wave)| wave.commands)?;
        Some((place, wave.clone()))
    }

    /// Gives each state of a wave the commands that lead from its tier to the newest.
    fn expand(&mut self, tier: usize, wave: Wave) {
        self.tiers[tier].expanded += 1;
        let commands = wave.commands + 1;
        for place in wave.places {
            let from = self.tiers[tier].nodes[place];
            self.moves.each_next(from, |command, to| {
                if self.habit.cost(command) != tier || self.reached_from[to as usize] != 0 {
                    return;
                }
                let ridden = if self.counts_rides { self.moves.ridden(from, command) } else { 0 };
                if ridden > 0 {
                    self.rides.add(Arrival { cost: self.cost + u64::from(ridden), commands, from, to });
                } else {
                    self.reached_from[to as usize] = from;
                    self.tiers[0].push(to, commands);
                }
            });
        }
    }

    /// Makes the oldest tier, from which no command leads any further, into an empty newest one.
    ///
    /// `None` if there is nothing left to search.
    fn begin_tier(&mut self) -> Option<()> {
        self.tiers.rotate_right(1);
        self.tiers[0].nodes.clear();
        self.tiers[0].waves.clear();
        for tier in &mut self.tiers {
            tier.expanded = 0;
        }
        let is_empty = self.tiers.iter().all(|tier| tier.nodes.is_empty());
        self.cost = if is_empty { self.rides.in_order.first()?.cost } else { self.cost + 1 };
        Some(())
    }

    fn trace_back(&self, mut node: Node) -> Option<Run> {
        let mut commands = Vec::new();
        while node != self.moves.start() {
            let from = self.reached_from[node as usize];
            commands.push(self.cheapest(from, node)?);
            node = from;
        }
        commands.reverse();
        let (run, _) = Run::replay(self.moves.puzzle(), &commands);
        Some(run)
    }

    /// Of the commands that lead from one node to another, the one that suits the habit best.
    fn cheapest(&self, from: Node, to: Node) -> Option<Command> {
        let mut cheapest: Option<(usize, Command)> = None;
        self.moves.each_next(from, |command, next| {
            let ridden = if self.counts_rides { self.moves.ridden(from, command) } else { 0 };
            let cost = self.habit.cost(command) + ridden as usize;
            if next == to && cheapest.is_none_or(|(least, _)| cost < least) {
                cheapest = Some((cost, command));
            }
        });
        cheapest.map(|(_, command)| command)
    }
}
