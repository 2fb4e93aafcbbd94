//! The confetti that is thrown from the goal when a run earns three stars.

use bevy::prelude::*;

use crate::game::shell::{Clock, Phase};
use crate::rules::{Cell, Stars};

const SECONDS: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.add_message::<Arrived>().add_systems(Update, (throw, fly).chain().in_set(Phase::Describe));
}

/// Sent when the animation of a screen's robot reaches the goal and wins.
#[derive(Message)]
pub struct Arrived {
    pub screen: Entity,
    pub goal: Cell,
    pub stars: Stars,
}

#[derive(Component)]
pub struct Confetti {
    pub from: Cell,
    /// The progress of the confetti's flight, from 0 to 1.
    pub part: f32,
}

fn throw(mut arrivals: MessageReader<Arrived>, clock: Res<Clock>, mut commands: Commands) {
    for arrived in arrivals.read() {
        if arrived.stars == Stars::ALL
            && clock.tick.is_animated()
            && let Ok(mut screen) = commands.get_entity(arrived.screen)
        {
            screen.with_child(Confetti { from: arrived.goal, part: 0.0 });
        }
    }
}

fn fly(mut confetti: Query<(Entity, &mut Confetti)>, mut clock: ResMut<Clock>, mut commands: Commands) {
    for (entity, mut confetti) in &mut confetti {
        confetti.part += clock.tick.animated() / SECONDS;
        clock.keep_moving();
        if confetti.part >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
