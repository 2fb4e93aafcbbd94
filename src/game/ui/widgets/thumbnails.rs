//! Small pictures for the panels. Each is rasterised when it is first drawn, and then cached. Only a few are
//! made in a frame, so that a long list of levels does not stall the window.

use std::hash::Hash;

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Color32, ColorImage, Id, Rect, TextureHandle, TextureOptions, Ui, pos2, vec2};

use crate::assets;
use crate::level::{Key, Level};
use crate::picture::art::{self, Art};
use crate::picture::{Location, Pixmap, thumbnail};
use crate::store::settings::Theme;

const MOST_IN_A_FRAME: u32 = 12;

/// A picture at one size.
#[derive(Clone)]
struct Cached {
    /// In pixels.
    side: u32,
    texture: TextureHandle,
    /// The number of the last frame that drew it.
    last_drawn: u64,
}

/// Two pieces of art, the second drawn over the first, each with its number of quarter turns.
pub type Drawing = [(Art, usize); 2];

pub fn drawing(ui: &Ui, rect: Rect, drawing: Drawing) {
    rounded(ui, rect, 6, drawing, |pixels| art::stack(&drawing, pixels));
}

/// Draws one piece of art, with nothing behind it.
pub fn art(ui: &Ui, rect: Rect, art: Art) {
    picture(ui, rect, (art, 0), |side| art::stack(&[(art, 0)], side));
}

/// Draws a level's board with its pieces. If the level asks for a game that has an emblem, that goes in the corner.
pub fn level(ui: &Ui, rect: Rect, level: &Level, key: &Key, theme: Theme) {
    picture(ui, rect, (key, theme), |side| {
        thumbnail(&level.setup, Location::of_level(level.setup.kind(), key).scenery(theme), side)
    });
    if let Some(emblem) = level.challenge.and_then(|game| game.info().emblem) {
        let side = (rect.height() * 0.3).round();
        art(ui, Rect::from_min_max(rect.max - vec2(side, side), rect.max), Art::of_file(emblem));
    }
}

/// Draws a picture in the middle of `rect`. It is cached under `name`, and `make` is called with the side in
/// pixels only if there is no picture of that name and size.
pub fn picture(
    ui: &Ui,
    rect: Rect,
    name: impl Hash + std::fmt::Debug,
    make: impl FnOnce(u32) -> Option<Pixmap>,
) {
    rounded(ui, rect, 0, name, make);
}

fn rounded(
    ui: &Ui,
    rect: Rect,
    round: u8,
    name: impl Hash + std::fmt::Debug,
    make: impl FnOnce(u32) -> Option<Pixmap>,
) {
    let (ctx, scale) = (ui.ctx(), ui.pixels_per_point());
    let side = (rect.size().min_elem() * scale).round() as u32;
    let id = Id::new(("picture", name, assets::revision()));
    let frame = ctx.cumulative_frame_nr();
    let mut sizes: Vec<Cached> = ctx.data(|data| data.get_temp(id)).unwrap_or_default();
    if sizes.iter().all(|cached| cached.side != side)
        && has_time(ui)
        && let Some(pixmap) = make(side)
    {
        // A size that is still on screen must stay, since egui draws nothing for a texture that has been dropped.
        sizes.retain(|cached| cached.last_drawn + 1 >= frame);
        sizes.push(Cached { side, texture: upload(ui, &pixmap), last_drawn: frame });
    }
    if let Some(Cached { texture, last_drawn, .. }) = sizes.iter_mut().find(|cached| cached.side == side) {
        *last_drawn = frame;
        let size = texture.size_vec2() / scale;
        let corner = ((rect.center() - size / 2.0) * scale).round() / scale;
        let whole = Rect::from_min_size(pos2(0.0, 0.0), vec2(1.0, 1.0));
        let shape = RectShape::filled(Rect::from_min_size(corner, size), round, Color32::WHITE);
        ui.painter().add(shape.with_texture(texture.id(), whole));
    }
    ctx.data_mut(|data| data.insert_temp(id, sizes));
}

fn upload(ui: &Ui, pixmap: &Pixmap) -> TextureHandle {
    let size = [pixmap.width() as usize, pixmap.height() as usize];
    let image = ColorImage::from_rgba_premultiplied(size, pixmap.data());
    ui.ctx().load_texture("picture", image, TextureOptions::LINEAR)
}

/// Returns true if another picture may be made in this frame. If not, it asks egui for another frame.
fn has_time(ui: &Ui) -> bool {
    let frame = ui.ctx().cumulative_frame_nr();
    let made = ui.data_mut(|data| {
        let (last_frame, count) = data.get_temp_mut_or_default::<(u64, u32)>(Id::new("pictures made"));
        *count = if *last_frame == frame { *count + 1 } else { 1 };
        *last_frame = frame;
        *count
    });
    if made > MOST_IN_A_FRAME {
        ui.ctx().request_repaint();
    }
    made <= MOST_IN_A_FRAME
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Context, RawInput};

    use super::*;

    #[test]
    fn a_picture_drawn_at_two_sizes_keeps_both_until_neither_is_on_screen() {
        let context = Context::default();
        let draw = |sides: &[f32]| {
            let mut output = context.run_ui(RawInput::default(), |ui| {
                for &side in sides {
                    art(ui, Rect::from_min_size(pos2(0.0, 0.0), vec2(side, side)), Art::ROAD_DIRTY);
                }
            });
            let counts = (output.textures_delta.set.len(), output.textures_delta.free.len());
            output.textures_delta.clear();
            counts
        };
        assert_eq!(draw(&[40.0, 41.0]).1, 0);
        assert_eq!(draw(&[40.0, 41.0]), (0, 0));
        draw(&[]);
        assert_eq!(draw(&[50.0]), (1, 2));
    }
}
