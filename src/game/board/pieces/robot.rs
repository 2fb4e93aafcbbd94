//! The robot as it is drawn. It follows what the rules have already decided, and hurries to catch up.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::piece::{Actor, Look, OfTheSetup, Placement};
use crate::game::board::space::{Depth, point};
use crate::game::board::steps::{How, Moved};
use crate::game::board::surface::DrawnSetup;
use crate::game::board::trail::Trail;
use crate::game::shell::{Clock, InSight, Phase, Settle, Settling, Tick};
use crate::level::Setup;
use crate::picture::art::Art;
use crate::picture::{Stance, ease};
use crate::rules::Pose;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn)
        .add_systems(Settle, take_in_steps.in_set(Settling::Pieces))
        .add_systems(Update, (drive.in_set(Phase::Animate), lay_trail.in_set(Phase::Aim)));
}

#[derive(Component, Default)]
#[require(Motion)]
pub struct Robot {
    /// How many commands of its run lie wholly behind it.
    pub done: usize,
    /// Where it is on its way, before any run-up to a wall is added.
    pub along: Option<Stance>,
}

/// A trail that reaches as far as its screen's robot has come.
#[derive(Component, Default)]
pub struct TrailsTheRobot;

/// The moves that are still to be shown.
#[derive(Component, Clone, Debug, Default)]
pub struct Motion {
    legs: VecDeque<Leg>,
    /// How much of the first leg is done.
    part: f32,
}

#[derive(Clone, Copy, Debug)]
struct Leg {
    from: Pose,
    to: Pose,
    /// For a bump, how many cells the robot runs up before it springs back.
    run_up: Option<f32>,
    /// How many commands lie behind the robot during the leg, and after it.
    done_during: usize,
    done_after: usize,
}

impl Leg {
    fn seconds(self) -> f32 {
        let (from, to) = (self.from.cell, self.to.cell);
        let cells = (from.x().abs_diff(to.x()) + from.y().abs_diff(to.y())).min(4) as f32;
        0.15 + 0.05 * self.run_up.map_or(cells, |run_up| 2.0 + 2.0 * run_up)
    }

    /// `stance`, moved towards the wall as far as a bump has run up by `part` of its time.
    fn bumped(self, mut stance: Stance, part: f32) -> Stance {
        let Some(run_up) = self.run_up else { return stance };
        let out = if part < 0.4 { (part / 0.4).powi(2) } else { ease((1.0 - part) / 0.6) };
        let (right, down) = self.from.facing.step();
        stance.x += f32::from(right) * run_up * out;
        stance.y += f32::from(down) * run_up * out;
        stance
    }
}

impl Motion {
    pub fn is_still(&self) -> bool {
        self.legs.is_empty()
    }

    /// Lets time pass, the faster the more legs are waiting. Gives the last leg that has ended in it.
    fn tick(&mut self, tick: Tick) -> Option<Leg> {
        let mut seconds = tick.animated() * self.legs.len() as f32;
        let mut ended = None;
        while let Some(leg) = self.legs.front() {
            let left = (1.0 - self.part) * leg.seconds();
            if seconds < left {
                self.part += seconds / leg.seconds();
                break;
            }
            seconds -= left;
            self.part = 0.0;
            ended = self.legs.pop_front();
        }
        ended
    }
}

impl Robot {
    /// Puts it between two commands of its run, with `done` behind it.
    pub fn stand(&mut self, placement: &mut Placement, stance: Stance, done: usize) {
        placement.stance = stance;
        self.along = Some(stance);
        self.done = done;
    }
}

fn spawn(on: On<Insert, DrawnSetup>, screens: Query<&DrawnSetup>, mut commands: Commands) {
    let Ok(DrawnSetup(Setup::Puzzle(puzzle))) = screens.get(on.entity) else { return };
    let robot = commands.spawn((
        Robot::default(),
        ChildOf(on.entity),
        OfTheSetup { scale: 0.95 },
        Look { art: Art::ROBOT, depth: Depth::Actor },
        Placement::at(Stance::of(puzzle.start())),
    ));
    let robot = robot.id();
    commands.entity(on.entity).insert(Actor(robot));
}

fn take_in_steps(
    mut moves: MessageReader<Moved>,
    screens: Query<&Actor>,
    mut robots: Query<(&mut Robot, &mut Motion, &mut Placement)>,
) {
    for &Moved { screen, how, to, count } in moves.read() {
        let Ok(actor) = screens.get(screen) else { continue };
        let Ok((mut robot, mut motion, mut placement)) = robots.get_mut(actor.0) else { continue };
        let standing = Leg { from: to, to, run_up: None, done_during: count, done_after: count };
        match how {
            How::Steered(step) | How::Redone(step) => {
                motion.legs.push_back(Leg { from: step.from.pose(), done_during: count - 1, ..standing });
            }
            How::Bumped { clear } => {
                motion.legs.push_back(Leg { run_up: Some(clear as f32 + 0.2), ..standing });
            }
            // It goes straight there, and drops whatever was still to be shown.
            How::Undone { from } | How::Rewound { from } => {
                *motion = Motion { legs: [Leg { from, ..standing }].into(), part: 0.0 };
            }
            How::Placed => {
                *motion = Motion::default();
                robot.stand(&mut placement, Stance::of(to), count);
            }
            How::Replayed(_) => {}
        }
    }
}

fn drive(
    actor: Single<&Actor, With<InSight>>,
    mut robots: Query<(&mut Robot, &mut Motion, &mut Placement)>,
    mut clock: ResMut<Clock>,
) {
    let Ok((mut robot, mut motion, mut placement)) = robots.get_mut(actor.0) else { return };
    if motion.is_still() {
        return;
    }
    if let Some(ended) = motion.tick(clock.tick) {
        robot.stand(&mut placement, Stance::of(ended.to), ended.done_after);
    }
    if let Some(&leg) = motion.legs.front() {
        let along = Stance::between(leg.from, leg.to, ease(motion.part));
        robot.stand(&mut placement, along, leg.done_during);
        placement.stance = leg.bumped(along, motion.part);
        clock.keep_moving();
    }
}

fn lay_trail(
    screens: Query<&Actor>,
    robots: Query<Ref<Robot>>,
    mut trails: Query<(&ChildOf, &mut Trail), With<TrailsTheRobot>>,
) {
    for (child_of, mut trail) in &mut trails {
        let Ok(actor) = screens.get(child_of.parent()) else { continue };
        let Ok(robot) = robots.get(actor.0) else { continue };
        if !robot.is_changed() && !trail.is_changed() {
            continue;
        }
        let last = robot.done.min(trail.route.points().len().saturating_sub(1));
        // A robot that jumps across the board draws no line after it.
        let is_in_line =
            |tip: &Stance| trail.route.points().get(last).is_some_and(|at| at.x == tip.x || at.y == tip.y);
        let tip = robot.along.filter(is_in_line).map(point);
        trail.span = 0..=last;
        trail.tip = tip;
    }
}
