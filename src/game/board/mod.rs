//! Draws the scene: the tiles with one shader, the trails with one mesh, and the pieces as sprites.
//!
//! A unit of the world is a cell. The board's top left corner is the origin, and world `y` is up.

mod pieces;
mod textures;
mod tiles;
mod trails;
pub mod view;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
#[cfg(test)]
pub use pieces::Actor;
pub use textures::TileSet;

use super::Step;
use super::hud::theme::Palette;
use super::session::Session;
use view::View;

/// The part that needs no renderer.
pub fn core_plugin(app: &mut App) {
    app.init_resource::<View>()
        .init_resource::<textures::Sprites>()
        .add_systems(Startup, pieces::spawn)
        .add_systems(Update, (view::update, pieces::place).chain().in_set(Step::Show));
}

pub fn plugin(app: &mut App) {
    app.add_plugins((tiles::plugin, trails::plugin))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, aim_camera.after(view::update).in_set(Step::Show));
}

/// What lies over what.
#[derive(Clone, Copy)]
enum Depth {
    Tiles,
    Goal,
    Trails,
    Actor,
    Markers,
    Lights,
}

fn world(at: Pos2, depth: Depth) -> Vec3 {
    Vec3::new(at.x, -at.y, f32::from(depth as u8))
}

fn spawn_camera(mut commands: Commands) {
    // The art and the trails have smooth edges of their own, and multisampling is slow without a GPU.
    commands.spawn((Camera2d, Msaa::Off));
}

fn aim_camera(
    view: Res<View>,
    session: Res<Session>,
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection)>,
    mut clear: ResMut<ClearColor>,
) {
    let [red, green, blue, _] = Palette::of(session.cx.profile.settings.theme).ground.to_array();
    clear.0 = Color::srgb_u8(red, green, blue);
    let (mut transform, mut projection) = camera.into_inner();
    let middle = window.physical_size().as_vec2() / view.pixels_per_point / 2.0;
    transform.translation = world(view.to_board(Pos2::new(middle.x, middle.y)), Depth::Tiles);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / view.pixels_per_cell();
    }
}
