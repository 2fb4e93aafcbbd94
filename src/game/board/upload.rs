//! Uploads an overlay's data to the GPU a few rows at a time.
//!
//! On the largest board the data is 67 MB. If it were put into an `Image` in the usual way, two more whole
//! copies would exist during the upload.

use std::ops::Range;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureDimension, TextureFormat,
};
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{ExtractSchedule, MainWorld, Render, RenderApp, RenderSystems};

use super::surface::CellData;
use crate::rules::{Board, Cell, Facing, Layer, Pose};
use crate::search::breadth_first::BreadthFirst;

const STRIP_ROWS: usize = 64;

pub fn plugin(app: &mut App) {
    app.init_resource::<Upload>();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .init_resource::<Upload>()
            .add_systems(ExtractSchedule, move_to_render_world)
            .add_systems(Render, fill.in_set(RenderSystems::PrepareResources));
    }
}

/// The source of an overlay's texture, which has four numbers for each cell.
pub enum Table {
    Cells(CellData),
    Hatched(Arc<Vec<bool>>),
    /// One number for each facing. Its top byte is the arrow's shade, and the rest is the state's position in
    /// the search's queue.
    Arrows(Arc<BreadthFirst>, Layer),
}

impl Table {
    fn strip(&self, rows: Range<usize>, cols: usize) -> Vec<u8> {
        let mut texels = Vec::with_capacity(rows.len() * cols);
        match self {
            Self::Cells(data) => {
                let cells = &data.0[rows.start * cols..rows.end * cols];
                texels.extend(cells.iter().map(|numbers| numbers.map(u32::to_le_bytes)));
            }
            Self::Hatched(cells) => {
                let cells = &cells[rows.start * cols..rows.end * cols];
                texels.extend(
                    cells.iter().map(|&is_hatched| [0, is_hatched.into(), 0, 0].map(u32::to_le_bytes)),
                );
            }
            &Self::Arrows(ref search, layer) => {
                let arrows = ArrowEncoder::new(search);
                for cell in rows.flat_map(|y| (0..cols).map(move |x| Cell::at(x, y))) {
                    let arrow = |facing: Facing| arrows.of(Pose { cell, facing }, layer);
                    texels.push(Facing::ALL.map(arrow).map(u32::to_le_bytes));
                }
            }
        }
        texels.into_flattened().into_flattened()
    }
}

struct ArrowEncoder<'a> {
    search: &'a BreadthFirst,
    /// For each shade but the first, the position in the queue at which that shade begins.
    shades: Vec<usize>,
}

impl<'a> ArrowEncoder<'a> {
    /// Spreads the shades evenly over the waves of the search. A wave is all the states at one distance from
    /// the start.
    fn new(search: &'a BreadthFirst) -> Self {
        let first_wave = |shade: usize| (shade * search.waves().max(1)).div_ceil(254);
        Self { search, shades: (1..=254).map(|shade| search.wave_start(first_wave(shade))).collect() }
    }

    fn of(&self, pose: Pose, layer: Layer) -> u32 {
        let Some(place) = self.search.first_place_with(pose, layer) else { return u32::MAX };
        let shade = self.shades.partition_point(|&first| first <= place);
        (shade << 24 | place) as u32
    }
}

/// A texture that is waiting to be filled, and the data to fill it with.
#[derive(Resource, Default)]
pub struct Upload(Option<(Handle<Image>, Table)>);

impl Upload {
    /// Returns an empty texture, which is filled with `table` before it is first drawn.
    pub fn begin(&mut self, table: Table, board: &Board, images: &mut Assets<Image>) -> Handle<Image> {
        let size = Extent3d { width: board.cols() as u32, height: board.rows() as u32, ..default() };
        let (format, usage) = (TextureFormat::Rgba32Uint, RenderAssetUsages::RENDER_WORLD);
        let image = images.add(Image::new_uninit(size, TextureDimension::D2, format, usage));
        self.0 = Some((image.clone(), table));
        image
    }
}

fn move_to_render_world(mut game: ResMut<MainWorld>, mut upload: ResMut<Upload>) {
    if let Some(newer) = game.resource_mut::<Upload>().0.take() {
        upload.0 = Some(newer);
    }
}

fn fill(mut upload: ResMut<Upload>, images: Res<RenderAssets<GpuImage>>, queue: Res<RenderQueue>) {
    let Some((handle, table)) = &upload.0 else { return };
    let Some(GpuImage { texture, .. }) = images.get(handle) else { return };
    let (cols, rows) = (texture.width() as usize, texture.height() as usize);
    for top in (0..rows).step_by(STRIP_ROWS) {
        let strip = top..rows.min(top + STRIP_ROWS);
        let bytes = table.strip(strip.clone(), cols);
        queue.write_texture(
            TexelCopyTextureInfo {
                origin: Origin3d { y: top as u32, ..default() },
                ..texture.as_image_copy()
            },
            &bytes,
            TexelCopyBufferLayout { bytes_per_row: Some((bytes.len() / strip.len()) as u32), ..default() },
            Extent3d { width: cols as u32, height: strip.len() as u32, ..default() },
        );
        // wgpu keeps its own copy of each write until the queue is submitted, so submit after every strip.
        queue.submit([]);
    }
    upload.0 = None;
}
