//! What makes a puzzle interesting: how many routes reach par, and what the obvious plans cost.

use std::collections::BTreeMap;

use super::commands_left::CommandsLeft;
use super::job::{Meter, finish};
use super::thrifty::{self, Habit};
use crate::rules::{Command, Puzzle, Run, State};

/// The count of routes saturates here.
pub const MANY_ROUTES: u32 = u32::MAX;

/// The measures of a puzzle that has a route.
#[derive(Clone, Debug)]
pub struct Measures {
    pub optimal: Run,
    pub fewest_cells: Run,
    pub fewest_turns: Run,
    pub routes: u32,
}

impl Measures {
    pub async fn run(left: &CommandsLeft, meter: &Meter) -> Option<Self> {
        Self::with_habits(left.solution()?, routes(left, meter).await, meter).await
    }

    pub async fn of(puzzle: &Puzzle, meter: &Meter) -> Option<Self> {
        let left = CommandsLeft::run(puzzle, meter).await;
        let optimal = left.solution()?;
        let routes = routes(&left, meter).await;
        // Its table is as large as those of the searches to come.
        drop(left);
        Self::with_habits(optimal, routes, meter).await
    }

    async fn with_habits(optimal: Run, routes: u32, meter: &Meter) -> Option<Self> {
        let fewest_cells = thrifty::solve(optimal.puzzle(), Habit::FewestCells, meter).await?;
        let fewest_turns = thrifty::solve(optimal.puzzle(), Habit::FewestTurns, meter).await?;
        Some(Self { optimal, fewest_cells, fewest_turns, routes })
    }

    pub fn now(puzzle: &Puzzle) -> Option<Self> {
        finish(async |meter| Self::of(puzzle, meter).await)
    }

    pub fn par(&self) -> u32 {
        self.optimal.count()
    }

    pub fn distance_trap(&self) -> u32 {
        self.fewest_cells.count() - self.par()
    }

    pub fn turn_trap(&self) -> u32 {
        self.fewest_turns.count() - self.par()
    }
}

/// Counts the routes at par.
///
/// Many solutions drive one route, but exactly one of them is in standard form: each straight is
/// `Go 3` repeated and then at most one shorter Go, and each U-turn is to the left. So this counts
/// the optimal solutions in which no command follows one that [`may_follow`] forbids. It goes forwards along
/// the best commands a wave at a time, with the number of ways to each state by each last command.
async fn routes(left: &CommandsLeft, meter: &Meter) -> u32 {
    let start = (State::start(left.puzzle()), Command::Go3 as usize);
    let mut wave: BTreeMap<(State, usize), u32> = BTreeMap::from([(start, 1)]);
    for _ in 0..left.par().unwrap_or(0) {
        meter.spend(wave.len() * 8).await;
        for ((state, last), ways) in std::mem::take(&mut wave) {
            for (command, next) in
                left.best(state).filter(|&(command, _)| may_follow(Command::ALL[last], command))
            {
                let total = wave.entry((next, command as usize)).or_default();
                *total = total.saturating_add(ways);
            }
        }
    }
    wave.into_values().fold(0, u32::saturating_add)
}

fn may_follow(last: Command, next: Command) -> bool {
    match last {
        Command::Go1 | Command::Go2 => next.cells() == 0,
        Command::TurnRight => next != Command::TurnRight,
        Command::Go3 | Command::TurnLeft => true,
    }
}
