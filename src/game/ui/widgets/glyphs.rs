//! Symbols that are drawn from lines and shapes, so that they are sharp at any size and can take any colour.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::game::palette::FLAG;
use crate::rules::Command;

/// A line with round ends and corners.
pub fn line(painter: &Painter, points: &[Pos2], stroke: Stroke) {
    for pair in points.windows(2) {
        painter.line_segment([pair[0], pair[1]], stroke);
    }
    for &point in points {
        painter.circle_filled(point, stroke.width / 2.0, stroke.color);
    }
}

/// Draws the symbol of a command in a square of side `size`: a chevron for each cell of a Go, or a bent arrow
/// for a turn.
pub fn command(painter: &Painter, command: Command, middle: Pos2, size: f32, ink: Color32) {
    let stroke = Stroke::new((size * 0.135).max(1.7), ink);
    let side = if command == Command::TurnLeft { -1.0 } else { 1.0 };
    let at = |x: f32, y: f32| middle + vec2(x * side, y) * size;
    let cells = command.cells() as u8;
    for chevron in 0..cells {
        let y = (f32::from(chevron) - f32::from(cells - 1) / 2.0) * 0.29;
        line(painter, &[at(-0.31, y + 0.13), at(0.0, y - 0.13), at(0.31, y + 0.13)], stroke);
    }
    if cells == 0 {
        let bend = (0..=4).map(|step| Vec2::angled(FRAC_PI_2 * (2.0 + f32::from(step as u8) / 4.0)) * 0.26);
        let shaft: Vec<Pos2> = [at(-0.27, 0.42)]
            .into_iter()
            .chain(bend.map(|off| at(off.x - 0.01, off.y + 0.09)))
            .chain([at(0.3, -0.17)])
            .collect();
        line(painter, &shaft, stroke);
        line(painter, &[at(0.09, -0.41), at(0.33, -0.17), at(0.09, 0.07)], stroke);
    }
}

/// A star of five points, `size` across, turned clockwise by `angle`.
pub fn star(painter: &Painter, middle: Pos2, size: f32, angle: f32, colour: Color32) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.54 } else { 0.265 };
        middle
            + vec2(0.0, 0.04 * size)
            + Vec2::angled(angle - FRAC_PI_2 + TAU * f32::from(index) / 10.0) * reach * size
    };
    // Each corner is rounded off by a curve between its two sides.
    let mut outline = Vec::new();
    for index in 0..10 {
        let [from, to] = [9, 1].map(|step| corner(index).lerp(corner(index + step), 0.2));
        outline.extend(
            [0.0, 0.33, 0.67, 1.0]
                .map(|part| from.lerp(corner(index), part).lerp(corner(index).lerp(to, part), part)),
        );
    }
    // egui can fill only convex shapes, so the star is a fan of triangles. A mesh has jagged edges, so it is
    // drawn over an outline, which egui smooths.
    let (mut fan, count) = (Mesh::default(), outline.len() as u32);
    fan.colored_vertex(middle, colour);
    for (index, &at) in (0..).zip(&outline) {
        fan.colored_vertex(at, colour);
        fan.add_triangle(0, 1 + index, 1 + (index + 1) % count);
    }
    painter.add(Shape::closed_line(outline, Stroke::new(1.5, colour)));
    painter.add(fan);
}

/// Draws the flag that marks par, on a pole from `top` down to the height `bottom`.
pub fn flag(painter: &Painter, top: Pos2, bottom: f32, pole: Color32) {
    line(painter, &[top, Pos2::new(top.x, bottom)], Stroke::new(2.2, pole));
    let cloth = vec![top + vec2(1.0, 0.0), top + vec2(17.0, 6.0), top + vec2(1.0, 12.0)];
    painter.add(Shape::convex_polygon(cloth, FLAG, Stroke::NONE));
}

/// Draws a crack down a button, to show that the robot lacks its command.
pub fn crack(painter: &Painter, rect: Rect, colour: Color32) {
    let zigzag = [(0.9, 0.0), (0.76, 0.3), (0.86, 0.44), (0.72, 0.66), (0.82, 0.78), (0.7, 1.0)];
    painter.line(zigzag.map(|(x, y)| rect.lerp_inside(vec2(x, y))).to_vec(), Stroke::new(3.5, colour));
}
