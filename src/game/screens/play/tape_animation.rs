//! The animation in which a new command drops onto the tape, which is the row of commands given so far.

use bevy::prelude::*;

use super::steering::Play;
use crate::game::board::{How, Moved};
use crate::game::shell::{Clock, Phase};

/// How long the drop takes.
const SECONDS: f32 = 0.28;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, TapeDrop>().add_systems(Update, animate.in_set(Phase::Describe));
}

/// The state of the animation on a play screen.
#[derive(Component, Default)]
pub struct TapeDrop {
    /// How far the last command has still to drop, from 1 at the start to 0 when it has landed.
    pub remaining: f32,
}

/// Starts the drop when a command is given or redone, cancels it on any other move, and advances it each
/// frame.
fn animate(mut moves: MessageReader<Moved>, mut screens: Query<&mut TapeDrop>, mut clock: ResMut<Clock>) {
    for moved in moves.read() {
        if let Ok(mut tape_drop) = screens.get_mut(moved.screen) {
            tape_drop.remaining =
                if matches!(moved.how, How::Steered(_) | How::Redone(_)) { 1.0 } else { 0.0 };
        }
    }
    for mut tape_drop in &mut screens {
        if tape_drop.remaining > 0.0 {
            tape_drop.remaining = (tape_drop.remaining - clock.tick.animated() / SECONDS).max(0.0);
            clock.keep_moving();
        }
    }
}
