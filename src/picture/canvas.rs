//! A picture of a board that trails and cleaned cells can be added to.

use std::collections::HashMap;

use resvg::tiny_skia::{Color, LineCap, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use super::art::{self, Art};
use super::movement::{PARCEL_ABOARD, Stance};
use super::tiles;
use crate::level::{Kind, Setup};
use crate::rules::{Cell, Command, CommandSet, Layer, Machine};

/// The most pixels for a cell.
const LARGEST_CELL: f32 = 96.0;
/// The fewest pixels for a piece, so that it can be found on a large board.
const SMALLEST_PIECE: f32 = 14.0;

pub struct Canvas {
    pixmap: Pixmap,
    setup: Setup,
    /// Pixels for a cell: a whole number, unless it is below 1.
    scale: f32,
    margin: f32,
    tiles: HashMap<u8, Option<Pixmap>>,
    gates: Vec<Cell>,
    layer: Layer,
}

impl Canvas {
    pub fn new(setup: &Setup, longest: u32) -> Option<Self> {
        let board = setup.board();
        let margin = (longest as f32 / 100.0).ceil().min(8.0);
        let strip =
            if setup.commands() == CommandSet::ALL { 0.0 } else { (longest as f32 / 8.0).min(64.0).round() };
        let room = longest as f32 - 2.0 * margin;
        let fit = (room / board.cols() as f32).min((room - strip) / board.rows() as f32).min(LARGEST_CELL);
        let scale = if fit < 1.0 { fit } else { fit.floor() };
        let pixels = |cells: usize| ((cells as f32 * scale).round().max(1.0) + 2.0 * margin) as u32;
        let mut pixmap = Pixmap::new(pixels(board.cols()), pixels(board.rows()) + strip as u32)?;
        pixmap.fill(Color::from_rgba8(0x0c, 0x0f, 0x14, 255));
        if strip > 0.0 {
            draw_commands(&mut pixmap, setup.commands(), strip);
        }
        let gates =
            board.cells().filter(|&cell| matches!(board.tile(cell).machine(), Some(Machine::Gate { .. })));
        let (gates, layer) = (gates.collect(), Layer::default());
        let mut canvas =
            Self { pixmap, setup: setup.clone(), scale, margin, tiles: HashMap::new(), gates, layer };
        for cell in board.cells() {
            canvas.lay(cell, tiles::tile(board, setup.kind(), cell));
        }
        Some(canvas)
    }

    pub fn lay(&mut self, cell: Cell, tile: u8) {
        let size = self.scale.ceil() as u32;
        let picture = self.tiles.entry(tile).or_insert_with(|| art::stack(&tiles::layers(tile), size));
        let Some(picture) = picture else { return };
        let [x, y] = [cell.x(), cell.y()].map(|cells| (self.margin + cells as f32 * self.scale) as usize);
        let width = self.pixmap.width() as usize;
        let rows = self.pixmap.pixels_mut().chunks_mut(width).skip(y);
        for (row, tile_row) in rows.zip(picture.pixels().chunks(size as usize)) {
            for (pixel, new) in row.iter_mut().skip(x).zip(tile_row) {
                *pixel = *new;
            }
        }
    }

    /// Shows the parcels and the gates as they are in `layer`.
    pub fn enter(&mut self, layer: Layer) {
        let was_flipped = std::mem::replace(&mut self.layer, layer).is_flipped;
        if was_flipped == layer.is_flipped {
            return;
        }
        for gate in self.gates.clone() {
            let is_shut = !self.setup.board().tile(gate).is_open(layer.is_flipped);
            if let Some(tile) = tiles::machine(Machine::Gate { starts_shut: is_shut }) {
                self.lay(gate, tile);
            }
        }
    }

    fn point(&self, stance: Stance) -> (f32, f32) {
        (self.margin + stance.x * self.scale, self.margin + stance.y * self.scale)
    }

    /// Adds a straight piece of trail.
    pub fn trail(&mut self, from: Stance, to: Stance) {
        let mut paint = Paint::default();
        let width = match self.setup.kind() {
            Kind::Puzzle => {
                paint.set_color_rgba8(0xff, 0xa5, 0x3d, 255);
                (self.scale * 0.08).max(2.0)
            }
            Kind::Sandbox if self.scale < 8.0 => return,
            Kind::Sandbox => {
                paint.set_color_rgba8(0xd5, 0xe9, 0xfb, 255);
                self.scale * 0.06
            }
        };
        let (from_x, from_y) = self.point(from);
        let (to_x, to_y) = self.point(to);
        let mut path = PathBuilder::new();
        path.move_to(from_x, from_y);
        path.line_to(to_x, to_y);
        if (from_x, from_y) != (to_x, to_y)
            && let Some(path) = path.finish()
        {
            let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
    }

    /// The picture so far, with the parcels, the goal and the robot or the car on it.
    pub fn with_actor(&self, actor: Stance) -> Pixmap {
        let mut pixmap = self.pixmap.clone();
        let size = self.scale.max(SMALLEST_PIECE.min(pixmap.width().max(pixmap.height()) as f32 / 12.0));
        let mut draw = |art: Art, stance: Stance, size: f32| {
            // Drawn apart and then laid on, since the renderer's own layers cover the whole picture.
            let Some(mut piece) = Pixmap::new(size as u32 * 2 + 2, size as u32 * 2 + 2) else { return };
            let (x, y) = self.point(stance);
            let (left, top) = ((x - size).floor(), (y - size).floor());
            art.draw(&mut piece, (x - left, y - top), size, stance.quarters);
            let (paint, fixed) = (PixmapPaint::default(), Transform::identity());
            pixmap.draw_pixmap(left as i32, top as i32, piece.as_ref(), &paint, fixed, None);
        };
        for cell in self.layer.parcels_left(self.setup.board()) {
            draw(Art::PARCEL, Stance::on(cell), size);
        }
        if let Some(goal) = self.setup.goal()
            && let Some(pose) = goal.poses().next()
        {
            draw(Art::of_goal(goal), Stance::of(pose), size * 0.95);
            // A small parcel for each that it waits for, along its top.
            let waiting = self.layer.parcels_left(self.setup.board()).count() as u32;
            let upside_down = Stance { quarters: 2.0, ..Stance::on(goal.cell) };
            for place in 0..waiting {
                draw(Art::PARCEL, upside_down.berth(1.0, place, waiting), size * 0.42);
            }
        }
        draw(if self.setup.kind() == Kind::Puzzle { Art::ROBOT } else { Art::CAR }, actor, size * 0.88);
        let aboard = self.layer.aboard.count_ones();
        for place in 0..aboard {
            draw(Art::PARCEL, actor.berth(0.88, place, aboard), size * PARCEL_ABOARD);
        }
        pixmap
    }
}

/// Draws the five commands in the lowest `strip` pixels, with a stroke through each that is not among `commands`.
fn draw_commands(pixmap: &mut Pixmap, commands: CommandSet, strip: f32) {
    let (width, y) = (pixmap.width() as f32, pixmap.height() as f32 - strip * 0.55);
    let pitch = strip.min(width / 5.0);
    let in_a_row = [Command::TurnLeft, Command::Go1, Command::Go2, Command::Go3, Command::TurnRight];
    for (command, place) in in_a_row.into_iter().zip([-2.0, -1.0, 0.0, 1.0, 2.0]) {
        let at = (width / 2.0 + place * pitch, y);
        Art::of_command(command).draw(pixmap, at, pitch * 0.78, 0.0);
        if !commands.has(command) {
            Art::STRUCK_OUT.draw(pixmap, at, pitch * 0.78, 0.0);
        }
    }
}
