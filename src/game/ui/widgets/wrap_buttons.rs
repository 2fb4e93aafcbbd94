//! Wrapping groups of buttons into rows.

use bevy_egui::egui::{Rect, pos2, vec2};

/// The room between two groups in one row, in gaps.
const GROUP_GAP: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct RowSpace {
    pub width: f32,
    /// The height of a button.
    pub height: f32,
    /// How wide a narrow button may grow, to be like its neighbours.
    pub widest: f32,
    pub gap: f32,
}

/// The width of a button.
#[derive(Clone, Copy)]
pub struct ButtonWidth {
    pub least: f32,
    pub grows: bool,
}

/// The buttons in each part of a row.
type RowOfGroups<'a> = Vec<&'a [ButtonWidth]>;

/// The place of each button in each group.
pub fn place(groups: &[Vec<ButtonWidth>], space: RowSpace) -> Vec<Rect> {
    let mut rects = Vec::new();
    for (index, row) in wrap(groups, space).iter().enumerate() {
        // The narrow ones grow first, so that buttons are alike where there is room.
        let mut choices = (0..=space.widest as u16).rev().map(f32::from);
        let least = choices.find(|&least| span(row, least, space) <= space.width).unwrap_or(0.0);
        let mut at = pos2(
            ((space.width - span(row, least, space)) / 2.0).round(),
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
    let natural = |row: &[&[ButtonWidth]]| span(row, 0.0, space);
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

/// The width of a row, with the buttons that grow at least `least` wide.
fn span(row: &[&[ButtonWidth]], least: f32, space: RowSpace) -> f32 {
    let part = |part: &[ButtonWidth]| {
        part.iter().map(|&size| grown(size, least, space) + space.gap).sum::<f32>() - space.gap
    };
    row.iter().map(|each| part(each) + GROUP_GAP * space.gap).sum::<f32>() - GROUP_GAP * space.gap
}
