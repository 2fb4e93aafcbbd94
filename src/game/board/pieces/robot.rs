//! The robot's sprite. It only animates moves that the rules have already made, and never decides anything.

use bevy::prelude::*;

use super::motion::{Flinch, Motion, QueuedMove};
use super::piece::{Actor, Look, Placement, SetupPiece};
use crate::game::board::space::{DrawOrder, point};
use crate::game::board::steps::{How, MachineTriggered, Moved, ShownLayer};
use crate::game::board::surface::DrawnSetup;
use crate::game::board::trail::Trail;
use crate::game::shell::{Clock, InSight, Phase, Settle, Settling};
use crate::level::Setup;
use crate::picture::art::Art;
use crate::picture::{Movement, MovementFrame, Stance};
use crate::rules::{Command, Pose, Refusal};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(Settle, queue_moves.in_set(Settling::Pieces)).add_systems(
        Update,
        (
            drive.in_set(Phase::Animate),
            update_shown_layer.in_set(Phase::Rest),
            extend_trail.in_set(Phase::Aim),
        ),
    );
}

#[derive(Component, Default)]
#[require(Motion)]
pub struct Robot {
    /// The number of commands whose animation has finished.
    pub done: usize,
    /// The current frame of the robot's animation, without any flinch. `None` on a screen that has no run.
    pub moment: Option<MovementFrame>,
}

/// Marks a trail that is drawn only as far as its screen's robot has come in its animation.
#[derive(Component, Default)]
pub struct TrailsTheRobot;

impl Robot {
    /// Shows the robot at `moment`, with `done` commands finished.
    pub fn stand(&mut self, placement: &mut Placement, moment: MovementFrame, done: usize) {
        placement.stance = moment.stance;
        self.moment = Some(moment);
        self.done = done;
    }
}

fn spawn(on: On<Insert, DrawnSetup>, screens: Query<&DrawnSetup>, mut commands: Commands) {
    let Ok(DrawnSetup(Setup::Puzzle(puzzle))) = screens.get(on.entity) else { return };
    let robot = commands.spawn((
        Robot::default(),
        ChildOf(on.entity),
        SetupPiece { scale: 1.0 },
        Look { art: Art::TRACKS, order: DrawOrder::Actor },
        Placement::at(Stance::of(puzzle.start())),
    ));
    let robot = robot.id();
    commands.entity(on.entity).insert(Actor(robot));
}

fn flinch(pose: Pose, command: Command, refusal: Refusal) -> Flinch {
    match refusal {
        Refusal::Blocked(blocked) => Flinch::RunUp(blocked.clear as f32 + 0.2),
        Refusal::TooHot(grate) if grate == pose.ahead(command.cells()) => {
            Flinch::RunUp(command.cells() as f32 - 0.55)
        }
        Refusal::TooHot(_) | Refusal::Finished => Flinch::RunUp(0.2),
        Refusal::Missing => Flinch::Shake,
    }
}

fn queue_moves(
    mut moves: MessageReader<Moved>,
    screens: Query<(&Actor, &DrawnSetup)>,
    mut robots: Query<(&mut Robot, &mut Motion, &mut Placement)>,
) {
    for &Moved { screen, how, to, count } in moves.read() {
        let Ok((actor, setup)) = screens.get(screen) else { continue };
        let Ok((mut robot, mut motion, mut placement)) = robots.get_mut(actor.0) else { continue };
        let straight_from = |from: Pose| QueuedMove {
            movement: Movement::straight(from, to.pose).in_layer(to.layer),
            flinch: None,
            done_during: count,
            done_after: count,
        };
        match how {
            How::Steered(step) | How::Redone(step) => motion.push(QueuedMove {
                movement: Movement::of(step, setup.board()),
                flinch: None,
                done_during: count - 1,
                done_after: count,
            }),
            How::Refused { command, refusal } => {
                motion.push(QueuedMove {
                    flinch: Some(flinch(to.pose, command, refusal)),
                    ..straight_from(to.pose)
                });
            }
            // After an undo the robot goes straight to its new pose, and moves still in the queue are not
            // shown.
            How::Undone { from } | How::Rewound { from } => {
                *motion = Motion::default();
                motion.push(straight_from(from));
            }
            How::Placed => {
                *motion = Motion::default();
                robot.stand(&mut placement, MovementFrame::standing(to.pose, to.layer), count);
            }
            How::Replayed(_) => {}
        }
    }
}

fn drive(
    screen: Single<(Entity, &Actor), With<InSight>>,
    mut robots: Query<(&mut Robot, &mut Motion, &mut Placement)>,
    mut clock: ResMut<Clock>,
    mut triggered: MessageWriter<MachineTriggered>,
) {
    let (screen, actor) = *screen;
    let Ok((mut robot, mut motion, mut placement)) = robots.get_mut(actor.0) else { return };
    if motion.is_still() {
        return;
    }
    let ended = motion.tick(clock.tick, |machine, cell| {
        triggered.write(MachineTriggered { screen, machine, cell });
    });
    if let Some(ended) = ended {
        robot.stand(&mut placement, MovementFrame { passed: 0, ..ended.movement.at(1.0) }, ended.done_after);
    }
    if let Some((queued, part)) = motion.current() {
        let moment = queued.movement.at(part);
        robot.stand(&mut placement, moment, queued.done_during);
        placement.stance = queued.flinched(moment, part).stance;
        clock.keep_moving();
    }
}

fn update_shown_layer(
    robots: Query<(&Robot, &ChildOf), Changed<Robot>>,
    mut screens: Query<&mut ShownLayer>,
) {
    for (robot, child_of) in &robots {
        if let Some(moment) = robot.moment
            && let Ok(mut layer) = screens.get_mut(child_of.parent())
        {
            layer.set_if_neq(ShownLayer(moment.layer));
        }
    }
}

fn extend_trail(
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
        let passed = robot.moment.map_or(0, |moment| moment.passed);
        let last =
            (trail.route.point_after(robot.done) + passed).min(trail.route.point_after(robot.done + 1));
        // After an undo the robot may cross the board diagonally. The trail is extended to the robot only
        // when the two are in the same row or column.
        let is_in_line =
            |tip: &Stance| trail.route.points().get(last).is_some_and(|at| at.x == tip.x || at.y == tip.y);
        let tip = robot.moment.map(|moment| moment.stance).filter(is_in_line).map(point);
        trail.span = 0..=last;
        trail.tip = tip;
    }
}
