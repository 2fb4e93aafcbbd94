//! Wrapping groups of buttons into rows.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::theme::GAP;

/// The room between two groups in one row.
const GROUP_GAP: f32 = 3.0 * GAP;

#[derive(Clone, Copy)]
pub struct Room {
    pub width: f32,
    /// The height of a button.
    pub height: f32,
    /// How wide a narrow button may grow, to be like its neighbours.
    pub widest: f32,
    /// Whether groups may share a row.
    pub joins_groups: bool,
}

/// The widths of the buttons in each part of a row.
type Row<'a> = Vec<&'a [f32]>;

/// The place of each button, given the least widths of those in each group.
pub fn place(groups: &[Vec<f32>], room: Room) -> Vec<Rect> {
    let mut rects = Vec::new();
    for (index, row) in wrap(groups, room).iter().enumerate() {
        // The narrow ones grow first, so that buttons are alike where there is room.
        let mut choices = (0..=room.widest as u16).rev().map(f32::from);
        let least = choices.find(|&least| span(row, |own| own.max(least)) <= room.width).unwrap_or(0.0);
        let grown = |own: f32| own.max(least).min(room.width);
        let mut at =
            pos2(((room.width - span(row, grown)) / 2.0).round(), index as f32 * (room.height + GAP));
        for part in row {
            for &own in *part {
                rects.push(Rect::from_min_size(at, vec2(grown(own), room.height)));
                at.x += grown(own) + GAP;
            }
            at.x += GROUP_GAP - GAP;
        }
    }
    rects
}

fn wrap(groups: &[Vec<f32>], room: Room) -> Vec<Row<'_>> {
    let natural = |row: &[&[f32]]| span(row, |own| own);
    let mut rows: Vec<Row<'_>> = Vec::new();
    for group in groups.iter().filter(|group| !group.is_empty()) {
        if let Some(row) = rows.last_mut()
            && room.joins_groups
            && natural(row) + GROUP_GAP + natural(&[group]) <= room.width
        {
            row.push(group);
            continue;
        }
        let mut lengths = (1..=group.len()).map(|rows| group.len().div_ceil(rows));
        let length = lengths.find(|&length| group.chunks(length).all(|part| natural(&[part]) <= room.width));
        rows.extend(group.chunks(length.unwrap_or(1)).map(|part| vec![part]));
    }
    rows
}

/// The width of a row, with each button as wide as `grown` makes it.
fn span(row: &[&[f32]], grown: impl Fn(f32) -> f32) -> f32 {
    let part = |part: &&[f32]| part.iter().map(|&own| grown(own) + GAP).sum::<f32>() - GAP;
    row.iter().map(|each| part(each) + GROUP_GAP).sum::<f32>() - GROUP_GAP
}
