//! Makes the board's textures: the art with its mipmaps, and the table of each cell's tile number.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::assets;
use crate::picture::art::{self, Art};
use crate::picture::{Pixmap, Scenery, tiles};

/// The size of texture to use for art that is shown `pixels` wide: a power of two from 64 to 512.
pub fn side_for(pixels: f32) -> u32 {
    (pixels as u32).clamp(64, 512).next_power_of_two()
}

/// A cache of the pieces' textures. Each is drawn when it is first needed, and drawn again if it is needed
/// larger.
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

/// Draws every tile's picture into one array texture, in which a tile's number is the index of its layer. The
/// bytes are left as sRGB with premultiplied alpha, so that the shader blends exactly as saved pictures do.
pub fn tile_set(scenery: &Scenery, side: u32) -> Image {
    // WebGL takes a square array with a multiple of six layers for a cube map, so such an array gets a spare layer.
    let layers = tiles::COUNT + u8::from(tiles::COUNT.is_multiple_of(6));
    let mut data = Vec::new();
    for layer in 0..layers {
        for level in mipmaps(tiles::draw(layer % tiles::COUNT, scenery, side)) {
            data.extend_from_slice(level.data());
        }
    }
    drawings(data, side, layers.into(), TextureFormat::Rgba8Unorm, ImageFilterMode::Nearest)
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

/// A texture with one byte for each cell. The CPU's copy of the bytes is dropped once they are on the GPU.
pub fn table((cols, rows): (usize, usize), bytes: Vec<u8>) -> Image {
    let size = Extent3d { width: cols as u32, height: rows as u32, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, bytes, TextureFormat::R8Uint, RenderAssetUsages::RENDER_WORLD)
}
