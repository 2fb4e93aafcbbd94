//! Draws all the tiles of the board as one quad. The shader, `board.wgsl`, reads two textures that have a
//! texel for each cell: one holds the number of the cell's picture, and the other holds the overlay's data.

use std::any::Any;
use std::sync::{Arc, Weak};

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::{ShaderDefVal, ShaderRef};
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::ambient::AmbientMotion;
use super::opening::OpeningAnimation;
use super::space::{DrawOrder, world};
use super::surface::{DrawnSetup, MovingParts, Overlay};
use super::upload::{Table, Upload};
use super::view::View;
use super::{shaders, textures};
use crate::assets;
use crate::game::palette::Colours;
use crate::game::shell::{Awake, InSight, Phase};
use crate::level::Kind;
use crate::picture::{Rgb, Scenery, Slab, ease, tiles};
use crate::rules::{Board, Cell, Layer, Tile};

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default())
        .add_systems(Startup, spawn)
        .add_systems(Update, update.in_set(Phase::Draw));
}

/// The shader's uniforms. The struct of the same name in `board.wgsl` documents the fields, and must match
/// this one.
#[derive(ShaderType, Clone, Debug, Default, PartialEq)]
struct BoardUniforms {
    size: Vec2,
    pixel: f32,
    rim: f32,
    depth: f32,
    radius: f32,
    detail: f32,
    now: u32,
    seen: u32,
    clean_road: u32,
    first_machine: u32,
    first_prop: u32,
    first_corner: u32,
    gates: f32,
    belts: f32,
    opening_progress: f32,
    fans: Vec2,
    shut_gate: u32,
    open_gate: u32,
    bends: Vec2,
    first_bend: u32,
    slab: Vec4,
    side: Vec4,
    floor: Vec4,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
#[bind_group_data(PipelineKey)]
struct BoardMaterial {
    overlay: u32,
    #[uniform(0)]
    uniforms: BoardUniforms,
    #[texture(1, dimension = "2d_array")]
    #[sampler(2)]
    tile_set: Handle<Image>,
    #[texture(3, sample_type = "u_int")]
    tiles: Handle<Image>,
    #[texture(4, sample_type = "u_int")]
    data: Handle<Image>,
}

/// Selects the render pipeline. The shader is compiled separately for each kind of overlay.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PipelineKey {
    overlay: u32,
}

impl From<&BoardMaterial> for PipelineKey {
    fn from(material: &BoardMaterial) -> Self {
        Self { overlay: material.overlay }
    }
}

impl Material2d for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        shaders::BOARD.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(fragment) = &mut pipeline.fragment {
            fragment.shader_defs.push(ShaderDefVal::UInt("OVERLAY".into(), key.bind_group_data.overlay));
        }
        Ok(())
    }
}

/// A record of what the textures on the GPU were made from, so that each is rebuilt only when its source
/// changes.
#[derive(Component, Default)]
struct Uploaded {
    board: Option<(Board, Kind)>,
    /// The number of each cell's picture, as given by `picture::tiles`.
    numbers: Vec<u8>,
    has_belts_or_fans: bool,
    /// The scenery in which the tiles' pictures were drawn, and the size of each in pixels.
    tile_set: Option<(Scenery, u32)>,
    /// The revision of the art that the tile set was drawn from.
    art_revision: u32,
    /// The data from which the overlay's texture was made. The reference is weak, since the data can be very
    /// large and only its identity is needed.
    data: Option<Weak<dyn Any + Send + Sync>>,
    layer: Layer,
}

impl Uploaded {
    /// Brings `numbers` up to date with `board`. Only the rows that differ from the last board are
    /// recomputed, which keeps painting in the editor fast on a large board. The rows next to those are too, since
    /// a belt bends to meet its neighbours.
    fn update_tile_numbers(&mut self, board: &Board, kind: Kind) {
        let (rows, cols) = (board.rows(), board.cols());
        let old = self.board.take().filter(|(old, was)| (old.rows(), old.cols(), *was) == (rows, cols, kind));
        let has_changed = |y: usize| {
            let row = y.saturating_sub(1) * cols..(y + 2).min(rows) * cols;
            old.as_ref().is_none_or(|(old, _)| old.tiles()[row.clone()] != board.tiles()[row])
        };
        self.numbers.resize(board.area(), 0);
        for (y, row) in self.numbers.chunks_mut(cols).enumerate() {
            if has_changed(y) {
                for (x, number) in row.iter_mut().enumerate() {
                    *number = tiles::number_of_cell(board, kind, Cell::at(x, y));
                }
            }
        }
        self.has_belts_or_fans =
            board.machine_summary().has_belts || self.numbers.contains(&tiles::FIRST_PROP);
        self.board = Some((board.clone(), kind));
    }

    /// Redraws the tiles' pictures if the scenery has changed, or if they are too small for the zoom. Returns
    /// their size in pixels, and the new texture if there is one.
    fn update_tile_set(&mut self, scenery: Scenery, pixels_per_cell: f32) -> (u32, Option<Image>) {
        let wanted = textures::side_for(pixels_per_cell);
        match self.tile_set {
            Some((drawn, side))
                if drawn == scenery && side >= wanted && self.art_revision == assets::revision() =>
            {
                (side, None)
            }
            Some(_) | None => {
                self.tile_set = Some((scenery, wanted));
                self.art_revision = assets::revision();
                (wanted, Some(textures::tile_set(&scenery, wanted)))
            }
        }
    }

    /// Records that the overlay shows `layer` of `source`. Returns true if that is a change, in which case
    /// the overlay's texture must be uploaded again.
    fn set_overlay_source<T: Any + Send + Sync>(&mut self, source: &Arc<T>, layer: Layer) -> bool {
        let source: Weak<dyn Any + Send + Sync> = Arc::<T>::downgrade(source);
        let is_same_source = self.data.replace(source.clone()).is_some_and(|old| old.ptr_eq(&source));
        let is_same_layer = std::mem::replace(&mut self.layer, layer) == layer;
        !(is_same_source && is_same_layer)
    }
}

fn blank() -> Image {
    textures::table((1, 1), vec![0])
}

fn opaque(Rgb([red, green, blue]): Rgb) -> Vec4 {
    Srgba::rgb_u8(red, green, blue).to_vec4()
}

fn spawn(
    mut commands: Commands,
    colours: Res<Colours>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let blank = images.add(blank());
    let material = BoardMaterial {
        overlay: 0,
        uniforms: default(),
        tile_set: images.add(textures::tile_set(&colours.scenery, 1)),
        tiles: blank.clone(),
        data: blank,
    };
    let quad = Mesh2d(meshes.add(Rectangle::from_length(1.0)));
    commands.spawn((Uploaded::default(), quad, MeshMaterial2d(materials.add(material)), Visibility::Hidden));
}

fn update(
    screen: Option<Single<(&DrawnSetup, &Overlay, &MovingParts), With<InSight>>>,
    view: Res<View>,
    colours: Res<Colours>,
    ambient: Res<AmbientMotion>,
    opening: Res<OpeningAnimation>,
    mut awake: ResMut<Awake>,
    quad: Single<(&mut Uploaded, &mut Transform, &mut Visibility, &MeshMaterial2d<BoardMaterial>)>,
    mut upload: ResMut<Upload>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let (mut uploaded, mut transform, mut visibility, handle) = quad.into_inner();
    visibility.set_if_neq(if screen.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let (Some(screen), Some(old)) = (screen, materials.get(handle)) else { return };
    let (setup, shown, parts) = *screen;
    let (board, kind) = (setup.board(), setup.kind());
    let mut new = old.clone();
    let cells = (board.cols(), board.rows());

    if !uploaded.board.as_ref().is_some_and(|(old, was)| old.is_clone_of(board) && *was == kind) {
        uploaded.update_tile_numbers(board, kind);
        new.tiles = images.add(textures::table(cells, uploaded.numbers.clone()));
    }
    let (side, tile_set) = uploaded.update_tile_set(colours.scenery, view.pixels_per_cell());
    if let Some(tile_set) = tile_set {
        new.tile_set = images.add(tile_set);
    }
    if ambient.is_running() && uploaded.has_belts_or_fans {
        awake.stay();
    }
    // The first number must match the constants for `OVERLAY` in the shader.
    let (overlay, now, seen) = match shown {
        Overlay::None => (0, 0, 0),
        Overlay::Marks(_) | Overlay::Hatched(_) => (1, 0, 0),
        Overlay::Cleaning { step, is_over, .. } => (2, *step, u32::from(*is_over)),
        Overlay::Heat { step, is_over, .. } => (3, *step, u32::from(*is_over)),
        Overlay::Search { expanded, seen, .. } => (4, *expanded, *seen),
    };
    new.overlay = overlay;
    let table = match shown {
        Overlay::None => None,
        Overlay::Marks(data) | Overlay::Cleaning { data, .. } | Overlay::Heat { data, .. } => {
            uploaded.set_overlay_source(&data.0, Layer::default()).then(|| Table::Cells(data.clone()))
        }
        Overlay::Hatched(cells) => {
            uploaded.set_overlay_source(cells, Layer::default()).then(|| Table::Hatched(cells.clone()))
        }
        Overlay::Search { search, layer, .. } => {
            uploaded.set_overlay_source(search, *layer).then(|| Table::Arrows(search.clone(), *layer))
        }
    };
    if let Some(table) = table {
        new.data = upload.begin(table, board, &mut images);
    } else if matches!(shown, Overlay::None) && uploaded.data.take().is_some() {
        // Free the last overlay's texture, so that the GPU does not hold two of them when the next is
        // uploaded.
        new.data = images.add(blank());
    }

    let size = Vec2::new(board.cols() as f32, board.rows() as f32);
    let slab = Slab::under(view.scale);
    new.uniforms = BoardUniforms {
        size,
        pixel: 1.0 / view.pixels_per_cell(),
        rim: slab.rim / view.scale,
        depth: slab.depth / view.scale,
        radius: slab.radius() / view.scale,
        detail: (side as f32 / view.pixels_per_cell()).log2().floor().max(0.0),
        now,
        seen,
        clean_road: tiles::CLEAN_ROAD.into(),
        first_machine: tiles::FIRST_MACHINE.into(),
        first_prop: tiles::FIRST_PROP.into(),
        first_corner: tiles::FIRST_CORNER.into(),
        gates: ease(parts.gates.unwrap_or(0.0)),
        belts: parts.belts + ambient.belts,
        opening_progress: opening.progress(),
        fans: Vec2::from_angle(ambient.fans),
        shut_gate: tiles::number_of_machine(Tile::GateShut).into(),
        open_gate: tiles::number_of_machine(Tile::GateOpen).into(),
        bends: Vec2::from_angle((parts.belts + ambient.belts).fract() * std::f32::consts::FRAC_PI_2),
        first_bend: tiles::FIRST_BEND.into(),
        slab: opaque(colours.scenery.slab),
        side: opaque(colours.scenery.side),
        floor: opaque(colours.scenery.floors[0]),
    };
    // The quad covers only the visible part of the board, with the slab and its shadow, so that no time is
    // spent on pixels under the panels.
    let mut quad = view.visible().expand(new.uniforms.rim + new.uniforms.depth);
    quad.max.y += new.uniforms.depth;
    let scale = Vec3::new(quad.width(), quad.height(), 1.0);
    transform
        .set_if_neq(Transform::from_translation(world(quad.center(), DrawOrder::Tiles)).with_scale(scale));
    if new != *old {
        materials.insert(handle, new).ok();
    }
}
