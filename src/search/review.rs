//! Where a run lost ground.
//!
//! A best command leaves one command fewer to go. A command's loss is how many more than that it leaves,
//! so the losses of a finished run add up to its count minus par.

use super::commands_left::CommandsLeft;
use crate::rules::{Command, Run};

/// A command that lost ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Its place in the run, from 0.
    pub index: usize,
    pub loss: u32,
    /// A command that would have lost nothing there.
    pub better: Command,
}

/// The slips of a run, in order. There are none on a puzzle with no route.
pub fn slips(run: &Run, left: &CommandsLeft) -> Vec<Slip> {
    verdicts(run, left).flatten().collect()
}

/// The loss of each command of a run.
pub fn losses(run: &Run, left: &CommandsLeft) -> Vec<u32> {
    verdicts(run, left).map(|slip| slip.map_or(0, |slip| slip.loss)).collect()
}

/// For each command of a run, its slip if it is one.
pub fn verdicts(run: &Run, left: &CommandsLeft) -> impl Iterator<Item = Option<Slip>> {
    run.steps().enumerate().map(|(index, step)| {
        let loss = (1 + left.from(step.to)?) - left.from(step.from)?;
        let (better, _) = left.best(step.from).next()?;
        (loss > 0).then_some(Slip { index, loss, better })
    })
}
