//! The parts that a lesson is made of. Each step asks the learner to do something, and explains only afterwards.

use super::painting::Painting;
use super::programs::{Change, Line, Problem};
use super::view::{Mark, Spot, View};
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub struct Step {
    /// The situation, in a sentence or two.
    pub setting: Phrase,
    /// What the learner is to do.
    pub request: Phrase,
    pub task: Task,
    /// What they are told once they have done it.
    pub conclusion: Phrase,
    pub aside: Aside,
}

/// What is shown under a step's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// The loop round the view's line, if it has a line.
    RunningLine,
    /// That loop, with the view's line left blank until the learner has chosen what goes there.
    LineToFillIn,
    /// The whole program, with any line that is asked about left blank.
    WholeProgram(Problem),
    CarsRules,
}

#[derive(Clone, Debug)]
pub enum Task {
    /// Picking spots on the board, in one round after another. `after` is shown when all are done.
    Pick {
        rounds: Vec<Round>,
        after: View,
    },
    Choose {
        view: View,
        choices: Vec<Choice>,
    },
    Paint(Painting),
}

#[derive(Clone, Debug)]
pub struct Round {
    pub view: View,
    /// The spots to find, as they are drawn once they have been found.
    pub wanted: Vec<Mark>,
    /// Every other spot that can be picked, with the reason why it is wrong.
    pub wrong: Vec<(Spot, Reply)>,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub answer: Answer,
    pub is_right: bool,
    pub reply: Reply,
}

/// What is written on a choice's button.
#[derive(Clone, Debug)]
pub enum Answer {
    Words(Phrase),
    /// A line of the program, in the language that the learner has chosen.
    Line(Line),
}

/// What follows from something that the learner did: some words, and the views that show it, which are played in turn.
#[derive(Clone, Debug)]
pub struct Reply {
    pub words: Phrase,
    pub frames: Vec<View>,
}

impl Reply {
    pub fn still(words: Phrase, view: View) -> Self {
        Self { words, frames: vec![view] }
    }
}

impl Choice {
    pub fn new(answer: impl Into<Phrase>, is_right: bool, words: Phrase, frames: Vec<View>) -> Self {
        Self { answer: Answer::Words(answer.into()), is_right, reply: Reply { words, frames } }
    }

    /// This choice, with its reply showing a program that has `changes`.
    pub fn changed(mut self, changes: &'static [Change]) -> Self {
        for frame in &mut self.reply.frames {
            frame.changes = changes;
        }
        self
    }
}

impl Step {
    pub fn new([setting, request, conclusion]: [Phrase; 3], task: Task) -> Self {
        Self { setting, request, task, conclusion, aside: Aside::RunningLine }
    }

    pub fn beside(self, aside: Aside) -> Self {
        Self { aside, ..self }
    }
}
