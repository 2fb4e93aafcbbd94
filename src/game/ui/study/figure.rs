//! A small board with a search's marks on it. egui draws it, so that there can be several side by side.

use std::ops::Range;

use bevy_egui::egui::{
    Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use super::arrow::{self, INK};
use super::picking::{self, Grid};
use crate::game::board::towards;
use crate::game::palette::colour;
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::{GAP, bold};
use crate::game::ui::widgets::{label, thumbnails};
use crate::learn::{Look, Mark, Scene, Spot};
use crate::level::Kind;
use crate::picture::art::{self, Art};
use crate::picture::{Location, Scenery};
use crate::rules::{Cell, Tile};

/// The room for the numbers of the rows and the columns.
const RULER: f32 = 15.0;
const CAPTION: f32 = 22.0;
/// The width of the slab round the cells, in cells.
const RIM: f32 = 0.1;
const LARGEST_CELL: f32 = 170.0;
/// A board of up to this many cells each way is always shown whole. Of a larger one, only as much is shown as fits at
/// [`SMALLEST_CELL`] points to a cell.
const ALWAYS_WHOLE: usize = 7;
const SMALLEST_CELL: f32 = 44.0;

/// Draws `scenes` in `area`, in as many columns as makes them largest. Returns the one of `targets`, which are on the
/// first board, that the learner has just picked.
pub fn show(scenes: &[Scene], targets: &[Spot], area: Rect, ui: &mut Ui, hud: &Hud) -> Option<Spot> {
    let board = scenes.first()?.setup.board();
    let cells = vec2(board.cols() as f32, board.rows() as f32);
    let share = |columns: usize| area.size() / vec2(columns as f32, scenes.len().div_ceil(columns) as f32);
    let cell_side = |columns: &usize| ((share(*columns) - vec2(RULER, RULER + CAPTION)) / cells).min_elem();
    let columns = (1..=scenes.len()).max_by(|a, b| cell_side(a).total_cmp(&cell_side(b)))?;
    let mut picked = None;
    for (index, scene) in scenes.iter().enumerate() {
        let corner = area.min + share(columns) * vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(corner, share(columns)).shrink(GAP / 2.0);
        let ui = &ui.new_child(UiBuilder::new().id_salt(("figure", index)).max_rect(rect));
        let targets = if index == 0 { targets } else { &[] };
        // No words name a row or a column when there are four boards, which need the room.
        let grid = fit(scene, rect, if scenes.len() > 2 { 0.0 } else { RULER });
        paint(scene, &grid, targets, ui, hud);
        if scenes.len() <= 2 {
            rulers(&grid, ui, hud);
        }
        if let Some(caption) = scene.caption.clone() {
            let words = label::fitted(ui, hud, caption, bold(15.0), 9.0, hud.palette.text, rect.width());
            let under = grid.rect.center_bottom() + vec2(0.0, 2.0 * RIM * grid.side + CAPTION / 2.0);
            label::paint(ui, hud, Rect::from_center_size(under, words.size()), words);
        }
        picked = picked.or(picking::pick(scene, &grid, targets, ui, hud));
    }
    picked
}

/// Chooses which cells of a scene to show in `rect`, and where.
fn fit(scene: &Scene, rect: Rect, ruler: f32) -> Grid {
    let board = scene.setup.board();
    let caption = if scene.caption.is_some() { CAPTION } else { 0.0 };
    let room = Rect::from_min_max(rect.min + Vec2::splat(ruler), rect.max - vec2(ruler / 2.0, caption));
    let shown = |count: usize, focus: usize, points: f32| -> Range<usize> {
        let most =
            if count <= ALWAYS_WHOLE { count } else { ((points / SMALLEST_CELL) as usize).clamp(3, count) };
        let first = focus.saturating_sub(most / 2).min(count - most);
        first..first + most
    };
    let cols = shown(board.cols(), scene.focus.x(), room.width());
    let rows = shown(board.rows(), scene.focus.y(), room.height());
    let cells = vec2(cols.len() as f32, rows.len() as f32);
    let side =
        (room.size() / (cells + vec2(2.0 * RIM, 3.0 * RIM))).min_elem().clamp(1.0, LARGEST_CELL).floor();
    Grid {
        rect: Rect::from_center_size(room.center() - vec2(0.0, RIM * side / 2.0), cells * side),
        side,
        cols,
        rows,
    }
}

fn rulers(grid: &Grid, ui: &Ui, hud: &Hud) {
    let corner = grid.rect.min - Vec2::splat(RIM * grid.side + RULER / 2.0 + 1.0);
    let write = |at: Pos2, index: usize| {
        ui.painter().text(
            at,
            Align2::CENTER_CENTER,
            index + 1,
            FontId::proportional(12.0),
            hud.palette.muted,
        );
    };
    for x in grid.cols.clone() {
        write(Pos2::new(grid.cell(Cell::at(x, 0)).center().x, corner.y), x);
    }
    for y in grid.rows.clone() {
        write(Pos2::new(corner.x, grid.cell(Cell::at(0, y)).center().y), y);
    }
}

fn paint(scene: &Scene, grid: &Grid, targets: &[Spot], ui: &Ui, hud: &Hud) {
    let is_a_town = scene.setup.kind() == Kind::Sandbox;
    let scenery = if is_a_town { Location::TOWN } else { Location::HOME }.scenery(hud.colours.theme);
    let (slab, round) = (grid.rect.expand(RIM * grid.side), 0.17 * grid.side);
    ui.painter().rect_filled(slab.translate(vec2(0.0, RIM * grid.side)), round, colour(scenery.side));
    ui.painter().rect_filled(slab, round, colour(scenery.slab));
    for cell in grid.cells() {
        ground(scene, cell, grid, &scenery, ui);
    }

    let mut marks = scene.drawn_marks();
    marks.retain(|mark| grid.shows(mark.spot.cell));
    for &Spot { cell, facing } in targets {
        if let Some(facing) = facing {
            let corners = arrow::corners(grid.cell(cell).center(), grid.side, facing);
            ui.painter().add(Shape::convex_polygon(
                corners,
                Color32::from_white_alpha(90),
                (1.0, INK.gamma_multiply(0.3)),
            ));
        }
    }
    for &mark in &marks {
        fill_mark(mark, scene, grid, ui);
    }
    for (spots, look) in &scene.lines {
        for pair in spots.windows(2) {
            draw_move(pair[0], pair[1], *look, grid, ui);
        }
    }
    pieces(scene, grid, ui);
    for mark in marks {
        write_number(mark, scene, grid, ui);
    }
}

/// Draws a line from one spot to another, with a head that shows its direction. It stops short of their numbers.
fn draw_move(from: Spot, to: Spot, look: Look, grid: &Grid, ui: &Ui) {
    let (painter, colour) = (ui.painter().with_clip_rect(grid.rect), arrow::line(look));
    let (start, end) = (grid.point(from), grid.point(to));
    let (along, width) = ((end - start).normalized(), (grid.side * 0.05).max(2.5));
    let clear_of = |spot: Spot| grid.side * if spot.facing.is_some() { 0.11 } else { 0.19 };
    let tip = end - along * clear_of(to);
    let neck = tip - along * width * 2.0;
    painter.line_segment([start + along * clear_of(from), neck], Stroke::new(width, colour));
    let aside = along.rot90() * width * 1.4;
    painter.add(Shape::convex_polygon(vec![neck + aside, tip, neck - aside], colour, Stroke::NONE));
}

/// Draws a cell's floor or wall.
fn ground(scene: &Scene, cell: Cell, grid: &Grid, scenery: &Scenery, ui: &Ui) {
    let (rect, round) = (grid.cell(cell).shrink(grid.side * 0.02), grid.side * 0.1);
    if scene.setup.board().tile(cell) == Tile::Wall {
        ui.painter().rect_filled(rect, round, colour(scenery.front));
        ui.painter().rect_filled(
            rect.with_max_y(rect.bottom() - grid.side * 0.1),
            round,
            colour(scenery.wall),
        );
    } else if scenery.kind == Kind::Sandbox {
        draw_art(
            if scene.cleaned.contains(&cell) { Art::ROAD_CLEAN } else { Art::ROAD_DIRTY },
            0,
            grid.cell(cell),
            ui,
        );
    } else {
        ui.painter().rect_filled(rect, round, colour(scenery.floors[(cell.x() + cell.y()) % 2]));
    }
}

fn fill_mark(Mark { spot, look, .. }: Mark, scene: &Scene, grid: &Grid, ui: &Ui) {
    let (rect, round) = (grid.cell(spot.cell).shrink(grid.side * 0.04), grid.side * 0.1);
    if let Some(facing) = spot.facing {
        let corners = arrow::corners(rect.center(), grid.side, facing);
        ui.painter().add(Shape::convex_polygon(corners, arrow::fill(look), arrow::edge(look)));
    } else if scene.setup.kind() == Kind::Puzzle && scene.setup.board().is_floor(spot.cell) {
        ui.painter().rect(rect, round, arrow::fill(look), arrow::edge(look), StrokeKind::Inside);
    } else {
        // A wall or a road is only framed, since the learner must still see what it is.
        ui.painter().rect_stroke(rect, round, (grid.side * 0.09, Color32::WHITE), StrokeKind::Inside);
        ui.painter().rect_stroke(rect, round, (grid.side * 0.06, arrow::line(look)), StrokeKind::Inside);
    }
}

/// Draws the machines, the goal, and the robot or the car. Among arrows they are small, and fit between them.
fn pieces(scene: &Scene, grid: &Grid, ui: &Ui) {
    let side = grid.side * if scene.has_arrows { 0.38 } else { 0.62 };
    let place = |cell: Cell| Rect::from_center_size(grid.cell(cell).center(), Vec2::splat(side));
    for cell in grid.cells() {
        let tile = scene.layer.tile(scene.setup.board(), cell);
        if tile.machine().is_some() {
            let (art, quarters) = Art::of_machine(tile);
            draw_art(art, quarters, place(cell), ui);
        }
    }
    if let Some(goal) = scene.setup.goal().filter(|goal| grid.shows(goal.cell)) {
        draw_art(Art::of_goal(goal), goal.facing.map_or(0, |facing| facing.index()), place(goal.cell), ui);
    }
    if grid.shows(scene.actor.cell) {
        let art = if scene.setup.kind() == Kind::Sandbox { Art::CAR } else { Art::ROBOT };
        draw_art(art, scene.actor.facing.index(), place(scene.actor.cell).expand(side * 0.06), ui);
        // From above, a car's two ends look much alike, so its front is pointed out.
        if scene.setup.kind() == Kind::Sandbox {
            let (middle, ahead) =
                (grid.cell(scene.actor.cell).center(), towards(scene.actor.facing) * grid.side);
            let corners = [(0.35, 0.13), (0.49, 0.0), (0.35, -0.13)]
                .map(|(along, aside)| middle + ahead * along + ahead.rot90() * aside);
            ui.painter().add(Shape::convex_polygon(corners.into(), INK, Stroke::NONE));
        }
    }
}

/// Writes a mark's number, or a cross on a wrong arrow that has none. On a cell with a piece it goes in the corner.
fn write_number(Mark { spot, number, look }: Mark, scene: &Scene, grid: &Grid, ui: &Ui) {
    let is_occupied = spot.cell == scene.actor.cell
        || scene.setup.goal().is_some_and(|goal| goal.cell == spot.cell)
        || scene.layer.tile(scene.setup.board(), spot.cell).machine().is_some();
    let (at, size) = match spot.facing {
        Some(_) => (grid.point(spot), grid.side * 0.17),
        None if is_occupied => (grid.point(spot) - Vec2::splat(grid.side * 0.3), grid.side * 0.24),
        None => (grid.point(spot), grid.side * 0.32),
    };
    if let Some(number) = number {
        if !scene.lines.is_empty() && spot.facing.is_some() {
            // A Go's line passes over other arrows, and the disc keeps it out from behind their numbers.
            ui.painter().circle_filled(at, size * 0.62, arrow::fill(look));
        }
        arrow::number(ui.painter(), at, number, size.max(9.0));
    } else if look == Look::Wrong && spot.facing.is_some() {
        ui.painter().text(at, Align2::CENTER_CENTER, "×", bold(size * 1.3), INK);
    }
}

fn draw_art(art: Art, quarters: usize, rect: Rect, ui: &Ui) {
    thumbnails::picture(ui, rect, (art, quarters), |side| art::stack(&[(art, quarters)], side));
}
