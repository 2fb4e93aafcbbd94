//! The camera: the verbs that zoom and pan it, and how it follows the robot or the car.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::opening::OpeningAnimation;
use super::pieces::{Actor, Placement};
use super::space::{DrawOrder, point, towards, world};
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

/// The factor by which one key press zooms, and the distance in points by which one pans.
const ZOOM: f32 = 1.4;
const PAN: f32 = 80.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_message::<PendingViewChange>()
        .add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_systems(Update, follow.in_set(Phase::Aim))
        .add_observer(|on: On<Do<ViewChange>>, mut pending: MessageWriter<PendingViewChange>| {
            pending.write(PendingViewChange(on.action));
        });
}

pub fn render_plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, aim.in_set(Phase::Draw));
}

/// Marks a screen on which a board that is too large to read whole opens zoomed in on the robot or the car.
#[derive(Component, Default)]
pub struct CloseUp;

/// Marks a screen on which the camera keeps the robot or the car in view.
#[derive(Component, Default)]
pub struct FollowsActor;

/// A position on the board, such as a cursor's, that the camera keeps in view. It takes priority over the
/// robot or the car.
#[derive(Component, Default, PartialEq)]
pub struct CameraFocus(pub Option<Pos2>);

/// A zoom or a pan that waits for `follow` to apply it. It may arrive in the same frame as a new level, and
/// would be lost when the view is reset for that level if it were applied at once.
#[derive(Message)]
struct PendingViewChange(ViewChange);

fn offer(mut offers: Single<&mut Offers, (With<DrawnSetup>, With<InSight>)>) {
    offers.add(ZOOM_IN, ViewChange::Zoom { factor: ZOOM, around: None });
    offers.add(ZOOM_OUT, ViewChange::Zoom { factor: 1.0 / ZOOM, around: None });
    offers.add(ZOOM_FIT, ViewChange::Fit);
    for (verb, facing) in [PAN_UP, PAN_RIGHT, PAN_DOWN, PAN_LEFT].into_iter().zip(Facing::ALL) {
        offers.add(verb, ViewChange::Pan(towards(facing) * -PAN));
    }
}

fn follow(
    screen: Single<
        (&DrawnSetup, &Actor, Option<&CameraFocus>, Has<FollowsActor>, Has<CloseUp>),
        With<InSight>,
    >,
    placements: Query<&Placement>,
    levels: OpenLevels,
    time: Res<Time<Real>>,
    clock: Res<Clock>,
    opening: Res<OpeningAnimation>,
    mut framed: Local<Option<(Option<Entity>, bool)>>,
    mut changes: MessageReader<PendingViewChange>,
    mut view: ResMut<View>,
    mut awake: ResMut<Awake>,
) -> Result {
    let (setup, actor, camera_focus, follows_actor, close_up) = *screen;
    let actor = point(placements.get(actor.0)?.stance);
    // The view is reset when the level changes, or when the new screen differs from the last in having
    // `CloseUp`.
    let framing = (levels.screen(), close_up);
    if framed.replace(framing) != Some(framing) {
        view.reset(actor);
    }
    // A level with an opening animation appears directly in its final position. The editor and a play-test
    // have none, and their board glides from where it was.
    if opening.progress() == 0.0 {
        view.skip_next_glide();
    }
    for PendingViewChange(change) in changes.read() {
        view.change(*change);
    }
    let focus = camera_focus.and_then(|camera_focus| camera_focus.0).or(follows_actor.then_some(actor));
    let speed = 10.0 * time.delta_secs().clamp(0.001, 0.1) * clock.tick.pace;
    let part = 1.0 - (-speed).exp();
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
    transform.translation = world(view.to_board(Pos2::new(middle.x, middle.y)), DrawOrder::Tiles);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / view.pixels_per_cell();
    }
}
