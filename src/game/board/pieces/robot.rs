//! Each robot's sprite. It only animates moves that the rules have already made, and never decides anything.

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
use crate::rules::{Board, Command, Refusal, State, WhichRobot, obey_alone};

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
pub struct Robot {
    pub which: WhichRobot,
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
    for (which, start) in puzzle.robots().zip(puzzle.starts()) {
        let mut robot = commands.spawn((
            Robot { which, ..default() },
            ChildOf(on.entity),
            SetupPiece { scale: 1.0 },
            Look { art: Art::TRACKS, order: DrawOrder::Actor },
            Placement::at(Stance::of(start)),
        ));
        if which == WhichRobot::First {
            let actor = robot.insert(Motion::default()).id();
            commands.entity(on.entity).insert(Actor(actor));
        }
    }
}

/// How the robot in the state `alone` shows that `command` was refused.
fn flinch(alone: State, command: Command, refusal: Refusal, board: &Board) -> Flinch {
    // Each of two twins runs up to its own obstacle.
    let own = if refusal == Refusal::Missing {
        refusal
    } else {
        obey_alone(board, alone, command).err().unwrap_or(refusal)
    };
    match own {
        _ if matches!(refusal, Refusal::Collision(_)) => Flinch::Shake,
        Refusal::Blocked(blocked) => Flinch::RunUp(blocked.clear as f32 + 0.2),
        Refusal::TooHot(grate) if grate == alone.pose.ahead(command.cells()) => {
            Flinch::RunUp(command.cells() as f32 - 0.55)
        }
        Refusal::TooHot(_) | Refusal::Finished => Flinch::RunUp(0.2),
        Refusal::Missing | Refusal::Collision(_) => Flinch::Shake,
    }
}

fn queue_moves(
    mut moves: MessageReader<Moved>,
    screens: Query<(&Actor, &DrawnSetup, &Children)>,
    mut motions: Query<&mut Motion>,
    mut robots: Query<(&mut Robot, &mut Placement)>,
) {
    for &Moved { screen, how, to, count } in moves.read() {
        let Ok((actor, DrawnSetup(Setup::Puzzle(puzzle)), children)) = screens.get(screen) else { continue };
        let Ok(mut motion) = motions.get_mut(actor.0) else { continue };
        let straight_from = |from: State| {
            let straight = |(start, end)| Movement::straight(start, end).in_layer(to.layer);
            let mut movements: Vec<Movement> = from.poses().zip(to.poses()).map(straight).collect();
            Movement::in_step(&mut movements);
            QueuedMove { movements, flinches: Vec::new(), done_during: count, done_after: count }
        };
        match how {
            How::Steered(step) | How::Redone(step) => motion.push(QueuedMove {
                movements: Movement::of_each_robot(step, puzzle),
                flinches: Vec::new(),
                done_during: count - 1,
                done_after: count,
            }),
            How::Refused { command, refusal } => {
                let flinch = |pose| flinch(State::alone(pose, to.layer), command, refusal, puzzle.board());
                motion.push(QueuedMove { flinches: to.poses().map(flinch).collect(), ..straight_from(to) });
            }
            // After an undo the robot goes straight to its new pose, and moves still in the queue are not
            // shown.
            How::Undone { from } | How::Rewound { from } => {
                *motion = Motion::default();
                motion.push(straight_from(from));
            }
            How::Placed => {
                *motion = Motion::default();
                let mut robots = robots.iter_many_mut(children);
                while let Some((mut robot, mut placement)) = robots.fetch_next() {
                    let standing = MovementFrame::standing(to.pose_of(robot.which), to.layer);
                    robot.stand(&mut placement, standing, count);
                }
            }
            How::Replayed(_) => {}
        }
    }
}

fn drive(
    screen: Single<(Entity, &Actor, &Children), With<InSight>>,
    mut motions: Query<&mut Motion>,
    mut robots: Query<(&mut Robot, &mut Placement)>,
    mut clock: ResMut<Clock>,
    mut triggered: MessageWriter<MachineTriggered>,
) {
    let (screen, actor, children) = *screen;
    let Ok(mut motion) = motions.get_mut(actor.0) else { return };
    if motion.is_still() {
        return;
    }
    let ended = motion.tick(clock.tick, |machine, cell| {
        triggered.write(MachineTriggered { screen, machine, cell });
    });
    let mut robots = robots.iter_many_mut(children);
    while let Some((mut robot, mut placement)) = robots.fetch_next() {
        let which = robot.which;
        if let Some(ended) = &ended {
            let moment = MovementFrame { passed: 0, ..ended.movements[which as usize].at(1.0) };
            robot.stand(&mut placement, moment, ended.done_after);
        }
        if let Some((queued, part)) = motion.current() {
            let moment = queued.movements[which as usize].at(part);
            robot.stand(&mut placement, moment, queued.done_during);
            placement.stance = queued.flinched(which, moment, part).stance;
            clock.keep_moving();
        }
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
    screens: Query<&Children>,
    robots: Query<Ref<Robot>>,
    mut trails: Query<(&ChildOf, &mut Trail), With<TrailsTheRobot>>,
) {
    for (child_of, mut trail) in &mut trails {
        let Ok(children) = screens.get(child_of.parent()) else { continue };
        let Some(robot) = robots.iter_many(children).find(|robot| robot.which == trail.robot) else {
            continue;
        };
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
