//! Animates gates and belts. A board may have millions of them, so they are not sprites: this file sets two
//! numbers, and the board's shader moves them all by those.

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

/// Slides the gates towards their current state, and rolls the belts exactly as far as the robot has ridden,
/// so that it seems to stand on them.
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
