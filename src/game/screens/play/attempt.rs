//! Undo and redo of a run. Each change says how the robot has moved.

use bevy::prelude::Component;

use crate::game::board::How;
use crate::rules::{Command, Run};

#[derive(Clone, Copy, Debug)]
enum Change {
    Command(Command),
    Restart,
}

/// The history of the run that the player is steering.
#[derive(Component, Default)]
pub struct Attempt {
    done: Vec<Change>,
    undone: Vec<Change>,
    /// The commands that each restart in `done` threw away.
    abandoned: Vec<Vec<Command>>,
    /// Whether the run was last changed by being typed, and so is reviewed even if it stops short.
    pub was_typed: bool,
}

impl Attempt {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn command(&mut self, run: &mut Run, command: Command) -> How {
        match run.take(command) {
            Ok(step) => {
                self.done.push(Change::Command(command));
                self.undone.clear();
                How::Steered(step)
            }
            Err(refusal) => How::Refused { command, refusal },
        }
    }

    /// Starts again with `commands` given.
    pub fn drive(&mut self, run: &mut Run, commands: &[Command]) -> How {
        self.restart(run);
        *run = Run::replay(run.puzzle(), commands).0;
        self.done.extend(run.commands().iter().copied().map(Change::Command));
        self.undone.clear();
        How::Placed
    }

    pub fn restart(&mut self, run: &mut Run) -> How {
        if run.count() == 0 {
            return How::Undone { from: run.pose() };
        }
        self.undone = vec![Change::Restart];
        self.redo(run)
    }

    pub fn undo(&mut self, run: &mut Run) -> How {
        let from = run.pose();
        if let Some(change) = self.done.pop() {
            match change {
                Change::Command(_) => {
                    run.pop();
                }
                Change::Restart => {
                    *run = Run::replay(run.puzzle(), &self.abandoned.pop().unwrap_or_default()).0;
                }
            }
            self.undone.push(change);
        }
        How::Undone { from }
    }

    pub fn redo(&mut self, run: &mut Run) -> How {
        let jump = How::Undone { from: run.pose() };
        let Some(change) = self.undone.pop() else { return jump };
        self.done.push(change);
        match change {
            Change::Command(command) => run.take(command).map_or(jump, How::Redone),
            Change::Restart => {
                self.abandoned.push(run.commands().to_vec());
                *run = Run::new(run.puzzle());
                jump
            }
        }
    }

    /// Undoes until `count` commands are left. The robot is shown taking back only the last of them.
    pub fn rewind(&mut self, run: &mut Run, count: usize) -> How {
        let mut from = run.pose();
        for _ in count..run.commands().len() {
            from = run.pose();
            self.undo(run);
        }
        How::Rewound { from }
    }
}
