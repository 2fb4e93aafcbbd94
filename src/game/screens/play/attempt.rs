//! A run with undo and redo, and the robot that follows it.

use crate::game::action::Cue;
use crate::game::motion::Motion;
use crate::rules::{Command, Puzzle, Refusal, Run};

#[derive(Clone, Debug)]
enum Change {
    Command(Command),
    /// A restart, and the run that it threw away.
    Restart(Run),
}

pub struct Attempt {
    pub run: Run,
    pub motion: Motion,
    done: Vec<Change>,
    undone: Vec<Change>,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle, commands: &[Command]) -> Self {
        let run = Run::replay(puzzle, commands).0;
        let done = run.commands().iter().copied().map(Change::Command).collect();
        Self { run, motion: Motion::default(), done, undone: Vec::new() }
    }

    /// Gives a command, and says how it sounded.
    pub fn command(&mut self, command: Command) -> Cue {
        match self.run.push(command) {
            Ok(_) => {
                self.motion.advance(&self.run);
                self.done.push(Change::Command(command));
                self.undone.clear();
                Cue::Command(command)
            }
            Err(refusal) => {
                self.motion
                    .bump(&self.run, if let Refusal::Blocked(blocked) = refusal { blocked.clear } else { 0 });
                Cue::Bump
            }
        }
    }

    pub fn restart(&mut self) {
        if self.run.count() > 0 {
            self.undone = vec![Change::Restart(self.run.clone())];
            self.redo();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let (Some(change), from) = (self.done.pop(), self.run.pose()) else { return };
        match &change {
            Change::Command(_) => drop(self.run.pop()),
            Change::Restart(run) => self.run = run.clone(),
        }
        self.motion.jump(from, &self.run);
        self.undone.push(change);
    }

    pub fn redo(&mut self) {
        let (Some(change), from) = (self.undone.pop(), self.run.pose()) else { return };
        match change {
            Change::Command(command) => {
                self.run.push(command).into_iter().for_each(|_| self.motion.advance(&self.run))
            }
            Change::Restart(_) => {
                self.run = Run::new(self.run.puzzle());
                self.motion.jump(from, &self.run);
            }
        }
        self.done.push(change);
    }
}
