//! Belts and fans run while the player is active, and wind down so that the window can sleep.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::game::shell::{Clock, Phase};

/// Seconds since the last action: at full speed until the first, and at rest from the second.
const WINDS_DOWN: [f32; 2] = [2.0, 4.0];
/// At full speed, in cells and in turns a second.
const BELT_SPEED: f32 = 0.3;
const FAN_SPEED: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Machinery>().add_systems(Update, run.in_set(Phase::Describe));
}

#[derive(Resource, Default)]
pub struct Machinery {
    /// The part of a cell by which the belts have rolled, and the angle of the fans.
    pub belts: f32,
    pub fans: f32,
    /// From 0 to 1.
    power: f32,
}

impl Machinery {
    pub fn is_running(&self) -> bool {
        self.power > 0.0
    }
}

/// It keeps its own time. The clock's moves only while something is under way, which also holds back storing.
fn run(time: Res<Time<Real>>, clock: Res<Clock>, mut machinery: ResMut<Machinery>) {
    let seconds = time.delta_secs().min(0.1) * machinery.power;
    machinery.belts = (machinery.belts + BELT_SPEED * seconds).fract();
    machinery.fans = (machinery.fans + FAN_SPEED * TAU * seconds) % TAU;
    let [from, to] = WINDS_DOWN;
    let power = ((to - clock.idle_seconds()) / (to - from)).clamp(0.0, 1.0);
    machinery.power = if clock.tick.is_animated() { power } else { 0.0 };
}
