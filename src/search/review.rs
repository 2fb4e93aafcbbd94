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
    pub loss: Loss,
    /// A command that would have lost nothing there.
    pub better: Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Commands(u32),
    /// It left the robot with no route to the goal. No later command is a slip.
    Stranded,
}

impl Loss {
    /// As it is marked on the board and on the tape.
    pub fn mark(self) -> String {
        match self {
            Self::Commands(loss) => format!("+{loss}"),
            Self::Stranded => "×".to_owned(),
        }
    }
}

/// The slips of a run, in order. There are none on a puzzle with no route.
pub fn slips(run: &Run, left: &CommandsLeft) -> Vec<Slip> {
    verdicts(run, left).flatten().collect()
}

/// The loss of each command of a run. There is no figure for the command that strands the robot, or any after it.
pub fn losses(run: &Run, left: &CommandsLeft) -> Vec<Option<u32>> {
    let mut losses = Vec::with_capacity(run.commands().len());
    for slip in verdicts(run, left) {
        match slip.map(|slip| slip.loss) {
            None => losses.push(Some(0)),
            Some(Loss::Commands(loss)) => losses.push(Some(loss)),
            Some(Loss::Stranded) => break,
        }
    }
    losses.resize(run.commands().len(), None);
    losses
}

/// For each command of a run, its slip if it is one.
pub fn verdicts(run: &Run, left: &CommandsLeft) -> impl Iterator<Item = Option<Slip>> {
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
