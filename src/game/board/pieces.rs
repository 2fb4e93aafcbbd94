//! The robot or the car, the goal and the markers: a fixed few entities, whatever the board's size.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::textures::Sprites;
use super::view::View;
use super::{Depth, world};
use crate::game::scene::{Overlay, Scene, Shown, point};
use crate::level::Kind;
use crate::picture::Stance;
use crate::picture::art::Art;
use crate::rules::Command;

/// The fewest points across for the actor and the goal, so that they can be found on a large board.
const SMALLEST: f32 = 18.0;

/// The robot or the car.
#[derive(Component)]
pub struct Actor;

#[derive(Component, Clone, Copy)]
pub enum Part {
    Actor,
    ReversingLights,
    Goal,
    Marker(usize),
}

pub fn spawn(mut commands: Commands) {
    let hidden = |part: Part| (part, Sprite::sized(Vec2::ONE), Visibility::Hidden);
    commands.spawn((Actor, hidden(Part::Actor)));
    let markers = (0..Command::ALL.len()).map(Part::Marker);
    commands.spawn_batch([Part::ReversingLights, Part::Goal].into_iter().chain(markers).map(hidden));
}

pub fn place(
    shown: Res<Shown>,
    view: Res<View>,
    mut sprites: ResMut<Sprites>,
    mut images: ResMut<Assets<Image>>,
    mut parts: Query<(&Part, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (&part, mut sprite, mut transform, mut visibility) in &mut parts {
        let look = shown.0.as_ref().and_then(|scene| look(part, scene, &view));
        visibility.set_if_neq(if look.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some((art, stance, size, depth)) = look else { continue };
        sprite.reborrow().map_unchanged(|sprite| &mut sprite.image).set_if_neq(sprites.get(art, &mut images));
        transform.set_if_neq(Transform {
            translation: world(point(stance), depth),
            rotation: Quat::from_rotation_z(-stance.quarters * FRAC_PI_2),
            scale: Vec3::new(size, size, 1.0),
        });
    }
}

fn look(part: Part, scene: &Scene, view: &View) -> Option<(Art, Stance, f32, Depth)> {
    // In the search view the pieces keep to the middle of their cells, clear of the numbers.
    let usual = if matches!(scene.overlay, Overlay::Search { .. }) { 0.36 } else { 0.92 };
    let size = f32::max(usual, SMALLEST / view.scale);
    match part {
        Part::Actor => {
            let art = if scene.setup.kind() == Kind::Puzzle { Art::ROBOT } else { Art::CAR };
            Some((art, scene.actor, size * 0.95, Depth::Actor))
        }
        Part::ReversingLights => {
            let (sin, cos) = (scene.actor.quarters * FRAC_PI_2).sin_cos();
            let behind = Stance {
                x: scene.actor.x - 0.75 * size * sin,
                y: scene.actor.y + 0.75 * size * cos,
                ..scene.actor
            };
            scene.reversing.then_some((Art::REVERSING, behind, size, Depth::Lights))
        }
        Part::Goal => {
            let goal = scene.setup.goal()?;
            Some((Art::of_goal(goal), Stance::of(goal.poses().next()?), size, Depth::Goal))
        }
        Part::Marker(index) => {
            let marker = scene.markers.get(index).filter(|_| view.scale >= SMALLEST)?;
            Some((
                marker.art,
                marker.stance,
                marker.size.max((SMALLEST / view.scale).min(0.6)),
                Depth::Markers,
            ))
        }
    }
}
