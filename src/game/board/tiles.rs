//! The board as one quad, drawn by `board.wgsl` from a table of tiles and a table of times.

use std::any::Any;
use std::sync::{Arc, Weak};

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::{ShaderDefVal, ShaderRef};
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::assembly::Assembly;
use super::machinery::Machinery;
use super::shaders;
use super::space::{Depth, world};
use super::surface::{DrawnSetup, MovingParts, Overlay};
use super::textures;
use super::upload::{Table, Upload};
use super::view::View;
use crate::assets;
use crate::game::palette::Colours;
use crate::game::shell::{Awake, InSight, Phase};
use crate::level::Kind;
use crate::picture::{Rgb, Scenery, Slab, ease, tiles};
use crate::rules::{Board, Cell, Layer};

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default())
        .add_systems(Startup, spawn)
        .add_systems(Update, update.in_set(Phase::Draw));
}

/// `Dials` in the shader says what each means.
#[derive(ShaderType, Clone, Debug, Default, PartialEq)]
struct Dials {
    size: Vec2,
    pixel: f32,
    rim: f32,
    depth: f32,
    radius: f32,
    detail: f32,
    now: u32,
    seen: u32,
    clean_road: u32,
    first_belt: u32,
    first_prop: u32,
    first_corner: u32,
    gates: f32,
    belts: f32,
    assembled: f32,
    fans: Vec2,
    padding: Vec2,
    slab: Vec4,
    side: Vec4,
    floor: Vec4,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
#[bind_group_data(Variant)]
struct BoardMaterial {
    overlay: u32,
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

/// What a pipeline is compiled for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    overlay: u32,
}

impl From<&BoardMaterial> for Variant {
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

/// What the tables on the GPU were made from.
#[derive(Component, Default)]
struct Uploaded {
    board: Option<(Board, Kind)>,
    /// The tile of each cell.
    numbers: Vec<u8>,
    has_belts_or_fans: bool,
    /// What the tile set was drawn in, and the side of a tile.
    tile_set: Option<(Scenery, u32)>,
    /// The revision of the art that the tile set was drawn from.
    art_revision: u32,
    /// What the overlay's table is about. It is not kept alive here, since it can be very large.
    data: Option<Weak<dyn Any + Send + Sync>>,
    layer: Layer,
}

impl Uploaded {
    /// Finds the tiles of `board`. After a stroke, only its rows are looked at again.
    fn renumber(&mut self, board: &Board, kind: Kind) {
        let (rows, cols) = (board.rows(), board.cols());
        let old = self.board.take().filter(|(old, was)| (old.rows(), old.cols(), *was) == (rows, cols, kind));
        let has_changed = |y: usize| {
            let row = y * cols..(y + 1) * cols;
            old.as_ref().is_none_or(|(old, _)| old.tiles()[row.clone()] != board.tiles()[row])
        };
        self.numbers.resize(board.area(), 0);
        for (y, row) in self.numbers.chunks_mut(cols).enumerate() {
            if has_changed(y) {
                for (x, number) in row.iter_mut().enumerate() {
                    *number = tiles::tile(board, kind, Cell::at(x, y));
                }
            }
        }
        self.has_belts_or_fans = board.census().has_belts || self.numbers.contains(&tiles::PROPS);
        self.board = Some((board.clone(), kind));
    }

    /// The side of the tiles that are now on the GPU, and a new set if those there would not do.
    fn redraw(&mut self, scenery: Scenery, pixels_per_cell: f32) -> (u32, Option<Image>) {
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

    /// Notes that the overlay's table is to be about a layer of `source`, and says whether that is news.
    fn turn_to<T: Any + Send + Sync>(&mut self, source: &Arc<T>, layer: Layer) -> bool {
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
        dials: default(),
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
    machinery: Res<Machinery>,
    assembly: Res<Assembly>,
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
        uploaded.renumber(board, kind);
        new.tiles = images.add(textures::table(cells, uploaded.numbers.clone()));
    }
    let (side, tile_set) = uploaded.redraw(colours.scenery, view.pixels_per_cell());
    if let Some(tile_set) = tile_set {
        new.tile_set = images.add(tile_set);
    }
    if machinery.is_running() && uploaded.has_belts_or_fans {
        awake.stay();
    }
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
            uploaded.turn_to(&data.0, Layer::default()).then(|| Table::Cells(data.clone()))
        }
        Overlay::Hatched(cells) => {
            uploaded.turn_to(cells, Layer::default()).then(|| Table::Hatched(cells.clone()))
        }
        Overlay::Search { search, layer, .. } => {
            uploaded.turn_to(search, *layer).then(|| Table::Wedges(search.clone(), *layer))
        }
    };
    if let Some(table) = table {
        new.data = upload.begin(table, board, &mut images);
    } else if matches!(shown, Overlay::None) && uploaded.data.take().is_some() {
        // The last table leaves the GPU before the next one comes.
        new.data = images.add(blank());
    }

    let size = Vec2::new(board.cols() as f32, board.rows() as f32);
    let slab = Slab::under(view.scale);
    new.dials = Dials {
        size,
        pixel: 1.0 / view.pixels_per_cell(),
        rim: slab.rim / view.scale,
        depth: slab.depth / view.scale,
        radius: slab.radius() / view.scale,
        detail: (side as f32 / view.pixels_per_cell()).log2().floor().max(0.0),
        now,
        seen,
        clean_road: tiles::CLEAN_ROAD.into(),
        first_belt: tiles::BELTS.into(),
        first_prop: tiles::PROPS.into(),
        first_corner: tiles::CORNERS.into(),
        gates: ease(parts.gates.unwrap_or(0.0)),
        belts: parts.belts + machinery.belts,
        assembled: assembly.part(),
        fans: Vec2::from_angle(machinery.fans),
        padding: Vec2::ZERO,
        slab: opaque(colours.scenery.slab),
        side: opaque(colours.scenery.side),
        floor: opaque(colours.scenery.floors[0]),
    };
    // The quad is only what is in sight, with the slab and its shadow, so that nothing is shaded under the panels.
    let mut quad = view.visible().expand(new.dials.rim + new.dials.depth);
    quad.max.y += new.dials.depth;
    let scale = Vec3::new(quad.width(), quad.height(), 1.0);
    transform.set_if_neq(Transform::from_translation(world(quad.center(), Depth::Tiles)).with_scale(scale));
    if new != *old {
        materials.insert(handle, new).ok();
    }
}
