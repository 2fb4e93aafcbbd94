//! The goal.

use bevy::prelude::*;

use super::piece::{Look, OfTheSetup, Placement};
use crate::game::board::space::Depth;
use crate::game::board::surface::DrawnSetup;
use crate::picture::Stance;
use crate::picture::art::Art;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn);
}

#[derive(Component)]
pub struct Goal;

fn spawn(on: On<Insert, DrawnSetup>, screens: Query<&DrawnSetup>, mut commands: Commands) {
    if let Ok(setup) = screens.get(on.entity)
        && let Some(goal) = setup.goal()
        && let Some(pose) = goal.poses().next()
    {
        commands.spawn((
            Goal,
            ChildOf(on.entity),
            OfTheSetup { scale: 1.0 },
            Look { art: Art::of_goal(goal), depth: Depth::Goal },
            Placement::at(Stance::of(pose)),
        ));
    }
}
