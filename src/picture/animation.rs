//! Draws a run as an animated GIF. Frames are written as they are drawn, so memory does not grow with the
//! length of the run.

use std::io::{self, Write};

use resvg::tiny_skia::Pixmap;

use super::canvas::BoardCanvas;
use super::movement::{Movement, Stance};
use super::tiles;
use crate::level::{Kind, Setup};
use crate::rules::{Cell, WhichRobot};

/// The most pixels on each side of the GIF.
const LONGEST: u32 = 720;
/// The most frames in a GIF. For a run with more moves than this, each frame covers several moves.
const MOST_FRAMES: usize = 320;
/// How long a frame is shown, in hundredths of a second.
const DELAY: u16 = 4;
const FIRST_DELAY: u16 = 70;
const LAST_DELAY: u16 = 180;

/// Writes a GIF of the robots or the car making `moves` moves. `movements` has what each of them does in each move.
pub fn write_gif(
    setup: &Setup,
    cones: &[Cell],
    movements: impl Iterator<Item = Vec<Movement>>,
    moves: usize,
    out: impl Write,
) -> io::Result<()> {
    let mut canvas = BoardCanvas::with_backdrop(setup, LONGEST).ok_or(io::ErrorKind::OutOfMemory)?;
    canvas.cones = cones.to_vec();
    let mut cleaned = vec![false; setup.board().area()];
    let mut arrive = |canvas: &mut BoardCanvas, cell: Cell| {
        let is_cleaned = &mut cleaned[setup.board().index(cell)];
        if setup.kind() == Kind::Sandbox && !*is_cleaned {
            *is_cleaned = true;
            canvas.draw_cell(cell, tiles::CLEAN_ROAD);
        }
    };
    arrive(&mut canvas, setup.start().cell);
    let mut writer = GifWriter::new(canvas.at_the_start(), out)?;

    let moves_per_frame = moves.div_ceil(MOST_FRAMES).max(1);
    for (movements, number) in movements.zip(1..) {
        let Some(movement) = movements.first() else { continue };
        let wanted = match setup.kind() {
            Kind::Puzzle => ((movement.seconds() * 30.0) as usize).max(10),
            Kind::Sandbox => 4,
        };
        let frames = (MOST_FRAMES / moves).clamp(1, wanted);
        // For each robot, the last corner of its trail, and how many of its waypoints it has passed.
        let mut trails: Vec<(Stance, usize)> =
            movements.iter().map(|movement| (Stance::of(movement.from()), 0)).collect();
        for frame in 1..=frames {
            let part = frame as f32 / frames as f32;
            let stances: Vec<Stance> = movements.iter().map(|movement| movement.at(part).stance).collect();
            if frame == frames.div_ceil(2) {
                arrive(&mut canvas, movement.waypoints()[0]);
            }
            canvas.show_layer(movement.at(part).layer, &stances);
            for ((robot, movement), (corner, passed)) in
                WhichRobot::ALL.into_iter().zip(&movements).zip(&mut trails)
            {
                let moment = movement.at(part);
                for &cell in &movement.waypoints()[*passed..moment.passed] {
                    let next = Stance::on(cell);
                    canvas.trail(robot, std::mem::replace(corner, next), next);
                }
                *passed = moment.passed;
                if !movement.is_held_back {
                    canvas.trail(robot, *corner, moment.stance);
                }
            }
            let is_last = number == moves && frame == frames;
            if is_last || number % moves_per_frame == 0 {
                writer.add(canvas.with_actors(&stances), if is_last { LAST_DELAY } else { DELAY })?;
            }
        }
    }
    writer.encoder.into_inner().map_err(io::Error::other)?.flush()
}

/// A GIF encoder that keeps the file small by writing only the rectangle in which each frame differs from the
/// one before.
struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    last: Option<Pixmap>,
}

impl<W: Write> GifWriter<W> {
    fn new(first: Pixmap, out: W) -> io::Result<Self> {
        let mut encoder = gif::Encoder::new(out, first.width() as u16, first.height() as u16, &[])
            .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let mut writer = Self { encoder, last: None };
        writer.add(first, FIRST_DELAY)?;
        Ok(writer)
    }

    fn add(&mut self, picture: Pixmap, delay: u16) -> io::Result<()> {
        let (width, pixels) = (picture.width() as usize, picture.pixels());
        let differs =
            |index: usize| self.last.as_ref().is_none_or(|last| last.pixels()[index] != pixels[index]);
        let changed =
            (0..pixels.len()).filter(|&index| differs(index)).map(|index| (index % width, index / width));
        let [left, top, right, bottom] = changed
            .map(|(x, y)| [x, y, x, y])
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
            .unwrap_or_default();
        let inside = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * width + x));
        let colour = |index: usize| [pixels[index].red(), pixels[index].green(), pixels[index].blue(), 255];
        let mut rgba: Vec<u8> =
            inside.flat_map(|index| if differs(index) { colour(index) } else { [0; 4] }).collect();
        let mut frame =
            gif::Frame::from_rgba_speed((right - left + 1) as u16, (bottom - top + 1) as u16, &mut rgba, 3);
        frame.left = left as u16;
        frame.top = top as u16;
        frame.delay = delay;
        self.last = Some(picture);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }
}
