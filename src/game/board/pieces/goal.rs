//! The goal, and how many parcels it waits for.

use bevy::prelude::*;

use super::piece::{Look, OfTheSetup, Placement, SmallPieces};
use crate::game::board::marks::{Badge, Redraw, Tone};
use crate::game::board::space::{Depth, point};
use crate::game::board::steps::ShownLayer;
use crate::game::board::surface::DrawnSetup;
use crate::game::shell::Phase;
use crate::picture::Stance;
use crate::picture::art::Art;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(Update, count_parcels.in_set(Phase::Describe));
}

#[derive(Component)]
pub struct Goal;

/// A small parcel in the goal's corner, and the number beside it.
#[derive(Component, Default)]
struct AwaitedParcel;

#[derive(Component, Default)]
struct AwaitedCount;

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

fn count_parcels(
    screens: Query<
        (Entity, &DrawnSetup, &ShownLayer, &Children, Has<SmallPieces>),
        Or<(Changed<DrawnSetup>, Changed<ShownLayer>)>,
    >,
    mut goals: Query<&mut Sprite, With<Goal>>,
    mut commands: Commands,
) {
    for (screen, setup, layer, children, has_wedges) in &screens {
        let count = layer.parcels_left(setup.board()).count();
        let waiting = setup.goal().filter(|_| count > 0).map(|goal| Stance::on(goal.cell));
        let corner =
            |right: f32| waiting.map(|middle| Stance { x: middle.x + right, y: middle.y - 0.3, ..middle });
        // Among wedges there is room only for the number.
        let parcel = if has_wedges { None } else { corner(0.04) };
        let look = Look { art: Art::PARCEL, depth: Depth::Markers };
        let badge =
            |stance: Stance| Badge { at: point(stance), text: count.to_string(), tone: Tone::Attention };
        commands
            .entity(screen)
            .redraw::<AwaitedParcel, _>(parcel.map(|stance| (look, Placement { stance, size: 0.5 })))
            .redraw::<AwaitedCount, _>(corner(0.33).map(badge));
        let mut goals = goals.iter_many_mut(children);
        while let Some(mut sprite) = goals.fetch_next() {
            sprite.color.set_alpha(if count > 0 { 0.55 } else { 1.0 });
        }
    }
}
