//! Where a run lost ground.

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
    let slip = |(index, step): (usize, &[_])| {
        let loss = (1 + left.from(step[1])?) - left.from(step[0])?;
        let (better, _) = left.best(step[0]).next()?;
        (loss > 0).then_some(Slip { index, loss, better })
    };
    run.poses().windows(2).enumerate().filter_map(slip).collect()
}

/// The loss of each command of a run.
pub fn losses(run: &Run, slips: &[Slip]) -> Vec<u32> {
    let mut losses = vec![0; run.commands().len()];
    slips.iter().for_each(|slip| losses[slip.index] = slip.loss);
    losses
}
