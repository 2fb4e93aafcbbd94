//! The art as textures, and tables of numbers as textures.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::assets;
use crate::picture::art::{self, Art};
use crate::picture::{Pixmap, Scenery, tiles};

/// The side of a texture that is sharp when it is drawn so many pixels wide.
pub fn side_for(pixels: f32) -> u32 {
    (pixels as u32).clamp(64, 512).next_power_of_two()
}

/// Each piece's drawing, made when it is first wanted, and again if it is wanted larger.
#[derive(Resource, Default)]
pub struct Sprites(HashMap<(Art, u32), (u32, Handle<Image>)>);

impl Sprites {
    pub fn get(&mut self, art: Art, side: u32, images: &mut Assets<Image>) -> Handle<Image> {
        let key = (art, assets::revision());
        if let Some((kept, image)) = self.0.get(&key)
            && *kept >= side
        {
            return image.clone();
        }
        let data = mipmaps(art::stack(&[(art, 0)], side)).flat_map(Pixmap::take_demultiplied).collect();
        let image =
            images.add(drawings(data, side, 1, TextureFormat::Rgba8UnormSrgb, ImageFilterMode::Linear));
        self.0.insert(key, (side, image.clone()));
        image
    }
}

/// Every tile, each in the layer that has its number, in the bytes that the pictures have.
pub fn tile_set(scenery: &Scenery, side: u32) -> Image {
    let mut data = Vec::new();
    for tile in 0..tiles::COUNT {
        for level in mipmaps(tiles::draw(tile, scenery, side)) {
            data.extend_from_slice(level.data());
        }
    }
    drawings(data, side, tiles::COUNT.into(), TextureFormat::Rgba8Unorm, ImageFilterMode::Nearest)
}

fn mipmaps(whole: Option<Pixmap>) -> impl Iterator<Item = Pixmap> {
    std::iter::successors(whole, art::halved)
}

fn drawings(
    data: Vec<u8>,
    side: u32,
    layers: u32,
    format: TextureFormat,
    mipmap_filter: ImageFilterMode,
) -> Image {
    let size = Extent3d { width: side, height: side, depth_or_array_layers: layers };
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    image.texture_descriptor.mip_level_count = side.ilog2() + 1;
    image.data = Some(data);
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        mipmap_filter,
        ..ImageSamplerDescriptor::linear()
    });
    image
}

/// A byte for each cell. The bytes are dropped once they are on the GPU.
pub fn table((cols, rows): (usize, usize), bytes: Vec<u8>) -> Image {
    let size = Extent3d { width: cols as u32, height: rows as u32, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, bytes, TextureFormat::R8Uint, RenderAssetUsages::RENDER_WORLD)
}
