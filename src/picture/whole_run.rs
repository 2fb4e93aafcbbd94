//! A still picture of a whole run: the board with the route drawn on it, and the commands underneath.

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::art::Art;
use super::canvas::BoardCanvas;
use super::movement::{Movement, Stance};
use super::tiles;
use crate::level::{Kind, Setup};
use crate::rules::{Cell, Command, WhichRobot};

/// A run with more commands than this is drawn without its commands underneath.
const MOST_COMMANDS: usize = 1_000;
/// The width and height in pixels of each command's space. It is reduced if five would not fit in a row.
const PITCH: u32 = 56;

pub fn whole_run(
    setup: &Setup,
    cones: &[Cell],
    movements: impl Iterator<Item = Vec<Movement>>,
    commands: &[Command],
    longest: u32,
) -> Option<Pixmap> {
    let mut canvas = BoardCanvas::with_backdrop(setup, longest)?;
    canvas.cones = cones.to_vec();
    let mut cleaned = vec![false; setup.board().area()];
    let mut routes: Vec<Vec<Cell>> = setup.starts().map(|start| vec![start.cell]).collect();
    for movements in movements {
        for (cells, movement) in routes.iter_mut().zip(movements) {
            cells.extend(movement.waypoints());
        }
    }
    // The cleaned road is drawn first, since drawing a cell would cover any trail already on it.
    for &cell in routes.iter().flatten() {
        if setup.kind() == Kind::Sandbox && !std::mem::replace(&mut cleaned[setup.board().index(cell)], true)
        {
            canvas.draw_cell(cell, tiles::CLEAN_ROAD);
        }
    }
    for (robot, cells) in WhichRobot::ALL.into_iter().zip(&routes) {
        for pair in cells.windows(2) {
            canvas.trail(robot, Stance::on(pair[0]), Stance::on(pair[1]));
        }
    }
    let board = canvas.at_the_start();
    if commands.is_empty() || commands.len() > MOST_COMMANDS {
        Some(board)
    } else {
        with_commands_below(&board, commands)
    }
}

fn with_commands_below(board: &Pixmap, commands: &[Command]) -> Option<Pixmap> {
    let pitch = PITCH.min(board.width() / 5).max(1);
    let in_a_row = (board.width() / pitch) as usize;
    let rows = commands.len().div_ceil(in_a_row) as u32;
    let mut picture = Pixmap::new(board.width(), board.height() + rows * pitch + pitch / 4)?;
    let backdrop = board.pixel(0, 0)?;
    picture.pixels_mut().fill(backdrop);
    picture.draw_pixmap(0, 0, board.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    let (pitch, width) = (pitch as f32, commands.len().min(in_a_row) as f32);
    let left = (board.width() as f32 - width * pitch) / 2.0;
    for (index, &command) in commands.iter().enumerate() {
        let (col, row) = ((index % in_a_row) as f32 + 0.5, (index / in_a_row) as f32 + 0.5);
        Art::of_command(command).draw(
            &mut picture,
            (left + col * pitch, board.height() as f32 + row * pitch),
            pitch * 0.86,
            0.0,
        );
    }
    Some(picture)
}
