//! Gates and belts. There may be millions, so they are tiles, and the board shader moves them all at once.

use bevy::prelude::*;

use super::piece::Actor;
use super::robot::Robot;
use crate::game::board::steps::ShownLayer;
use crate::game::board::surface::MovingParts;
use crate::game::shell::{Clock, InSight, Phase};

const SLIDE_SECONDS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, slide_and_roll.in_set(Phase::Describe));
}

/// The belts roll just as far as the robot rides, so that it seems to stand on them.
fn slide_and_roll(
    screen: Single<(&ShownLayer, &Actor, &mut MovingParts), With<InSight>>,
    robots: Query<&Robot>,
    mut clock: ResMut<Clock>,
) {
    let (layer, actor, mut parts) = screen.into_inner();
    let mut gates = parts.gates;
    clock.glide(&mut gates, layer.is_flipped, SLIDE_SECONDS);
    let moment = robots.get(actor.0).ok().and_then(|robot| robot.moment);
    parts.set_if_neq(MovingParts { gates, belts: moment.map_or(0.0, |moment| moment.ridden.fract()) });
}
