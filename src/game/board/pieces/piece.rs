//! What every piece has: a place and a look, from which its sprite follows.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::game::board::assembly::Assembly;
use crate::game::board::space::{Depth, point, world};
use crate::game::board::surface::DrawnSetup;
use crate::game::board::textures::{Sprites, side_for};
use crate::game::board::view::View;
use crate::game::shell::Phase;
use crate::picture::Stance;
use crate::picture::art::Art;

/// The fewest points across for a piece, so that it can be found on a large board.
pub const SMALLEST: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sprites>()
        .add_systems(
            Update,
            (scale_with_the_view.in_set(Sizing), (dress, place).after(Sizing)).in_set(Phase::Draw),
        )
        .add_observer(clear_the_board);
}

/// The systems that settle each piece's size and place, once the camera has moved.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sizing;

/// Where a piece is drawn, and how many cells across.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Placement {
    pub stance: Stance,
    pub size: f32,
}

impl Placement {
    pub fn at(stance: Stance) -> Self {
        Self { stance, size: 1.0 }
    }
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite::sized(Vec2::ONE))]
pub struct Look {
    pub art: Art,
    pub depth: Depth,
}

/// A piece that comes with its screen's [`DrawnSetup`], and goes when that is replaced.
#[derive(Component)]
pub struct OfTheSetup {
    /// Its size, as a part of the usual one.
    pub scale: f32,
}

/// A screen's robot or car.
#[derive(Component)]
pub struct Actor(pub Entity);

/// A screen whose pieces keep to the middle of their cells, clear of numbers.
#[derive(Component, Default)]
pub struct SmallPieces;

fn clear_the_board(
    on: On<Discard, DrawnSetup>,
    screens: Query<&Children>,
    pieces: Query<Entity, With<OfTheSetup>>,
    mut commands: Commands,
) {
    let Ok(children) = screens.get(on.entity) else { return };
    for piece in pieces.iter_many(children) {
        commands.entity(piece).try_despawn();
    }
}

pub fn scale_with_the_view(
    view: Res<View>,
    screens: Query<(), With<SmallPieces>>,
    mut pieces: Query<(&OfTheSetup, &ChildOf, &mut Placement)>,
) {
    for (piece, child_of, mut placement) in &mut pieces {
        let usual = if screens.contains(child_of.parent()) { 0.36 } else { 0.92 };
        let size = f32::max(usual, SMALLEST / view.scale) * piece.scale;
        placement.set_if_neq(Placement { size, ..*placement });
    }
}

fn dress(
    view: Res<View>,
    mut pieces: Query<(&Look, &mut Sprite)>,
    mut sprites: ResMut<Sprites>,
    mut images: ResMut<Assets<Image>>,
) {
    let side = side_for(view.pixels_per_cell());
    for (look, sprite) in &mut pieces {
        sprite.map_unchanged(|sprite| &mut sprite.image).set_if_neq(sprites.get(look.art, side, &mut images));
    }
}

fn place(assembly: Res<Assembly>, mut pieces: Query<(&Look, &Placement, &mut Transform)>) {
    for (look, placement, mut transform) in &mut pieces {
        let size = placement.size * assembly.pieces();
        transform.set_if_neq(Transform {
            translation: world(point(placement.stance), look.depth),
            rotation: Quat::from_rotation_z(-placement.stance.quarters * FRAC_PI_2),
            scale: Vec3::new(size, size, 1.0),
        });
    }
}
