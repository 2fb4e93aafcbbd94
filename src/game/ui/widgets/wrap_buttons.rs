//! The geometry of wrapping groups of buttons into centred rows.
//!
//! A group joins the current row if all of it fits there. Otherwise it begins a new row, and if it is too
//! long for one it is split evenly over as few rows as will hold it. Then, in each row, the narrowest buttons
//! are widened for as long as the row still fits, so that neighbours have the same width where possible.

use bevy_egui::egui::{Rect, pos2, vec2};

/// The distance between two groups in a row, as a multiple of the gap between buttons.
const GROUP_GAP: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct RowSpace {
    pub width: f32,
    /// The height of a button.
    pub height: f32,
    /// The greatest width to which a narrow button is widened to match its neighbours.
    pub widest: f32,
    pub gap: f32,
}

/// The width that a button needs, and whether it may be widened.
#[derive(Clone, Copy)]
pub struct ButtonWidth {
    pub least: f32,
    pub grows: bool,
}

/// One row, as the groups or parts of a group that are in it.
type RowOfGroups<'a> = Vec<&'a [ButtonWidth]>;

/// Returns the rectangle of every button, in order.
pub fn place(groups: &[Vec<ButtonWidth>], space: RowSpace) -> Vec<Rect> {
    let mut rects = Vec::new();
    for (index, row) in wrap(groups, space).iter().enumerate() {
        // Find the greatest minimum width for the buttons at which the row still fits.
        let mut choices = (0..=space.widest as u16).rev().map(f32::from);
        let least = choices.find(|&least| row_width(row, least, space) <= space.width).unwrap_or(0.0);
        let mut at = pos2(
            ((space.width - row_width(row, least, space)) / 2.0).round(),
            index as f32 * (space.height + space.gap),
        );
        for part in row {
            for &size in *part {
                let width = grown(size, least, space);
                rects.push(Rect::from_min_size(at, vec2(width, space.height)));
                at.x += width + space.gap;
            }
            at.x += (GROUP_GAP - 1.0) * space.gap;
        }
    }
    rects
}

fn grown(size: ButtonWidth, least: f32, space: RowSpace) -> f32 {
    if size.grows { size.least.max(least).min(space.width) } else { size.least }
}

fn wrap(groups: &[Vec<ButtonWidth>], space: RowSpace) -> Vec<RowOfGroups<'_>> {
    let natural = |row: &[&[ButtonWidth]]| row_width(row, 0.0, space);
    let mut rows: Vec<RowOfGroups<'_>> = Vec::new();
    for group in groups.iter().filter(|group| !group.is_empty()) {
        if let Some(row) = rows.last_mut()
            && natural(row) + GROUP_GAP * space.gap + natural(&[group]) <= space.width
        {
            row.push(group);
            continue;
        }
        let mut lengths = (1..=group.len()).map(|rows| group.len().div_ceil(rows));
        let length = lengths.find(|&length| group.chunks(length).all(|part| natural(&[part]) <= space.width));
        rows.extend(group.chunks(length.unwrap_or(1)).map(|part| vec![part]));
    }
    rows
}

/// The width of a row if every button that may be widened is at least `least` wide.
fn row_width(row: &[&[ButtonWidth]], least: f32, space: RowSpace) -> f32 {
    let part = |part: &[ButtonWidth]| {
        part.iter().map(|&size| grown(size, least, space) + space.gap).sum::<f32>() - space.gap
    };
    row.iter().map(|each| part(each) + GROUP_GAP * space.gap).sum::<f32>() - GROUP_GAP * space.gap
}
