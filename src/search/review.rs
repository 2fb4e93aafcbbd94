//! Reviews a run: finds the commands that wasted moves, and how many each wasted.
//!
//! A best command leaves one command fewer to go. A command's *loss* is how many more than that it leaves, so
//! the losses of a finished run add up to its count minus par. A command with a loss is a *slip*.

use super::commands_left::CommandsLeft;
use super::puzzle_space::PuzzleSpace;
use super::space::{StateSpace, StepIn};
use crate::rules::{Command, Run};

/// A command that was not a best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip<C = Command> {
    /// The command's index in the run, from 0.
    pub index: usize,
    pub loss: Loss,
    /// A command that would have lost nothing in its place.
    pub better: C,
}

/// What a slip cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The shortest way to finish became longer by this many commands.
    Commands(u32),
    /// The slip left no route to the goal. The commands after it are not counted as slips.
    Stranded,
}

impl Loss {
    /// The label that marks a slip on the board and in the list of commands.
    pub fn mark(self) -> String {
        match self {
            Self::Commands(loss) => format!("+{loss}"),
            Self::Stranded => "×".to_owned(),
        }
    }
}

/// A run in the space `S`, as far as a review needs to know it.
pub trait RunIn<S: StateSpace> {
    /// What each command did, in order.
    fn steps(&self) -> impl Iterator<Item = StepIn<S>>;
}

impl<S: StateSpace> RunIn<S> for Vec<StepIn<S>> {
    fn steps(&self) -> impl Iterator<Item = StepIn<S>> {
        self.iter().copied()
    }
}

impl RunIn<PuzzleSpace> for Run {
    fn steps(&self) -> impl Iterator<Item = StepIn<PuzzleSpace>> {
        Run::steps(self)
    }
}

/// The slips of a run, in order. There are none on a puzzle with no route.
pub fn slips<S: StateSpace>(run: &impl RunIn<S>, left: &CommandsLeft<S>) -> Vec<Slip<S::Command>> {
    verdicts(run, left).flatten().collect()
}

/// The loss of each command of a run. It is `None` for a command that leaves no route, and for all after that.
pub fn losses<S: StateSpace>(run: &impl RunIn<S>, left: &CommandsLeft<S>) -> Vec<Option<u32>> {
    // A run may have millions of commands, and a list that grew by doubling would waste tens of megabytes.
    let count = run.steps().count();
    let mut losses = Vec::with_capacity(count);
    for slip in verdicts(run, left) {
        match slip.map(|slip| slip.loss) {
            None => losses.push(Some(0)),
            Some(Loss::Commands(loss)) => losses.push(Some(loss)),
            Some(Loss::Stranded) => break,
        }
    }
    losses.resize(count, None);
    losses
}

/// An item for each command of a run: the slip, or `None` if the command is not one.
pub fn verdicts<S: StateSpace>(
    run: &impl RunIn<S>,
    left: &CommandsLeft<S>,
) -> impl Iterator<Item = Option<Slip<S::Command>>> {
    run.steps().enumerate().map(|(index, step)| {
        let before = left.from(step.from)?;
        let loss = match left.from(step.to) {
            Some(after) if after < before => return None,
            Some(after) => Loss::Commands(1 + after - before),
            None => Loss::Stranded,
        };
        Some(Slip { index, loss, better: left.best(step.from).next()?.command })
    })
}
