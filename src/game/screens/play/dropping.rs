//! The animation in which a new command drops onto the tape, which is the row of commands given so far.

use bevy::prelude::*;

use super::steering::Play;
use crate::game::board::{How, Moved};
use crate::game::shell::{Clock, Phase};

/// How long the drop takes.
const SECONDS: f32 = 0.28;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, Dropping>().add_systems(Update, fall.in_set(Phase::Describe));
}

/// The state of the animation on a play screen.
#[derive(Component, Default)]
pub struct Dropping(pub f32);

/// Starts the drop when a command is given or redone, cancels it on any other move, and advances it each
/// frame.
fn fall(mut moves: MessageReader<Moved>, mut tapes: Query<&mut Dropping>, mut clock: ResMut<Clock>) {
    for moved in moves.read() {
        if let Ok(mut dropping) = tapes.get_mut(moved.screen) {
            dropping.0 = if matches!(moved.how, How::Steered(_) | How::Redone(_)) { 1.0 } else { 0.0 };
        }
    }
    for mut dropping in &mut tapes {
        if dropping.0 > 0.0 {
            dropping.0 = (dropping.0 - clock.tick.animated() / SECONDS).max(0.0);
            clock.keep_moving();
        }
    }
}
