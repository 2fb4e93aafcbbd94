//! Where a figure's cells are on screen, and picking one of them or an arrow, by pointer, keyboard or screen reader.

use std::ops::Range;

use bevy_egui::egui::{
    CursorIcon, Pos2, Rect, Sense, Shape, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::arrow::{self, INK, NUMBER_AT};
use crate::game::board::towards;
use crate::game::ui::hud::Hud;
use crate::learn::{Scene, Spot};
use crate::rules::Cell;

/// The part of a board that is shown.
pub struct Grid {
    pub rect: Rect,
    /// The side of a cell, in points.
    pub side: f32,
    pub cols: Range<usize>,
    pub rows: Range<usize>,
}

impl Grid {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|y| self.cols.clone().map(move |x| Cell::at(x, y)))
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.cols.contains(&cell.x()) && self.rows.contains(&cell.y())
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let offset = vec2(cell.x() as f32 - self.cols.start as f32, cell.y() as f32 - self.rows.start as f32);
        Rect::from_min_size(self.rect.min + offset * self.side, Vec2::splat(self.side))
    }

    /// The middle of a cell, or of an arrow.
    pub fn point(&self, spot: Spot) -> Pos2 {
        self.cell(spot.cell).center() + spot.facing.map_or(Vec2::ZERO, towards) * NUMBER_AT * self.side
    }

    /// The target that is meant by a pointer at `at`. An arrow is small, so its whole quarter of the cell counts.
    fn target_at(&self, at: Pos2, targets: &[Spot]) -> Option<Spot> {
        let in_the_cell = targets.iter().copied().filter(|spot| self.cell(spot.cell).contains(at));
        in_the_cell.min_by(|a, b| self.point(*a).distance(at).total_cmp(&self.point(*b).distance(at)))
    }

    fn outline(&self, spot: Spot, width: f32, ui: &Ui) {
        let rect = self.cell(spot.cell);
        match spot.facing {
            Some(facing) => ui
                .painter()
                .add(Shape::closed_line(arrow::corners(rect.center(), self.side, facing), (width, INK))),
            None => {
                ui.painter().rect_stroke(rect.shrink(2.0), self.side * 0.1, (width, INK), StrokeKind::Inside)
            }
        };
    }
}

/// Describes the board to screen readers, and returns the one of `targets` that has just been picked.
pub fn pick(scene: &Scene, grid: &Grid, targets: &[Spot], ui: &Ui, hud: &Hud) -> Option<Spot> {
    let whole = ui.interact(grid.rect, ui.id().with("board"), Sense::CLICK);
    whole.widget_info(|| {
        let sentences: Vec<String> = scene.in_words().into_iter().map(|sentence| hud.say(sentence)).collect();
        WidgetInfo::labeled(WidgetType::Image, true, sentences.join(" "))
    });
    let mut picked = None;
    if whole.clicked()
        && let Some(at) = whole.interact_pointer_pos()
    {
        picked = grid.target_at(at, targets);
    }
    for &spot in targets {
        let side = grid.side * if spot.facing.is_some() { 0.3 } else { 1.0 };
        let rect = Rect::from_center_size(grid.point(spot), Vec2::splat(side));
        let response = ui.interact(rect, ui.id().with(spot), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, hud.say(scene.describe(spot))));
        if response.has_focus() {
            grid.outline(spot, 4.0, ui);
        }
        if response.clicked() {
            // egui gives a click to the nearest widget, which need not be the arrow whose quarter it is in.
            picked =
                response.interact_pointer_pos().and_then(|at| grid.target_at(at, targets)).or(Some(spot));
        }
    }
    if !hud.is_touch
        && ui.rect_contains_pointer(grid.rect)
        && let Some(hovered) = ui.ctx().pointer_hover_pos().and_then(|at| grid.target_at(at, targets))
    {
        grid.outline(hovered, 2.0, ui);
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    picked
}
