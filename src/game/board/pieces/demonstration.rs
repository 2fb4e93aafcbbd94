//! A faint robot that acts out one move a few times over, to show what a machine does. It changes nothing in the run.

use bevy::prelude::*;

use super::piece::{Actor, Look, Placement};
use super::robot::Robot;
use crate::game::board::marks::Redraw;
use crate::game::board::space::DrawOrder;
use crate::game::board::steps::ShownLayer;
use crate::game::shell::{Clock, InSight, Phase};
use crate::picture::art::Art;
use crate::picture::{Movement, PARCEL_ABOARD};
use crate::rules::Layer;

/// How many times as long as a real move the demonstration takes.
const SLOWNESS: f32 = 2.2;
/// How long the robot stands still before the move, and again after it.
const PAUSE_SECONDS: f32 = 0.8;
/// After this many times the robot stays where the move ends, so that the window can sleep.
const REPEATS: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Phase::Describe)).add_observer(put_gates_back);
}

#[derive(Component)]
pub struct Demonstration {
    movement: Movement,
    seconds: f32,
}

/// Marks the parcel that the faint robot has picked up.
#[derive(Component, Default)]
struct DemonstratedParcel;

impl Demonstration {
    pub fn piece(movement: Movement) -> impl Bundle {
        let placement = Placement { stance: movement.at(0.0).stance, size: 0.92 };
        (Self { movement, seconds: 0.0 }, Look { art: Art::ROBOT, order: DrawOrder::Ghosts }, placement)
    }
}

fn play(
    screen: Single<(Entity, &mut ShownLayer), With<InSight>>,
    demonstration: Single<(&mut Demonstration, &mut Placement, &mut Sprite)>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let (screen, mut layer) = screen.into_inner();
    let (mut demonstration, mut placement, mut sprite) = demonstration.into_inner();
    let moving = demonstration.movement.seconds() * SLOWNESS;
    let round = moving + 2.0 * PAUSE_SECONDS;
    if demonstration.seconds >= REPEATS * round {
        return;
    }
    demonstration.seconds = (demonstration.seconds + clock.tick.animated()).min(REPEATS * round);
    clock.keep_moving();

    let is_over = demonstration.seconds >= REPEATS * round;
    let into_round = if is_over { round } else { demonstration.seconds % round };
    let frame = demonstration.movement.at(((into_round - PAUSE_SECONDS) / moving).clamp(0.0, 1.0));
    let before = demonstration.movement.at(0.0).layer;
    placement.stance = frame.stance;
    sprite.color.set_alpha(0.45 * (4.0 * into_round).min(1.0));
    // The real gates move, since nothing else would show what a switch does. They end as they began.
    let is_flipped = if is_over { before.is_flipped } else { frame.layer.is_flipped };
    layer.set_if_neq(ShownLayer(Layer { is_flipped, ..layer.0 }));

    let has_a_parcel = Layer { is_flipped: before.is_flipped, ..frame.layer } != before;
    let look = Look { art: Art::PARCEL, order: DrawOrder::Cargo };
    let parcel = Placement { stance: frame.stance.parcel_slot(0.92, 0, 1), size: PARCEL_ABOARD };
    commands.entity(screen).redraw::<DemonstratedParcel, _>(has_a_parcel.then_some((look, parcel)));
}

/// Clears up after a demonstration that is removed, perhaps while it has the gates flipped.
fn put_gates_back(
    on: On<Remove, Demonstration>,
    parents: Query<&ChildOf>,
    mut screens: Query<(&Actor, &mut ShownLayer)>,
    robots: Query<&Robot>,
    mut commands: Commands,
) {
    let Ok(screen) = parents.get(on.entity).map(ChildOf::parent) else { return };
    if let Ok((actor, mut layer)) = screens.get_mut(screen)
        && let Some(frame) = robots.get(actor.0).ok().and_then(|robot| robot.moment)
    {
        layer.set_if_neq(ShownLayer(frame.layer));
        commands.entity(screen).redraw::<DemonstratedParcel, ()>(None);
    }
}
