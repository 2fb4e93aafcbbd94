//! The art as textures, and tables of numbers as textures.

use std::thread::{self, JoinHandle};

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::picture::art::{self, Art};
use crate::picture::tiles;

/// Pixels for a drawing: the largest cell at twice the usual scale.
pub const SIDE: u32 = 256;

/// Each piece's drawing, made when it is first wanted.
#[derive(Resource, Default)]
pub struct Sprites(HashMap<Art, Handle<Image>>);

impl Sprites {
    pub fn get(&mut self, art: Art, images: &mut Assets<Image>) -> Handle<Image> {
        self.0.entry(art).or_insert_with(|| images.add(drawings(&[vec![(art, 0)]]))).clone()
    }
}

/// Every tile, each in the layer that has its number. It is drawn while Bevy starts, where there are threads.
#[derive(Resource)]
pub struct TileSet(Option<JoinHandle<Image>>);

impl TileSet {
    pub fn begin() -> Self {
        Self(thread::Builder::new().spawn(Self::draw).ok())
    }

    pub fn finish(&mut self) -> Image {
        self.0.take().and_then(|thread| thread.join().ok()).unwrap_or_else(Self::draw)
    }

    fn draw() -> Image {
        drawings(&(0..tiles::COUNT).map(tiles::layers).collect::<Vec<_>>())
    }
}

/// One layer for each stack of drawings, with mipmaps.
fn drawings(stacks: &[Vec<(Art, usize)>]) -> Image {
    let mut data = Vec::with_capacity(stacks.len() * (4 * SIDE * SIDE * 4 / 3) as usize);
    for stack in stacks {
        for level in std::iter::successors(art::stack(stack, SIDE), art::halved) {
            data.extend(level.take_demultiplied());
        }
    }
    let size = Extent3d { width: SIDE, height: SIDE, depth_or_array_layers: stacks.len() as u32 };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    image.texture_descriptor.mip_level_count = SIDE.ilog2() + 1;
    image.data = Some(data);
    image.sampler = ImageSampler::linear();
    image
}

/// A byte for each cell. The bytes are dropped once they are on the GPU.
pub fn table((cols, rows): (usize, usize), bytes: Vec<u8>) -> Image {
    let size = Extent3d { width: cols as u32, height: rows as u32, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, bytes, TextureFormat::R8Uint, RenderAssetUsages::RENDER_WORLD)
}
