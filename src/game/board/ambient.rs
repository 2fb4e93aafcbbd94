//! The idle motion of belts and fans. They run while the player is active, and then slow to a stop so that
//! the window can sleep.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::game::shell::{Clock, Phase};

/// The seconds after the last action at which belts and fans begin to slow down, and at which they have
/// stopped.
const WINDS_DOWN: [f32; 2] = [2.0, 4.0];
/// The full speeds: of a belt in cells a second, and of a fan in revolutions a second.
const BELT_SPEED: f32 = 0.3;
const FAN_SPEED: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<AmbientMotion>().add_systems(Update, run.in_set(Phase::Describe));
}

#[derive(Resource, Default)]
pub struct AmbientMotion {
    /// How far the belts have rolled, as a fraction of a cell.
    pub belts: f32,
    /// The angle of the fans, in radians.
    pub fans: f32,
    /// The current speed, from 0 when stopped to 1 at full speed.
    power: f32,
}

impl AmbientMotion {
    pub fn is_running(&self) -> bool {
        self.power > 0.0
    }
}

/// Advances the belts and fans. This uses real time, since [`Clock`] advances only while an animation is
/// under way, and to count as one would also delay saving.
fn run(time: Res<Time<Real>>, clock: Res<Clock>, mut ambient: ResMut<AmbientMotion>) {
    let seconds = time.delta_secs().min(0.1) * ambient.power;
    ambient.belts = (ambient.belts + BELT_SPEED * seconds).fract();
    ambient.fans = (ambient.fans + FAN_SPEED * TAU * seconds) % TAU;
    let [from, to] = WINDS_DOWN;
    let power = ((to - clock.idle_seconds()) / (to - from)).clamp(0.0, 1.0);
    ambient.power = if clock.tick.is_animated() { power } else { 0.0 };
}
