//! Hints in three steps, from wherever the robot stands.

use crate::game::scene::{Badge, Outline, Scene, Tone, Trail, centre, towards};
use crate::rules::{Facing, Run};
use crate::search::commands_left::CommandsLeft;
use crate::search::review::slips;
use crate::text::{Language, Phrase, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    #[default]
    None,
    /// Whether par is still within reach.
    Standing,
    NextCommand,
    RestOfTheWay,
}

impl Hint {
    pub fn further(self) -> Self {
        match self {
            Self::None => Self::Standing,
            Self::Standing => Self::NextCommand,
            Self::NextCommand => Self::RestOfTheWay,
            Self::RestOfTheWay => Self::None,
        }
    }

    /// The hint once the robot has moved. Only the whole way stays, to be followed.
    pub fn after_a_move(self) -> Self {
        if self == Self::RestOfTheWay { self } else { Self::None }
    }

    /// What it says, with each step before it.
    pub fn lines(self, run: &Run, left: &CommandsLeft) -> Vec<Phrase> {
        let standing = match slips(run, left).first() {
            None => say!("hint-on-par"),
            Some(slip) => say!("hint-undo", count = run.commands().len() - slip.index),
        };
        let next = left.best(run.pose()).next().map(|(command, _)| say!("hint-next", command = command));
        let rest = left.from(run.pose()).map(|count| say!("hint-rest", count = count));
        [Some(standing), next, rest].into_iter().flatten().take(self as usize).collect()
    }

    pub fn draw(self, run: &Run, left: &CommandsLeft, language: Language, scene: &mut Scene) {
        let Some((command, next)) = left.best(run.pose()).next().filter(|_| self >= Self::NextCommand) else {
            return;
        };
        let steps = if self == Self::RestOfTheWay { usize::MAX } else { 1 };
        let way = left.way_from(run.pose()).take(steps).map(|step| step.1);
        scene.trails.push(Trail::par([run.pose()].into_iter().chain(way)));
        scene.outlines.push(Outline::cell(next.cell, Tone::Par));
        // Above a Go's marker, and beyond a turn's.
        let at = centre(next.cell)
            + if command.cells() > 0 { towards(Facing::North) * 0.46 } else { towards(next.facing) * 1.2 };
        scene.badges.push(Badge { at, text: language.say(&command.into()), tone: Tone::Par });
    }
}
