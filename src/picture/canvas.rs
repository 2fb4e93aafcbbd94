//! A picture of a board, to which trails and cleaned cells can be added as a run goes on.

use std::collections::HashMap;

use resvg::tiny_skia::{LineCap, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, Transform};

use super::art::Art;
use super::movement::{FLAG, PARCEL_ABOARD, Stance};
use super::scenery::{Location, Scenery, Slab};
use super::{blocks, tiles};
use crate::level::{Kind, Setup};
use crate::rules::{Cell, Command, CommandSet, Facing, Layer, Pose, WhichRobot};
use crate::store::settings::Theme;

/// The largest size of a cell, in pixels.
const LARGEST_CELL: f32 = 96.0;
/// The smallest size of a cell, in pixels, at which walls are drawn as raised blocks. Below it, a wall is a
/// flat square.
const MIN_SCALE_FOR_BLOCKS: f32 = 6.0;
/// The smallest size of the robot, the goal and other pieces, in pixels, so that they can be found on a large
/// board.
const SMALLEST_PIECE: f32 = 14.0;

/// What fills the picture outside the slab that the board lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surround {
    Backdrop,
    Nothing,
}

pub struct BoardCanvas {
    pixmap: Pixmap,
    setup: Setup,
    scenery: Scenery,
    /// The size of a cell in pixels. It is a whole number unless it is below 1. It is even when blocks are
    /// drawn, since those are copied in half cells.
    scale: f32,
    margin: f32,
    /// The picture of each tile number, drawn when it is first needed.
    tiles: HashMap<u8, Option<Pixmap>>,
    gates: Vec<Cell>,
    layer: Layer,
    /// How many parcels each robot has picked up.
    cargo: [u32; 2],
    pub cones: Vec<Cell>,
}

impl BoardCanvas {
    /// A canvas for a picture that is saved as a file: the level's own location in the dark theme, with its
    /// backdrop.
    pub fn with_backdrop(setup: &Setup, longest: u32) -> Option<Self> {
        let scenery = Location::of_level(setup.kind(), &setup.key()).scenery(Theme::Dark);
        Self::new(setup, scenery, Surround::Backdrop, longest)
    }

    pub fn new(setup: &Setup, scenery: Scenery, surround: Surround, longest: u32) -> Option<Self> {
        let (board, longest) = (setup.board(), longest as f32);
        let (cols, rows) = (board.cols() as f32, board.rows() as f32);
        let strip = if setup.commands() == CommandSet::ALL { 0.0 } else { (longest / 8.0).min(64.0).round() };
        let slab = Slab::under((longest / (cols.max(rows) + 1.0)).min(LARGEST_CELL));
        let margin = (slab.rim + if surround == Surround::Backdrop { slab.depth } else { 0.0 }).ceil();
        let below = slab.depth.ceil() + strip;
        let room = longest - 2.0 * margin;
        let scale = match (room / cols).min((room - below) / rows).min(LARGEST_CELL) {
            fit @ ..1.0 => fit,
            fit @ ..MIN_SCALE_FOR_BLOCKS => fit.floor(),
            fit => (fit / 2.0).floor() * 2.0,
        };
        let [width, height] = [cols, rows].map(|cells| (cells * scale).round().max(1.0));

        let mut pixmap = Pixmap::new((width + 2.0 * margin) as u32, (height + 2.0 * margin + below) as u32)?;
        if surround == Surround::Backdrop {
            pixmap.fill(scenery.glow.into());
        }
        let top = Rect::from_xywh(margin, margin, width, height)?.outset(slab.rim, slab.rim)?;
        let top = blocks::rounded(top, slab.radius().min(top.height().min(top.width()) / 2.0))?;
        blocks::fill(&mut pixmap, &top, scenery.side.into(), Transform::from_translate(0.0, slab.depth));
        blocks::fill(&mut pixmap, &top, scenery.slab.into(), Transform::identity());
        if strip > 0.0 {
            draw_commands(&mut pixmap, setup.commands(), strip);
        }

        let mut canvas = Self {
            pixmap,
            setup: setup.clone(),
            scenery,
            scale,
            margin,
            tiles: HashMap::new(),
            gates: Vec::new(),
            layer: Layer::default(),
            cargo: [0; 2],
            cones: Vec::new(),
        };
        let columns = canvas.visible_lines(board.cols());
        for y in canvas.visible_lines(board.rows()) {
            for cell in columns.iter().map(|&x| Cell::at(x, y)) {
                canvas.draw_cell(cell, tiles::number_of_cell(board, setup.kind(), cell));
                if board.tile(cell).is_gate() {
                    canvas.gates.push(cell);
                }
            }
        }
        canvas.draw_blocks_on_the_rim();
        Some(canvas)
    }

    /// The pixel at which the row or the column with this index begins.
    fn edge(&self, line: i32) -> i32 {
        (self.margin + line as f32 * self.scale).floor() as i32
    }

    /// The indices of those of `count` rows or columns that can be seen. Where several share a pixel, it is the last.
    fn visible_lines(&self, count: usize) -> Vec<usize> {
        (0..count)
            .filter(|&line| line + 1 == count || self.edge(line as i32) != self.edge(line as i32 + 1))
            .collect()
    }

    /// Draws the picture with the number `tile` on a cell, together with any blocks and shadows that fall on
    /// that cell.
    pub fn draw_cell(&mut self, cell: Cell, tile: u8) {
        let (x, y, is_wall) = (cell.x() as i32, cell.y() as i32, tile >= tiles::FIRST_PROP);
        if self.scale < MIN_SCALE_FOR_BLOCKS {
            return self.stamp(if is_wall { tiles::COUNT - 1 } else { tile }, (x, y), None);
        }
        self.stamp(if is_wall { 0 } else { tile }, (x, y), None);
        self.draw_blocks(x, y);
        if is_wall {
            self.stamp(tile, (x, y), None);
        }
    }

    /// Draws the parts of blocks and their shadows that fall on one cell.
    fn draw_blocks(&mut self, x: i32, y: i32) {
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let is_wall = |bit: i32| self.is_wall(x + right - 1 + bit % 2, y + down - 1 + bit / 2);
            let walls: u8 = (0..4).filter(|&bit| is_wall(bit)).map(|bit| 1 << bit).sum();
            self.stamp(tiles::FIRST_CORNER + walls, (x, y), Some((right, down)));
        }
    }

    fn draw_blocks_on_the_rim(&mut self) {
        if self.scale < MIN_SCALE_FOR_BLOCKS {
            return;
        }
        let (cols, rows) = (self.setup.board().cols() as i32, self.setup.board().rows() as i32);
        let above_and_below = (0..=cols).flat_map(|x| [(x, -1), (x, rows)]);
        for (x, y) in above_and_below.chain((0..rows).map(|y| (cols, y))) {
            self.draw_blocks(x, y);
        }
    }

    fn is_wall(&self, x: i32, y: i32) -> bool {
        let board = self.setup.board();
        let is_on_the_board = (0..board.cols() as i32).contains(&x) && (0..board.rows() as i32).contains(&y);
        is_on_the_board && !board.tile(Cell::at(x as usize, y as usize)).is_drivable()
    }

    /// Draws a tile's picture over a cell. With `corner`, the picture is centred on that corner of the cell,
    /// and only the quarter of it that lies inside the cell is drawn.
    ///
    /// The pixels are blended by hand because a board may have millions of cells, and `draw_pixmap` takes far
    /// longer to set up than a small tile takes to copy.
    fn stamp(&mut self, tile: u8, (x, y): (i32, i32), corner: Option<(i32, i32)>) {
        let (size, left, top) = (self.scale.ceil() as i32, self.edge(x), self.edge(y));
        let picture = self.tiles.entry(tile).or_insert_with(|| tiles::draw(tile, &self.scenery, size as u32));
        let Some(picture) = picture else { return };
        let (half, length) = if corner.is_some() { (size / 2, size / 2) } else { (0, size) };
        let (right, down) = corner.unwrap_or_default();
        let (width, height) = (self.pixmap.width() as i32, self.pixmap.height() as i32);
        for row in 0..length {
            for col in 0..length {
                let (to_x, to_y) = (left + right * half + col, top + down * half + row);
                if (0..width).contains(&to_x) && (0..height).contains(&to_y) {
                    let from = ((1 - down) * half + row) * size + (1 - right) * half + col;
                    let new = &picture.data()[4 * from as usize..][..4];
                    let old = &mut self.pixmap.data_mut()[4 * (to_y * width + to_x) as usize..][..4];
                    for (old, channel) in old.iter_mut().zip(new) {
                        *old = channel + (u16::from(*old) * u16::from(255 - new[3]) / 255) as u8;
                    }
                }
            }
        }
    }

    /// Shows the parcels and the gates as they are in `layer`. A parcel that has gone is put on the one of `actors` that is
    /// on its cell.
    pub fn show_layer(&mut self, layer: Layer, actors: &[Stance]) {
        for (parcel, &cell) in self.setup.board().parcels().iter().enumerate() {
            if layer.has_aboard(parcel) && !self.layer.has_aboard(parcel) {
                self.cargo[actors.iter().position(|actor| actor.cell() == cell).unwrap_or(0)] += 1;
            }
        }
        let was_flipped = std::mem::replace(&mut self.layer, layer).is_flipped;
        if was_flipped == layer.is_flipped {
            return;
        }
        for gate in self.gates.clone() {
            self.draw_cell(gate, tiles::number_of_machine(layer.tile(self.setup.board(), gate)));
        }
    }

    fn point(&self, stance: Stance) -> (f32, f32) {
        (self.margin + stance.x * self.scale, self.margin + stance.y * self.scale)
    }

    /// Draws one straight segment of the trail.
    pub fn trail(&mut self, robot: WhichRobot, from: Stance, to: Stance) {
        let mut paint = Paint::default();
        let width = match self.setup.kind() {
            // The twin's trail is thinner, so that the other shows beside it where they share cells.
            Kind::Puzzle if robot == WhichRobot::Twin => {
                paint.set_color_rgba8(0x2f, 0x6f, 0xe8, 255);
                (self.scale * 0.06).max(1.5)
            }
            Kind::Puzzle => {
                paint.set_color_rgba8(0xff, 0x8a, 0x14, 255);
                (self.scale * 0.1).max(2.0)
            }
            Kind::Sandbox if self.scale < 8.0 => return,
            Kind::Sandbox => {
                paint.set_color_rgba8(0x5b, 0x9b, 0xd8, 255);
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

    pub fn without_pieces(self) -> Pixmap {
        self.pixmap
    }

    /// [`Self::with_actors`], with each on its start.
    pub fn at_the_start(&self) -> Pixmap {
        self.with_actors(&self.setup.starts().map(Stance::of).collect::<Vec<_>>())
    }

    /// A copy of the picture so far, with the parcels, the cones, the goal, and the robot or the car drawn on
    /// it.
    pub fn with_actors(&self, actors: &[Stance]) -> Pixmap {
        let mut pixmap = self.pixmap.clone();
        let size = self.scale.max(SMALLEST_PIECE.min(pixmap.width().max(pixmap.height()) as f32 / 12.0));
        let mut draw = |art: Art, stance: Stance, size: f32| {
            // Each piece is drawn on a small pixmap and then copied, since resvg would otherwise allocate
            // layers the size of the whole picture.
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
        for &cell in &self.cones {
            draw(Art::CONE, Stance::on(cell), size * 0.9);
        }
        for goal in self.setup.goals() {
            let pose = Pose { cell: goal.cell, facing: goal.facing.unwrap_or(Facing::North) };
            draw(Art::of_goal(goal), Stance::of(pose), size * 0.95);
            draw(Art::FLAG, Stance::on(goal.cell).flag(size / self.scale), size * FLAG);
            // Along the bottom of the goal, draw a small parcel for each that is still to be picked up.
            let waiting = self.layer.parcels_left(self.setup.board()).count() as u32;

            for place in 0..waiting {
                draw(Art::PARCEL, Stance::on(goal.cell).parcel_slot(1.0, place, waiting), size * 0.42);
            }
        }
        let art = if self.setup.kind() == Kind::Puzzle { Art::ROBOT } else { Art::CAR };
        for (robot, &actor) in WhichRobot::ALL.into_iter().zip(actors) {
            draw(art.for_robot(robot), actor, size * 0.88);
            let aboard = self.cargo[robot as usize];
            for place in 0..aboard {
                draw(Art::PARCEL, actor.parcel_slot(0.88, place, aboard), size * PARCEL_ABOARD);
            }
        }
        pixmap
    }
}

/// Draws the five commands in the bottom `strip` pixels of the picture, and strikes out each that is not in
/// `commands`.
fn draw_commands(pixmap: &mut Pixmap, commands: CommandSet, strip: f32) {
    let (width, y) = (pixmap.width() as f32, pixmap.height() as f32 - strip * 0.55);
    let pitch = strip.min(width / 5.0);
    for (command, place) in Command::IN_A_ROW.into_iter().zip([-2.0, -1.0, 0.0, 1.0, 2.0]) {
        let at = (width / 2.0 + place * pitch, y);
        Art::of_command(command).draw(pixmap, at, pitch * 0.78, 0.0);
        if !commands.has(command) {
            Art::STRUCK_OUT.draw(pixmap, at, pitch * 0.78, 0.0);
        }
    }
}
