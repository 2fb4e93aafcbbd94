//! Wrapping groups of buttons into rows.

use bevy_egui::egui::{Rect, pos2, vec2};

/// The room between two groups in one row, in gaps.
const GROUP_GAP: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Room {
    pub width: f32,
    /// The height of a button.
    pub height: f32,
    /// How wide a narrow button may grow, to be like its neighbours.
    pub widest: f32,
    pub gap: f32,
}

/// The width of a button.
#[derive(Clone, Copy)]
pub struct Size {
    pub least: f32,
    pub grows: bool,
}

/// The buttons in each part of a row.
type Row<'a> = Vec<&'a [Size]>;

/// The place of each button in each group.
pub fn place(groups: &[Vec<Size>], room: Room) -> Vec<Rect> {
    let mut rects = Vec::new();
    for (index, row) in wrap(groups, room).iter().enumerate() {
        // The narrow ones grow first, so that buttons are alike where there is room.
        let mut choices = (0..=room.widest as u16).rev().map(f32::from);
        let least = choices.find(|&least| span(row, least, room) <= room.width).unwrap_or(0.0);
        let mut at = pos2(
            ((room.width - span(row, least, room)) / 2.0).round(),
            index as f32 * (room.height + room.gap),
        );
        for part in row {
            for &size in *part {
                let width = grown(size, least, room);
                rects.push(Rect::from_min_size(at, vec2(width, room.height)));
                at.x += width + room.gap;
            }
            at.x += (GROUP_GAP - 1.0) * room.gap;
        }
    }
    rects
}

fn grown(size: Size, least: f32, room: Room) -> f32 {
    if size.grows { size.least.max(least).min(room.width) } else { size.least }
}

fn wrap(groups: &[Vec<Size>], room: Room) -> Vec<Row<'_>> {
    let natural = |row: &[&[Size]]| span(row, 0.0, room);
    let mut rows: Vec<Row<'_>> = Vec::new();
    for group in groups.iter().filter(|group| !group.is_empty()) {
        if let Some(row) = rows.last_mut()
            && natural(row) + GROUP_GAP * room.gap + natural(&[group]) <= room.width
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

/// The width of a row, with the buttons that grow at least `least` wide.
fn span(row: &[&[Size]], least: f32, room: Room) -> f32 {
    let part =
        |part: &[Size]| part.iter().map(|&size| grown(size, least, room) + room.gap).sum::<f32>() - room.gap;
    row.iter().map(|each| part(each) + GROUP_GAP * room.gap).sum::<f32>() - GROUP_GAP * room.gap
}
