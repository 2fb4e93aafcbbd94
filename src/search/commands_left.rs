//! One search backwards from the goal, which gives the exact commands left from every pose.

use super::job::{Meter, finish};
use crate::rules::{Command, Pose, Puzzle, Run};

const NO_ROUTE: u32 = u32::MAX;

/// Of equally good commands the longest Go comes first, which is how people count a straight.
const PREFERRED: [Command; 5] =
    [Command::Go3, Command::Go2, Command::Go1, Command::TurnRight, Command::TurnLeft];

pub struct CommandsLeft {
    puzzle: Puzzle,
    left: Vec<u32>,
}

impl CommandsLeft {
    pub async fn run(puzzle: &Puzzle, meter: &Meter) -> Self {
        let board = puzzle.board();
        let mut left = vec![NO_ROUTE; board.area() * 4];
        let mut wave: Vec<Pose> = puzzle.goal().poses().collect();
        wave.iter().for_each(|&pose| left[board.pose_index(pose)] = 0);
        let (mut next, mut distance) = (Vec::new(), 0);
        while !wave.is_empty() {
            distance += 1;
            meter.spend(wave.len()).await;
            for pose in wave.drain(..) {
                for command in Command::ALL {
                    let Some(origin) = board.origin(pose, command) else { continue };
                    let slot = &mut left[board.pose_index(origin)];
                    if *slot == NO_ROUTE {
                        *slot = distance;
                        next.push(origin);
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next);
        }
        Self { puzzle: puzzle.clone(), left }
    }

    pub fn now(puzzle: &Puzzle) -> Self {
        finish(async |meter| Self::run(puzzle, meter).await)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The fewest commands from `pose` to the goal, or `None` where there is no route.
    pub fn from(&self, pose: Pose) -> Option<u32> {
        Some(self.left[self.puzzle.board().pose_index(pose)]).filter(|&left| left != NO_ROUTE)
    }

    pub fn par(&self) -> Option<u32> {
        self.from(self.puzzle.start())
    }

    /// Every command from `pose` that loses nothing, with the pose that it leads to.
    pub fn best(&self, pose: Pose) -> impl Iterator<Item = (Command, Pose)> {
        let wanted = self.from(pose).and_then(|left| left.checked_sub(1));
        PREFERRED.into_iter().filter_map(move |command| {
            let next = self.puzzle.board().apply(pose, command).ok()?;
            (self.from(next) == Some(wanted?)).then_some((command, next))
        })
    }

    /// A best way from `pose` to the goal.
    pub fn way_from(&self, pose: Pose) -> impl Iterator<Item = (Command, Pose)> {
        std::iter::successors(self.best(pose).next(), |&(_, pose)| self.best(pose).next())
    }

    /// A run at par.
    pub fn solution(&self) -> Option<Run> {
        self.par()?;
        let commands: Vec<Command> = self.way_from(self.puzzle.start()).map(|step| step.0).collect();
        Some(Run::replay(&self.puzzle, &commands).0)
    }
}
