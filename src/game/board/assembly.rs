//! A level assembles as it opens: the slab, then the cells in a wave, then the pieces.

use bevy::prelude::*;

use crate::game::shell::{Clock, OpenLevels, Phase};

const SECONDS: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.insert_resource(Assembly { part: 1.0 }).add_systems(Update, assemble.in_set(Phase::Describe));
}

#[derive(Resource)]
pub struct Assembly {
    part: f32,
}

impl Assembly {
    /// From 0, in the frame in which the level opens, to 1.
    pub fn part(&self) -> f32 {
        self.part
    }

    /// The size of the pieces, which pop up a little too far before they settle.
    pub fn pieces(&self) -> f32 {
        let left = 1.0 - ((self.part - 0.6) / 0.4).clamp(0.0, 1.0);
        1.0 - 3.0 * left.powi(3) + 2.0 * left.powi(2)
    }
}

fn assemble(
    levels: OpenLevels,
    mut shown: Local<Option<Option<Entity>>>,
    mut assembly: ResMut<Assembly>,
    mut clock: ResMut<Clock>,
) {
    // The editor and its play-test go on with the board that they came from.
    let first = levels.iter().last().map(|(screen, _)| screen);
    // A window that opens on a level shows it at once.
    if shown.replace(first).is_some_and(|before| before != first)
        && first.is_some()
        && clock.tick.is_animated()
    {
        assembly.part = 0.0;
        clock.keep_moving();
    } else if assembly.part < 1.0 {
        assembly.part = (assembly.part + clock.tick.animated() / SECONDS).min(1.0);
        clock.keep_moving();
    }
}
