//! What all pieces share: a [`Placement`] and a [`Look`], and the systems that turn those into a sprite and a
//! transform.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::game::board::opening::OpeningAnimation;
use crate::game::board::space::{DrawOrder, point, world};
use crate::game::board::surface::DrawnSetup;
use crate::game::board::textures::{Sprites, side_for};
use crate::game::board::view::View;
use crate::game::shell::Phase;
use crate::picture::Stance;
use crate::picture::art::Art;

/// The smallest width of a piece, in points, so that it can be found on a large board.
pub const SMALLEST: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sprites>()
        .add_systems(
            Update,
            (scale_with_the_view.in_set(Sizing), (update_images, update_transforms).after(Sizing))
                .in_set(Phase::Draw),
        )
        .add_observer(despawn_setup_pieces);
}

/// The systems that set each piece's size and position for the frame. They run after the camera has moved.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sizing;

/// Where a piece is drawn, and its width in cells.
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

/// The art that a piece is drawn with, and what it is drawn on top of.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite::sized(Vec2::ONE))]
pub struct Look {
    pub art: Art,
    pub order: DrawOrder,
}

/// Marks a piece that is spawned for its screen's [`DrawnSetup`], and despawned when that is replaced.
#[derive(Component)]
pub struct SetupPiece {
    /// The piece's size, relative to the usual size of a piece.
    pub scale: f32,
}

/// A component of a screen that holds the entity of its robot or car.
#[derive(Component)]
pub struct Actor(pub Entity);

/// Marks a screen whose pieces are drawn small, so that they do not hide the arrows and numbers of the search
/// view.
#[derive(Component, Default)]
pub struct SmallPieces;

fn despawn_setup_pieces(
    on: On<Discard, DrawnSetup>,
    screens: Query<&Children>,
    pieces: Query<Entity, With<SetupPiece>>,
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
    mut pieces: Query<(&SetupPiece, &ChildOf, &mut Placement)>,
) {
    for (piece, child_of, mut placement) in &mut pieces {
        let usual = if screens.contains(child_of.parent()) { 0.36 } else { 0.92 };
        let size = f32::max(usual, SMALLEST / view.scale) * piece.scale;
        placement.set_if_neq(Placement { size, ..*placement });
    }
}

fn update_images(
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

fn update_transforms(opening: Res<OpeningAnimation>, mut pieces: Query<(&Look, &Placement, &mut Transform)>) {
    for (look, placement, mut transform) in &mut pieces {
        let size = placement.size * opening.piece_scale();
        transform.set_if_neq(Transform {
            translation: world(point(placement.stance), look.order),
            rotation: Quat::from_rotation_z(-placement.stance.quarters * FRAC_PI_2),
            scale: Vec3::new(size, size, 1.0),
        });
    }
}
