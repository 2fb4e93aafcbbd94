//! Turns thin horizontal and vertical lines into rectangles of whole pixels.
//!
//! When the view is zoomed far out, a route that fills a board is hundreds of overlapping lines, and a
//! software renderer has to shade every pixel of each. A line that is snapped to whole pixels needs no soft
//! edge, and such lines can be merged into one rectangle wherever they touch.

use bevy_egui::egui::{Pos2, Rect};

use super::route::Segment;

/// A rectangle of pixels, as `[[left, right], [top, bottom]]`. `right` and `bottom` are exclusive.
type Bar = [[i32; 2]; 2];

/// Converts `segments` to rectangles, in cells. Also returns the segments that slant too much to be
/// converted.
pub fn bars(segments: Vec<Segment>, radius: f32, pixel: f32) -> (Vec<Rect>, Vec<Segment>) {
    let (straight, slanting): (Vec<Segment>, Vec<Segment>) =
        segments.into_iter().partition(|[from, to]| (*to - *from).abs().min_elem() < pixel);
    let width = (2.0 * radius / pixel).round() as i32;
    let first_pixel = |at: f32| ((at - radius) / pixel).round() as i32;
    let bar = |[from, to]: Segment| {
        let (min, max) = (from.min(to), from.max(to));
        [0, 1].map(|axis| {
            let last = if max[axis] - min[axis] < pixel { min[axis] } else { max[axis] };
            [first_pixel(min[axis]), first_pixel(last) + width]
        })
    };
    let all = joined(joined(straight.into_iter().map(bar).collect(), 0), 1);
    let corner = |[across, down]: Bar, end: usize| Pos2::new(across[end] as f32, down[end] as f32) * pixel;
    (all.into_iter().map(|bar| Rect::from_min_max(corner(bar, 0), corner(bar, 1))).collect(), slanting)
}

/// Merges the bars that touch or overlap along `axis` and have the same extent on the other axis.
fn joined(mut bars: Vec<Bar>, axis: usize) -> Vec<Bar> {
    let other = 1 - axis;
    bars.sort_unstable_by_key(|bar| (bar[other], bar[axis]));
    bars.dedup_by(|next, kept| {
        let touches = next[other] == kept[other] && next[axis][0] <= kept[axis][1];
        if touches {
            kept[axis][1] = kept[axis][1].max(next[axis][1]);
        }
        touches
    });
    bars
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    #[test]
    fn lines_that_fill_a_square_are_one_rectangle_and_a_slant_is_left_alone() {
        let mut segments: Vec<Segment> =
            (0..=100).map(|y| [pos2(0.0, y as f32), pos2(100.0, y as f32)]).collect();
        let slant = [pos2(0.0, 0.0), pos2(50.0, 50.0)];
        segments.push(slant);
        let square = Rect::from_min_max(pos2(-4.0, -4.0), pos2(104.0, 104.0));
        assert_eq!(bars(segments, 4.0, 4.0), (vec![square], vec![slant]));
    }

    #[test]
    fn lines_with_a_gap_between_them_stay_apart() {
        let segments = [0.0, 3.0].map(|y| [pos2(0.0, y), pos2(9.0, y)]).to_vec();
        assert_eq!(bars(segments, 1.0, 1.0).0.len(), 2);
    }
}
