//! A run with undo and redo, and the robot that follows it.

use crate::game::action::Cue;
use crate::game::motion::Motion;
use crate::rules::{Command, Puzzle, Refusal, Run};

#[derive(Clone, Copy, Debug)]
enum Change {
    Command(Command),
    Restart,
}

pub struct Attempt {
    pub run: Run,
    pub motion: Motion,
    done: Vec<Change>,
    undone: Vec<Change>,
    /// The commands that each restart in `done` threw away.
    abandoned: Vec<Vec<Command>>,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle, commands: &[Command]) -> Self {
        let mut attempt = Self {
            run: Run::new(puzzle),
            motion: Motion::default(),
            done: Vec::new(),
            undone: Vec::new(),
            abandoned: Vec::new(),
        };
        attempt.drive(commands);
        attempt
    }

    /// Starts again with `commands` given, and no animation.
    pub fn drive(&mut self, commands: &[Command]) {
        self.restart();
        self.run = Run::replay(self.run.puzzle(), commands).0;
        self.done.extend(self.run.commands().iter().copied().map(Change::Command));
        self.undone.clear();
        self.motion = Motion::default();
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
            self.undone = vec![Change::Restart];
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
            Change::Restart => {
                let commands = self.abandoned.pop().unwrap_or_default();
                self.run = Run::replay(self.run.puzzle(), &commands).0;
            }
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
            Change::Restart => {
                self.abandoned.push(self.run.commands().to_vec());
                self.run = Run::new(self.run.puzzle());
                self.motion.jump(from, &self.run);
            }
        }
        self.done.push(change);
    }
}
