//! The tuned count of the routes at par, for plain puzzles.
//!
//! Many solutions drive one route, but exactly one of them is in a standard form: each straight is `Go 3`
//! repeated and then at most one shorter Go, and each U-turn is to the left. So counting routes is counting
//! the solutions at par that are in that form. The count goes forwards along the best commands, one command
//! at a time, and keeps the number of ways to each pair of a state and a last command.

use std::collections::BTreeMap;

use crate::rules::{Command, State};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::Meter;

pub async fn count(left: &CommandsLeft, meter: &Meter) -> u32 {
    // Any command may follow a Go 3, so that stands in for the last command at the start.
    let start = (State::start(left.puzzle()), Command::Go3 as usize);
    let mut wave: BTreeMap<(State, usize), u32> = BTreeMap::from([(start, 1)]);
    for _ in 0..left.par().unwrap_or(0) {
        meter.spend(wave.len() * 8).await;
        for ((state, last), ways) in std::mem::take(&mut wave) {
            for step in left.best(state).filter(|step| may_follow(Command::ALL[last], step.command)) {
                let total = wave.entry((step.to, step.command as usize)).or_default();
                *total = total.saturating_add(ways);
            }
        }
    }
    wave.into_values().fold(0, u32::saturating_add)
}

/// True if the standard form allows `next` straight after `last`.
fn may_follow(last: Command, next: Command) -> bool {
    match last {
        Command::Go1 | Command::Go2 => next.cells() == 0,
        Command::TurnRight => next != Command::TurnRight,
        Command::Go3 | Command::TurnLeft => true,
    }
}
