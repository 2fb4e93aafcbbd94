//! The animation with which a level opens: first the slab fades in, then the cells grow in a wave, and last
//! the pieces pop up.

use bevy::prelude::*;

use crate::game::shell::{Clock, OpenLevels, Phase};

const SECONDS: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.insert_resource(OpeningAnimation { progress: 1.0 })
        .add_systems(Update, advance.in_set(Phase::Describe));
}

#[derive(Resource)]
pub struct OpeningAnimation {
    progress: f32,
}

impl OpeningAnimation {
    /// How much of the animation is over: 0 in the frame in which a level opens, and 1 once it has ended.
    pub fn progress(&self) -> f32 {
        self.progress
    }

    /// The factor by which to scale the pieces. It rises from 0, overshoots 1 a little, and settles at 1.
    pub fn piece_scale(&self) -> f32 {
        let left = 1.0 - ((self.progress - 0.6) / 0.4).clamp(0.0, 1.0);
        1.0 - 3.0 * left.powi(3) + 2.0 * left.powi(2)
    }
}

fn advance(
    levels: OpenLevels,
    mut shown: Local<Option<Option<Entity>>>,
    mut opening: ResMut<OpeningAnimation>,
    mut clock: ResMut<Clock>,
) {
    // Only a change of the lowest level on the stack starts the animation. The editor and its play-test open
    // on top of a level and show the same board, so they do not.
    let first = levels.iter().last().map(|(screen, _)| screen);
    // `shown` is `None` in the first frame, so a window that starts on a level shows it with no animation.
    if shown.replace(first).is_some_and(|before| before != first)
        && first.is_some()
        && clock.tick.is_animated()
    {
        opening.progress = 0.0;
        clock.keep_moving();
    } else if opening.progress < 1.0 {
        opening.progress = (opening.progress + clock.tick.animated() / SECONDS).min(1.0);
        clock.keep_moving();
    }
}
