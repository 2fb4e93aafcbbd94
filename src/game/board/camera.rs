//! The camera: its verbs, and what it follows.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::assembly::Assembly;
use super::pieces::{Actor, Placement};
use super::space::{Depth, point, towards, world};
use super::surface::DrawnSetup;
use super::view::{View, ViewChange};
use crate::game::shell::{Awake, Clock, Do, InSight, Offers, OpenLevels, Phase, Settle, Settling, Verb};
use crate::rules::Facing;

pub const ZOOM_IN: Verb = Verb::new("do-zoom-in", "Plus Equals").repeating();
pub const ZOOM_OUT: Verb = Verb::new("do-zoom-out", "Minus").repeating();
pub const ZOOM_FIT: Verb = Verb::new("do-zoom-fit", "0");
pub const PAN_UP: Verb = Verb::new("do-pan-up", "Shift+Up").repeating();
pub const PAN_LEFT: Verb = Verb::new("do-pan-left", "Shift+Left").repeating();
pub const PAN_DOWN: Verb = Verb::new("do-pan-down", "Shift+Down").repeating();
pub const PAN_RIGHT: Verb = Verb::new("do-pan-right", "Shift+Right").repeating();

/// What one press of a key zooms by, and pans by in points.
const ZOOM: f32 = 1.4;
const PAN: f32 = 80.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_message::<Steer>()
        .add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_systems(Update, follow.in_set(Phase::Aim))
        .add_observer(|on: On<Do<ViewChange>>, mut steer: MessageWriter<Steer>| {
            steer.write(Steer(on.action));
        });
}

pub fn render_plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, aim.in_set(Phase::Draw));
}

/// A screen whose board, if too large to read, opens close up on the actor and not whole.
#[derive(Component, Default)]
pub struct CloseUp;

/// A screen on which the camera keeps the robot or the car in sight.
#[derive(Component, Default)]
pub struct FollowsActor;

/// A place that the camera keeps in sight before the actor.
#[derive(Component, Default, PartialEq)]
pub struct Spotlight(pub Option<Pos2>);

/// A change that waits until the board has been framed, since it may come in the same frame as the level.
#[derive(Message)]
struct Steer(ViewChange);

fn offer(mut offers: Single<&mut Offers, (With<DrawnSetup>, With<InSight>)>) {
    offers.add(ZOOM_IN, ViewChange::Zoom { factor: ZOOM, around: None });
    offers.add(ZOOM_OUT, ViewChange::Zoom { factor: 1.0 / ZOOM, around: None });
    offers.add(ZOOM_FIT, ViewChange::Fit);
    for (verb, facing) in [PAN_UP, PAN_RIGHT, PAN_DOWN, PAN_LEFT].into_iter().zip(Facing::ALL) {
        offers.add(verb, ViewChange::Pan(towards(facing) * -PAN));
    }
}

fn follow(
    screen: Single<(&DrawnSetup, &Actor, Option<&Spotlight>, Has<FollowsActor>, Has<CloseUp>), With<InSight>>,
    placements: Query<&Placement>,
    levels: OpenLevels,
    time: Res<Time<Real>>,
    clock: Res<Clock>,
    assembly: Res<Assembly>,
    mut framed: Local<Option<(Option<Entity>, bool)>>,
    mut changes: MessageReader<Steer>,
    mut view: ResMut<View>,
    mut awake: ResMut<Awake>,
) -> Result {
    let (setup, actor, spotlight, follows_actor, close_up) = *screen;
    let actor = point(placements.get(actor.0)?.stance);
    // Another level, or a screen that opens at another distance, frames the board afresh.
    let framing = (levels.screen(), close_up);
    if framed.replace(framing) != Some(framing) {
        view.start_afresh(actor);
    }
    // The editor and a play-test keep the board in sight, so it glides. Any other level assembles in its place.
    if assembly.part() == 0.0 {
        view.forget_the_room();
    }
    for Steer(change) in changes.read() {
        view.change(*change);
    }
    let focus = spotlight.and_then(|spotlight| spotlight.0).or(follows_actor.then_some(actor));
    let haste = 10.0 * time.delta_secs().clamp(0.001, 0.1) * clock.tick.pace;
    let part = 1.0 - (-haste).exp();
    let is_gliding = view.glide(part);
    if view.frame(setup.board(), focus, close_up, part) || is_gliding {
        awake.stay();
    }
    Ok(())
}

fn spawn(mut commands: Commands) {
    // The art and the trails have smooth edges of their own, and multisampling is slow without a GPU.
    commands.spawn((Camera2d, Msaa::Off));
}

fn aim(view: Res<View>, window: Single<&Window>, camera: Single<(&mut Transform, &mut Projection)>) {
    let (mut transform, mut projection) = camera.into_inner();
    let middle = window.physical_size().as_vec2() / view.pixels_per_point / 2.0;
    transform.translation = world(view.to_board(Pos2::new(middle.x, middle.y)), Depth::Tiles);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / view.pixels_per_cell();
    }
}
