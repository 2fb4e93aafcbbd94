//! Resizing the board by dragging its edges. The board changes only when the edge is let go, since the camera then fits
//! it again, which would move the edge from under the pointer.

use bevy::prelude::{App, Entity, IntoScheduleConfigs, Res, Single, With};
use bevy_egui::egui::{Align2, CursorIcon, Pos2, Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2};

use super::painting::Painting;
use super::screen::{Editor, Resize};
use crate::game::board::{Tone, View, towards};
use crate::game::shell::Top;
use crate::game::ui::theme::bold;
use crate::game::ui::{Hud, LayOutPanels, PanelOrder, Panels, surface};
use crate::rules::{Facing, MAX_SIDE};

/// The width of the strip outside each edge that can be dragged, in points.
const STRIP: f32 = 22.0;
/// The length of the grip that is drawn in the middle of each strip.
const GRIP: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.add_systems(LayOutPanels, show.in_set(PanelOrder::Handles));
}

fn show(screen: Single<(Entity, &Painting), (With<Editor>, With<Top>)>, view: Res<View>, mut panels: Panels) {
    let (screen, painting) = *screen;
    if !view.shows_whole_board() {
        return;
    }
    let board = painting.setup().board();
    let size = vec2(board.cols() as f32, board.rows() as f32);
    let cells = Rect::from_min_max(view.to_screen(Pos2::ZERO), view.to_screen(size.to_pos2()));
    panels.show_part("edges", screen, |ui, hud| {
        for edge in Facing::ALL {
            handle(edge, cells, view.scale, ui, hud);
        }
    });
}

/// `cells` with one edge moved outwards by `points`.
fn stretched(cells: Rect, edge: Facing, points: f32) -> Rect {
    let shift = towards(edge) * points;
    match edge {
        Facing::North | Facing::West => Rect { min: cells.min + shift, ..cells },
        Facing::South | Facing::East => Rect { max: cells.max + shift, ..cells },
    }
}

/// Adds the handle of one edge. `cells` is where the board's cells are on screen, and `scale` is the side of one.
fn handle(edge: Facing, cells: Rect, scale: f32, ui: &Ui, hud: &mut Hud) {
    let outwards = towards(edge);
    let (across, along) = (outwards.abs(), outwards.rot90().abs());
    let depth = cells.size().dot(across);
    let middle = cells.center() + outwards * (depth + STRIP) / 2.0;
    let strip = Rect::from_center_size(middle, cells.size() * along + across * STRIP);
    let cursor = if outwards.x == 0.0 { CursorIcon::ResizeVertical } else { CursorIcon::ResizeHorizontal };
    let response =
        ui.interact(strip, ui.id().with(edge), Sense::CLICK | Sense::DRAG).on_hover_and_drag_cursor(cursor);

    let grip =
        Rect::from_center_size(cells.center() + outwards * (depth / 2.0 + 6.0), along * GRIP + across * 8.0);
    let tone = if response.hovered() || response.dragged() { Tone::Own } else { Tone::Plain };
    ui.painter().rect(grip, 4, tone.colour(), (1.5, Tone::Plain.line()), StrokeKind::Inside);

    // A phone has little room to drag outwards, so a tap on the grip adds one row or column.
    if response.clicked() && response.interact_pointer_pos().is_some_and(|at| grip.expand(STRIP).contains(at))
    {
        hud.act(Resize { edge, by: 1 });
    }
    let Some(dragged) = dragged_so_far(&response, ui) else { return };
    let count = (depth / scale).round();
    let by = (dragged.dot(outwards) / scale).round().clamp(1.0 - count, MAX_SIDE as f32 - count);
    if response.drag_stopped() {
        return hud.act(Resize { edge, by: by as isize });
    }
    let wanted = stretched(cells, edge, by * scale);
    let painter = ui.painter();
    painter.rect(
        wanted,
        6,
        Tone::Own.colour().gamma_multiply(0.18),
        (3.0, Tone::Own.line()),
        StrokeKind::Middle,
    );
    let size = format!("{} × {}", (wanted.height() / scale).round(), (wanted.width() / scale).round());
    let words = painter.layout_no_wrap(size, bold(18.0), hud.colours.on_card.text);
    surface::tooltip(ui, hud, Align2::CENTER_CENTER.anchor_size(wanted.center(), Vec2::ZERO), words);
}

/// How far the pointer is from where it was pressed, during a drag and in the frame in which that ends. The place of
/// the press is stored here, because egui has forgotten it by then.
fn dragged_so_far(response: &Response, ui: &Ui) -> Option<Vec2> {
    if !response.dragged() && !response.drag_stopped() {
        return None;
    }
    if let Some(origin) = ui.input(|input| input.pointer.press_origin()) {
        ui.data_mut(|data| data.insert_temp(response.id, origin));
    }
    Some(response.interact_pointer_pos()? - ui.data(|data| data.get_temp::<Pos2>(response.id))?)
}
