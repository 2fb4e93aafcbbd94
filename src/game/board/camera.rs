//! The camera: its verbs, what it follows, and the fade with which a level arrives.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::pieces::{Actor, Placement};
use super::space::{Depth, point, towards, world};
use super::surface::DrawnSetup;
use super::view::{View, ViewChange};
use crate::game::palette::Palette;
use crate::game::profile::Stored;
use crate::game::shell::{
    AddVerbs, Awake, Clock, Do, InSight, Offers, OpenLevels, Phase, Section, Settle, Settling, Verb,
};
use crate::rules::Facing;
use crate::store::settings::Settings;

pub const ZOOM_IN: Verb = Verb::new("do-zoom-in", "Plus Equals").repeating();
pub const ZOOM_OUT: Verb = Verb::new("do-zoom-out", "Minus").repeating();
pub const ZOOM_FIT: Verb = Verb::new("do-zoom-fit", "0");
const PAN_UP: Verb = Verb::new("do-pan-up", "Shift+Up").repeating();
pub const PAN_LEFT: Verb = Verb::new("do-pan-left", "Shift+Left").repeating();
const PAN_DOWN: Verb = Verb::new("do-pan-down", "Shift+Down").repeating();
const PAN_RIGHT: Verb = Verb::new("do-pan-right", "Shift+Right").repeating();

/// What one press of a key zooms by, and pans by in points.
const ZOOM: f32 = 1.4;
const PAN: f32 = 80.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .init_resource::<Veil>()
        .add_message::<Steer>()
        .add_verbs(Section::Window, 10, &[ZOOM_IN, ZOOM_OUT, ZOOM_FIT, PAN_UP, PAN_LEFT, PAN_DOWN, PAN_RIGHT])
        .add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_systems(Update, (lift_veil.in_set(Phase::Describe), follow.in_set(Phase::Aim)))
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

/// How much of the level that has just been opened is still to fade in.
#[derive(Resource, Default)]
pub struct Veil(pub f32);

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

fn lift_veil(
    levels: OpenLevels,
    mut shown: Local<Option<Option<Entity>>>,
    mut veil: ResMut<Veil>,
    mut clock: ResMut<Clock>,
) {
    // The first screen has nothing to fade in from.
    if shown.replace(levels.screen()).is_some_and(|before| before != levels.screen()) {
        veil.0 = 1.0;
    }
    if veil.0 > 0.0 {
        veil.0 = (veil.0 - clock.tick.animated() * 6.0).max(0.0);
        clock.keep_moving();
    }
}

fn follow(
    screen: Single<(&DrawnSetup, &Actor, Option<&Spotlight>, Has<FollowsActor>, Has<CloseUp>), With<InSight>>,
    placements: Query<&Placement>,
    levels: OpenLevels,
    time: Res<Time<Real>>,
    clock: Res<Clock>,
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
    for Steer(change) in changes.read() {
        view.change(*change);
    }
    let focus = spotlight.and_then(|spotlight| spotlight.0).or(follows_actor.then_some(actor));
    let haste = 10.0 * time.delta_secs().clamp(0.001, 0.1) * clock.tick.pace;
    if view.frame(setup.board(), focus, close_up, 1.0 - (-haste).exp()) {
        awake.stay();
    }
    Ok(())
}

fn spawn(mut commands: Commands) {
    // The art and the trails have smooth edges of their own, and multisampling is slow without a GPU.
    commands.spawn((Camera2d, Msaa::Off));
}

fn aim(
    view: Res<View>,
    settings: Res<Stored<Settings>>,
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection)>,
    mut clear: ResMut<ClearColor>,
) {
    let [red, green, blue, _] = Palette::of(settings.theme).ground.to_array();
    clear.0 = Color::srgb_u8(red, green, blue);
    let (mut transform, mut projection) = camera.into_inner();
    let middle = window.physical_size().as_vec2() / view.pixels_per_point / 2.0;
    transform.translation = world(view.to_board(Pos2::new(middle.x, middle.y)), Depth::Tiles);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / view.pixels_per_cell();
    }
}
