//! The board as one quad, drawn by `board.wgsl` from a table of tiles and a table of times.

use std::sync::Arc;

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType, TextureFormat};
use bevy::shader::{Shader, ShaderRef};
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

use super::view::{self, View};
use super::{Depth, textures, world};
use crate::game::Step;
use crate::game::hud::theme::Palette;
use crate::game::scene::{CellData, Overlay, Shown};
use crate::game::session::Session;
use crate::level::Kind;
use crate::picture::tiles;
use crate::rules::Board;

const SHADER: Handle<Shader> = uuid_handle!("6f1d6a0e-52b7-4c0b-9a55-0b1726145030");

/// The frame's width, in points.
const FRAME: f32 = 6.0;

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "board.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default())
        .add_systems(Startup, spawn)
        .add_systems(Update, update.after(view::update).in_set(Step::Show));
}

/// `Dials` in the shader says what each means.
#[derive(ShaderType, Clone, Debug, Default, PartialEq)]
struct Dials {
    size: Vec2,
    pixel: f32,
    frame: f32,
    detail: f32,
    floor_gain: f32,
    overlay: u32,
    now: u32,
    seen: u32,
    plain_floor: u32,
    dirty_road: u32,
    clean_road: u32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct BoardMaterial {
    #[uniform(0)]
    dials: Dials,
    #[texture(1, dimension = "2d_array")]
    #[sampler(2)]
    tile_set: Handle<Image>,
    #[texture(3, sample_type = "u_int")]
    tiles: Handle<Image>,
    #[texture(4, sample_type = "u_int")]
    data: Handle<Image>,
}

impl Material2d for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// What the tables on the GPU were made from.
#[derive(Component, Default)]
struct Uploaded {
    board: Option<(Board, Kind)>,
    data: Option<CellData>,
}

fn spawn(
    mut commands: Commands,
    mut tile_set: ResMut<textures::TileSet>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let blank = images.add(textures::table((1, 1), TextureFormat::R8Uint, vec![0]));
    let material = BoardMaterial {
        dials: default(),
        tile_set: images.add(tile_set.finish()),
        tiles: blank.clone(),
        data: blank,
    };
    let quad = Mesh2d(meshes.add(Rectangle::from_length(1.0)));
    commands.spawn((Uploaded::default(), quad, MeshMaterial2d(materials.add(material)), Visibility::Hidden));
}

fn update(
    shown: Res<Shown>,
    view: Res<View>,
    session: Res<Session>,
    quad: Single<(&mut Uploaded, &mut Transform, &mut Visibility, &MeshMaterial2d<BoardMaterial>)>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let (mut uploaded, mut transform, mut visibility, handle) = quad.into_inner();
    visibility.set_if_neq(if shown.0.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let (Some(scene), Some(old)) = (&shown.0, materials.get(handle)) else { return };
    let (board, kind, mut new) = (scene.setup.board(), scene.setup.kind(), old.clone());
    let cells = (board.cols(), board.rows());

    if !uploaded.board.as_ref().is_some_and(|old| old.0.is_clone_of(board) && old.1 == kind) {
        let numbers = board.cells().map(|cell| tiles::tile(board, kind, cell)).collect();
        new.tiles = images.add(textures::table(cells, TextureFormat::R8Uint, numbers));
        uploaded.board = Some((board.clone(), kind));
    }
    let (overlay, data, now, seen) = match &scene.overlay {
        Overlay::None => (0, None, 0, 0),
        Overlay::Marks(data) => (1, Some(data), 0, 0),
        Overlay::Cleaning { data, step, is_over } => (2, Some(data), *step, u32::from(*is_over)),
        Overlay::Heat { data, step, is_over } => (3, Some(data), *step, u32::from(*is_over)),
        Overlay::Search { data, expanded, seen, .. } => (4, Some(data), *expanded, *seen),
    };
    if let Some(data) =
        data.filter(|data| !uploaded.data.as_ref().is_some_and(|old| Arc::ptr_eq(&old.0, &data.0)))
    {
        let bytes: Vec<[u8; 4]> = data.0.as_flattened().iter().map(|number| number.to_le_bytes()).collect();
        new.data = images.add(textures::table(cells, TextureFormat::Rgba32Uint, bytes.into_flattened()));
        uploaded.data = Some(data.clone());
    }

    let (size, frame) = (Vec2::new(cells.0 as f32, cells.1 as f32), FRAME / view.scale);
    new.dials = Dials {
        size,
        pixel: 1.0 / view.pixels_per_cell(),
        frame,
        detail: ((textures::SIDE as f32 / view.pixels_per_cell()).log2() - 0.5).max(0.0),
        floor_gain: Palette::of(session.cx.profile.settings.theme).floor_gain,
        overlay,
        now,
        seen,
        plain_floor: tiles::PLAIN_FLOOR.into(),
        dirty_road: tiles::DIRTY_ROAD.into(),
        clean_road: tiles::CLEAN_ROAD.into(),
    };
    // The quad is only what is in sight, so that nothing is shaded under the panels.
    let quad = view.visible().expand(frame);
    let scale = Vec3::new(quad.width(), quad.height(), 1.0);
    transform.set_if_neq(Transform::from_translation(world(quad.center(), Depth::Tiles)).with_scale(scale));
    if (&new.dials, &new.tiles, &new.data) != (&old.dials, &old.tiles, &old.data) {
        materials.insert(handle, new).ok();
    }
}
