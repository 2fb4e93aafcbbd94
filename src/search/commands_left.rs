//! One search backwards from the goal, which gives the exact commands left from every state.
//!
//! It is breadth-first, from all the states that win at once, along the steps into each state. No way is
//! stored: a command is a best one exactly if it leads to a state with one command fewer left.

use super::job::{Meter, finish};
use crate::rules::{Command, Puzzle, Run, State, step, steps_into};

const NO_ROUTE: u32 = u32::MAX;

/// Of equally good commands the longest Go comes first, which is how people count a straight.
const PREFERRED: [Command; 5] =
    [Command::Go3, Command::Go2, Command::Go1, Command::TurnRight, Command::TurnLeft];

pub struct CommandsLeft {
    puzzle: Puzzle,
    left: Vec<u32>,
}

impl CommandsLeft {
    pub async fn run(puzzle: &Puzzle, meter: &Meter) -> Self {
        let mut left = vec![NO_ROUTE; State::count(puzzle)];
        let mut wave: Vec<State> = State::goals(puzzle).collect();
        for goal in &wave {
            left[goal.index(puzzle)] = 0;
        }
        let (mut next, mut distance) = (Vec::new(), 0);
        while !wave.is_empty() {
            distance += 1;
            meter.spend(wave.len()).await;
            for state in wave.drain(..) {
                for step in steps_into(puzzle, state) {
                    let slot = &mut left[step.from.index(puzzle)];
                    if *slot == NO_ROUTE {
                        *slot = distance;
                        next.push(step.from);
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next);
        }
        Self { puzzle: puzzle.clone(), left }
    }

    pub fn now(puzzle: &Puzzle) -> Self {
        finish(async |meter| Self::run(puzzle, meter).await)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The fewest commands from `state` to the goal, or `None` where there is no route.
    pub fn from(&self, state: State) -> Option<u32> {
        Some(self.left[state.index(&self.puzzle)]).filter(|&left| left != NO_ROUTE)
    }

    pub fn par(&self) -> Option<u32> {
        self.from(State::start(&self.puzzle))
    }

    /// Every command from `state` that loses nothing, with the state that it leads to.
    pub fn best(&self, state: State) -> impl Iterator<Item = (Command, State)> {
        let wanted = self.from(state).and_then(|left| left.checked_sub(1));
        PREFERRED.into_iter().filter_map(move |command| {
            let next = step(&self.puzzle, state, command).ok()?.to;
            (self.from(next) == Some(wanted?)).then_some((command, next))
        })
    }

    /// A best way from `state` to the goal.
    pub fn way_from(&self, state: State) -> impl Iterator<Item = (Command, State)> {
        std::iter::successors(self.best(state).next(), |&(_, state)| self.best(state).next())
    }

    /// A run at par.
    pub fn solution(&self) -> Option<Run> {
        self.par()?;
        let commands: Vec<Command> =
            self.way_from(State::start(&self.puzzle)).map(|(command, _)| command).collect();
        let (run, _) = Run::replay(&self.puzzle, &commands);
        Some(run)
    }
}
