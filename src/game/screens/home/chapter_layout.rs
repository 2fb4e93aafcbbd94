//! Works out where the parts of a chapter's card go: its title, its picture, and the button of each level.
//!
//! The main path runs along the first row. A chapter's optional levels are in a second row, at the right. A path
//! that is too long for one row comes back along a second.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::game::ui::theme::TARGET;

/// The height of the card's title.
const TITLE: f32 = 48.0;
/// The height of a row of levels, with the stars under them.
const ROW: f32 = 72.0;
/// The least width that a level needs on the path.
const MIN_LEVEL_WIDTH: f32 = 52.0;
/// How far a path swings out past its last button, on its way down to the second row.
pub const SWING: f32 = 7.0;

/// All positions are relative to the card's top left corner.
pub struct ChapterLayout {
    pub height: f32,
    pub title: Rect,
    /// `None` if the card is too narrow for a picture.
    pub picture: Option<Rect>,
    /// The centre of each level's button, in the pack's order.
    pub centres: Vec<Pos2>,
}

impl ChapterLayout {
    pub fn new(width: f32, required: usize, optional: usize) -> Self {
        let is_wide = width > 560.0;
        let (margin, picture_width) = if is_wide { (20.0, 140.0) } else { (12.0, width * 0.25) };
        let fits = |count: usize, room: Rect| room.width() >= MIN_LEVEL_WIDTH * count as f32;
        let whole = Rect::from_min_max(pos2(margin, 8.0), pos2(width - margin, 8.0 + TITLE + 2.0 * ROW));
        let beside_picture = whole.with_min_x(whole.left() + picture_width + margin);
        let is_one_row = optional == 0 && fits(required, beside_picture);
        let whole = if is_one_row { whole.with_max_y(whole.bottom() - ROW) } else { whole };
        let title = if is_wide { beside_picture } else { whole }.with_max_y(whole.top() + TITLE);
        let left_column = whole.with_max_x(whole.left() + picture_width);
        let first_row = title.bottom() + 2.0 + TARGET / 2.0;

        let (picture, centres) = if optional > 0 {
            let path = if is_wide { beside_picture } else { whole };
            let mut centres = spread(path, first_row, required);
            let branch = centres[required.saturating_sub(optional)..].to_vec();
            centres.extend(branch.into_iter().map(|above| above + vec2(0.0, ROW + 14.0)));
            (is_wide.then_some(left_column), centres)
        } else if is_one_row {
            (Some(left_column), spread(beside_picture, first_row, required))
        } else {
            let across = required.div_ceil(2);
            let has_picture = fits(across, beside_picture);
            let path = if has_picture { beside_picture } else { whole };
            let mut centres = spread(path.with_max_x(path.right() - SWING), first_row, across);
            let back = centres.iter().rev().take(required - across).map(|&above| above + vec2(0.0, ROW));
            centres.extend(back.collect::<Vec<Pos2>>());
            (has_picture.then(|| left_column.with_min_y(title.bottom())), centres)
        };
        let height = whole.bottom() + if optional > 0 { 28.0 } else { 14.0 };
        Self { height, title, picture, centres }
    }

    pub fn moved(mut self, by: Vec2) -> Self {
        self.title = self.title.translate(by);
        self.picture = self.picture.map(|picture| picture.translate(by));
        for centre in &mut self.centres {
            *centre = (*centre + by).round();
        }
        self
    }
}

/// The centres of `count` buttons that are spread evenly across `room`, at the height `y`.
fn spread(room: Rect, y: f32, count: usize) -> Vec<Pos2> {
    let pitch = (room.width() - TARGET) / (count.max(2) - 1) as f32;
    (0..count).map(|index| pos2(room.left() + TARGET / 2.0 + pitch * index as f32, y)).collect()
}
