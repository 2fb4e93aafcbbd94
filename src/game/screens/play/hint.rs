//! Hints in three steps, from wherever the robot stands.

use std::sync::Arc;

use crate::game::route::Route;
use crate::game::scene::{Badge, Outline, Scene, Tone, Trail, centre, route_of, towards};
use crate::rules::{Command, Facing, Pose, Run};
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
    /// Before the first command, par is plainly within reach, so that step is left out.
    pub fn further(self, run: &Run) -> Self {
        match self {
            Self::None if run.count() == 0 => Self::NextCommand,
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

    /// What this step says about `run`, with each step before it.
    pub fn advice(self, run: &Run, left: &CommandsLeft) -> Advice {
        let mut advice = Advice::default();
        if self >= Self::Standing && run.count() > 0 {
            advice.lines.push(match slips(run, left).first() {
                None => say!("hint-on-par"),
                Some(slip) => say!("hint-undo", count = run.commands().len() - slip.index),
            });
        }
        if self >= Self::NextCommand
            && let Some((command, pose)) = left.best(run.pose()).next()
        {
            advice.lines.push(say!("hint-next", command = command));
            let steps = if self == Self::RestOfTheWay { usize::MAX } else { 1 };
            let way = left.way_from(run.pose()).take(steps).map(|(_, pose)| pose);
            advice.next = Some(Next { command, pose, way: route_of([run.pose()].into_iter().chain(way)) });
        }
        if self == Self::RestOfTheWay
            && let Some(count) = left.from(run.pose())
        {
            advice.lines.push(say!("hint-rest", count = count));
        }
        advice
    }
}

/// A hint as it is shown. It is worked out once, since a way can be a million commands long.
#[derive(Default)]
pub struct Advice {
    pub lines: Vec<Phrase>,
    next: Option<Next>,
}

/// The best command, the pose that it leads to, and as much of the way as is given away.
struct Next {
    command: Command,
    pose: Pose,
    way: Arc<Route>,
}

impl Advice {
    pub fn draw(&self, language: Language, scene: &mut Scene) {
        let Some(Next { command, pose, way }) = &self.next else { return };
        scene.trails.push(Trail::par(way).in_lane(Trail::LANE));
        scene.outlines.push(Outline::cell(pose.cell, Tone::Par));
        // Above a Go's marker, and beyond a turn's.
        let aside =
            if command.cells() > 0 { towards(Facing::North) * 0.46 } else { towards(pose.facing) * 1.2 };
        let text = language.say(&Phrase::from(*command));
        scene.badges.push(Badge { at: centre(pose.cell) + aside, text, tone: Tone::Par });
    }
}
