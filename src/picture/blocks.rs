//! Draws walls as raised blocks, in which neighbouring walls join together.
//!
//! A block's top overhangs the cell behind it, and its shadow falls on its neighbours, so the look of a cell
//! depends on all eight cells round it. Drawing every such combination would take 512 pictures. But no
//! overhang or shadow reaches as far as half a cell. So blocks are drawn on cell-sized squares that are
//! centred on the *corners* of the cells. Each square depends only on the four cells that meet at its corner,
//! which makes sixteen pictures in all.

use resvg::tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Transform};

use super::scenery::Scenery;

/// How far a block's top is raised, in cells.
const HEIGHT: f32 = 0.14;
/// The gap between a block and the edge of its cell, and the radius of its corners.
const INSET: f32 = 0.05;
const RADIUS: f32 = 0.14;
/// The width of the light edge round a block's top.
const EDGE: f32 = 0.04;

/// Draws the square that is centred on a corner. `walls` has one bit for each of the four cells round the
/// corner, in reading order, set if that cell is a wall.
pub fn corner(walls: u8, scenery: &Scenery, size: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(size, size)?;
    let mut lay = |inset: f32, (right, down): (f32, f32), colour: Color| {
        let Some(outline) = outline(walls, inset) else { return };
        let transform =
            Transform::from_translate(right - 0.5, down - 0.5).post_scale(size as f32, size as f32);
        fill(&mut pixmap, &outline, colour, transform);
    };
    // Several faint layers of growing size make a soft shadow, much more cheaply than a blur would.
    for spread in [0.0, 0.015, 0.03, 0.045, 0.06] {
        lay(INSET + 0.03 - spread, (0.08, 0.05), Color::from_rgba8(0x3a, 0x2a, 0x10, 13));
    }
    lay(INSET, (0.0, 0.0), scenery.front.into());
    lay(INSET, (0.0, -HEIGHT), scenery.shine.into());
    lay(INSET + EDGE, (0.0, -HEIGHT), scenery.wall.into());
    Some(pixmap)
}

/// The shape of the walls among the four cells, as one path. It is the union of a rounded rectangle for every
/// 1×1, 1×2, 2×1 and 2×2 group of cells that is all wall.
fn outline(walls: u8, inset: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (left, right) in [(0, 0), (1, 1), (0, 1)] {
        for (top, bottom) in [(0, 0), (1, 1), (0, 1)] {
            let is_wall = |x: u8, y: u8| walls >> (2 * y + x) & 1 == 1;
            if is_wall(left, top) && is_wall(right, top) && is_wall(left, bottom) && is_wall(right, bottom) {
                let cells =
                    Rect::from_ltrb(left.into(), top.into(), f32::from(right + 1), f32::from(bottom + 1))?;
                path.push_path(&rounded(cells.inset(inset, inset)?, RADIUS + INSET - inset)?);
            }
        }
    }
    path.finish()
}

pub fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let (left, top, right, bottom) = (rect.left(), rect.top(), rect.right(), rect.bottom());
    // The distance from a corner to the Bézier control points that make its curve close to a quarter circle.
    let handle = radius * 0.45;
    let mut path = PathBuilder::new();
    path.move_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.close();
    path.finish()
}

pub fn fill(pixmap: &mut Pixmap, path: &Path, colour: Color, transform: Transform) {
    let mut paint = Paint::default();
    paint.set_color(colour);
    pixmap.fill_path(path, &paint, FillRule::Winding, transform, None);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::scenery::{Location, Rgb};
    use crate::store::settings::Theme;

    #[test]
    fn walls_side_by_side_join_and_show_a_front_and_walls_that_touch_at_a_corner_stay_apart() {
        let scenery = Location::HOME.scenery(Theme::Dark);
        let at = |walls: u8, x: u32, y: u32| {
            let pixel = corner(walls, &scenery, 100).unwrap().pixel(x, y).unwrap();
            (pixel.alpha() == 255).then(|| Rgb([pixel.red(), pixel.green(), pixel.blue()]))
        };
        assert_eq!([10, 38, 60].map(|y| at(0b0011, 50, y)), [Some(scenery.wall), Some(scenery.front), None]);
        assert_eq!([at(0b1001, 50, 45), at(0b1111, 50, 45)], [None, Some(scenery.wall)]);
    }
}
