//! The robot's body and eyes, which are drawn on top of its tracks and animated separately from them.
//!
//! The body is attached by a simulated spring, which the robot's speed pulls forward. That one rule makes it
//! lean into a drive, swing back and settle at a stop, and recoil from a bump, whichever system is moving the
//! robot.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::confetti::Arrived;
use super::effect::DustKicked;
use super::motion::Motion;
use super::piece::{Actor, Look, Placement};
use super::robot::Robot;
use crate::game::board::space::{DrawOrder, heading, point, world};
use crate::game::board::surface::DrawnSetup;
use crate::game::shell::{Clock, InSight, Phase};
use crate::picture::Stance;
use crate::picture::art::Art;

const STIFFNESS: f32 = 520.0;
const DAMPING: f32 = 15.0;
/// The spring is simulated in fixed steps of this many seconds, so that it stays stable at a low frame rate.
const STEP: f32 = 0.004;
/// The furthest that the spring pulls the body, relative to the body's size.
const LEAN: f32 = 0.075;
/// The speed, in cells a second, at which the pull reaches `LEAN`.
const FULL_SPEED: f32 = 9.0;
/// How far the pupils move from the middles of the eyes to look at the goal, relative to the robot's size.
const GLANCE: f32 = 0.034;
const CHEER_SECONDS: f32 = 0.9;
/// The distance driven between two puffs of dust, in cells.
const PUFF_EVERY: f32 = 0.45;
/// A robot that moves this many cells in one frame has jumped, and its body does not react.
const JUMP: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn)
        .add_systems(Update, (cheer, simulate_spring, update_appearance).chain().in_set(Phase::Describe));
}

/// The robot's body. It is a child of the robot's entity.
#[derive(Component, Default)]
pub struct Body {
    /// How far forward the body is leaning, relative to its size.
    pub lean: f32,
    lean_speed: f32,
    /// The robot's stance in the last frame, from which its speed is worked out.
    stance: Option<Stance>,
    since_a_puff: f32,
    /// The progress of the cheer after a win, from 0 to 1. It stays at 1, with the robot smiling, until the
    /// robot moves again.
    cheer: Option<f32>,
}

/// The pupils of the robot's eyes. They are a child of the body's entity.
#[derive(Component)]
struct Pupils;

fn spawn(on: On<Add, Robot>, mut commands: Commands) {
    let look = |art: Art| (Look { art, order: DrawOrder::Actor }, Transform::from_xyz(0.0, 0.0, 0.1));
    commands.spawn((
        Body::default(),
        ChildOf(on.entity),
        look(Art::BODY),
        children![(Pupils, look(Art::PUPILS))],
    ));
}

fn cheer(
    mut arrivals: MessageReader<Arrived>,
    robots: Query<&ChildOf, With<Robot>>,
    mut bodies: Query<(&mut Body, &ChildOf)>,
) {
    for arrived in arrivals.read() {
        for (mut body, robot) in &mut bodies {
            if robots.get(robot.parent()).is_ok_and(|screen| screen.parent() == arrived.screen) {
                body.cheer = Some(0.0);
                body.stance = None;
            }
        }
    }
}

fn simulate_spring(
    mut bodies: Query<(&mut Body, &ChildOf)>,
    robots: Query<(&Robot, &Placement, &ChildOf)>,
    in_sight: Query<(), With<InSight>>,
    mut clock: ResMut<Clock>,
    mut kicks: MessageWriter<DustKicked>,
) {
    for (mut body, child_of) in &mut bodies {
        let Ok((robot, &Placement { stance, .. }, screen)) = robots.get(child_of.parent()) else { continue };
        let before = body.stance.replace(stance).unwrap_or(stance);
        if before != stance {
            body.cheer = None;
        }
        if !clock.tick.is_animated() || !in_sight.contains(screen.parent()) {
            *body = Body { stance: body.stance, cheer: body.cheer.and(Some(1.0)), ..default() };
            continue;
        }

        let seconds = clock.tick.animated();
        let driven = (point(stance) - point(before)).dot(heading(stance));
        let is_driving = driven.abs() < JUMP && robot.moment.is_none_or(|moment| moment.ridden == 0.0);
        let speed = if is_driving && seconds > 0.0 { driven / seconds } else { 0.0 };
        let pull = LEAN * (speed / FULL_SPEED).clamp(-1.0, 1.0);
        for _ in 0..(seconds / STEP).ceil() as u32 {
            body.lean_speed += (STIFFNESS * (pull - body.lean) - DAMPING * body.lean_speed) * STEP;
            body.lean += body.lean_speed * STEP;
        }
        if body.lean.abs() < 0.002 && body.lean_speed.abs() < 0.05 {
            body.lean = 0.0;
            body.lean_speed = 0.0;
        }

        body.since_a_puff += speed.max(0.0) * seconds;
        if body.since_a_puff > PUFF_EVERY {
            body.since_a_puff = 0.0;
            kicks.write(DustKicked { screen: screen.parent(), stance });
        }
        body.cheer = body.cheer.map(|part| (part + seconds / CHEER_SECONDS).min(1.0));
        if body.lean != 0.0 || body.cheer.is_some_and(|part| part < 1.0) {
            clock.keep_moving();
        }
    }
}

fn update_appearance(
    mut bodies: Query<(&Body, &ChildOf, &Children, &mut Look, &mut Transform)>,
    robots: Query<(&Robot, &Placement, &ChildOf)>,
    screens: Query<(&DrawnSetup, &Actor)>,
    motions: Query<&Motion>,
    mut pupils: Query<(&mut Transform, &mut Visibility), (With<Pupils>, Without<Body>)>,
) {
    for (body, child_of, children, mut look, mut transform) in &mut bodies {
        let Ok((robot, &Placement { stance, .. }, screen)) = robots.get(child_of.parent()) else { continue };
        let Ok((setup, actor)) = screens.get(screen.parent()) else { continue };
        let art = if body.cheer.is_some() {
            Art::BODY_SMILING
        } else if motions.get(actor.0).is_ok_and(Motion::is_recoiling) {
            Art::BODY_WINCING
        } else {
            Art::BODY
        };
        look.set_if_neq(Look { art: art.for_robot(robot.which), ..*look });

        // A cheer is two hops and a wiggle.
        let part = body.cheer.unwrap_or(1.0);
        let hop = 0.3 * (1.0 - part) * (TAU * part).sin().abs();
        transform.set_if_neq(Transform {
            translation: Vec3::new(0.0, body.lean, transform.translation.z),
            rotation: Quat::from_rotation_z(0.35 * (1.0 - part) * (2.0 * TAU * part).sin()),
            scale: Vec3::new(1.0 + hop - body.lean, 1.0 + hop + body.lean, 1.0),
        });

        let goal = setup.goals().min_by_key(|goal| goal.cell.distance(stance.cell()));
        let to_goal = goal.map_or(Vec3::ZERO, |goal| {
            world(point(Stance::on(goal.cell)), DrawOrder::Tiles) - world(point(stance), DrawOrder::Tiles)
        });
        let glance =
            Quat::from_rotation_z(stance.quarters * PI / 2.0) * to_goal.clamp_length_max(1.0) * GLANCE;
        let mut pupils = pupils.iter_many_mut(children);
        while let Some((mut transform, mut visibility)) = pupils.fetch_next() {
            transform.set_if_neq(Transform::from_translation(glance.with_z(transform.translation.z)));
            visibility.set_if_neq(if art == Art::BODY { Visibility::Inherited } else { Visibility::Hidden });
        }
    }
}
