//! Builds the mesh of each [`Trail`], and rebuilds it when the trail or the view changes.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rgba};

use super::assembly::Assembly;
use super::bars::bars;
use super::ink::{Ink, Strokes};
use super::route::{MOST_PIECES, Piece};
use super::space::{Depth, world};
use super::trail::{Pattern, Trail};
use super::view::View;
use crate::game::shell::{InSight, Phase};

/// When a cell is smaller than this many points, trails are drawn solid and without round ends, which could
/// not be seen.
const PATTERNED: f32 = 12.0;
/// The most dots or lines of a trail that get a white outline. Each is drawn twice for that, so a trail with
/// more gets none.
const MOST_CASED: usize = 300;
/// A run with more commands than this gets no dots where its commands end.
const MOST_STOPS: usize = 300;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Draw));
}

/// The view for which a trail's mesh was last built.
#[derive(Component, PartialEq)]
struct DrawnFor {
    pixels_per_cell: f32,
    visible: egui::Rect,
}

fn draw(
    view: Res<View>,
    ink: Res<Ink>,
    assembly: Res<Assembly>,
    trails: Query<(Entity, Ref<Trail>, &ChildOf, Option<&DrawnFor>)>,
    in_sight: Query<(), With<InSight>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    // While a level is opening, its trails appear only once its pieces do.
    if assembly.pieces() == 0.0 {
        return;
    }
    for (entity, trail, child_of, drawn_for) in &trails {
        let wanted = DrawnFor { pixels_per_cell: view.pixels_per_cell(), visible: view.visible() };
        let is_due =
            trail.is_changed() || (drawn_for != Some(&wanted) && in_sight.contains(child_of.parent()));
        if !is_due {
            continue;
        }
        let strokes = trace(&trail, &view);
        let mut entity = commands.entity(entity);
        if strokes.is_empty() {
            entity.insert((wanted, Visibility::Hidden));
            continue;
        }
        let lift = Vec3::Z * f32::from(trail.height) / 10.0;
        entity.insert((
            wanted,
            Visibility::Inherited,
            Transform::from_translation(world(Pos2::ZERO, Depth::Trails) + lift),
            ink.draw(strokes, &mut meshes),
        ));
    }
}

/// Cuts `segments` into dots or dashes, `per_cell` of them to a cell. Each covers the fraction `fill` of the
/// distance to the next. Returns `None` if too many would be visible.
fn marks(pieces: &[Piece], sight: egui::Rect, per_cell: f32, fill: f32) -> Option<Vec<Piece>> {
    let mut marks = Vec::new();
    for &[from, to] in pieces {
        let count = (from.distance(to) * per_cell).round().max(1.0);
        for mark in 0..count as u32 {
            let along = |part: f32| from.lerp(to, (mark as f32 + part) / count);
            if sight.contains(along(0.0)) {
                marks.push([along(0.0), along(fill)]);
            }
        }
        if marks.len() > MOST_PIECES {
            return None;
        }
    }
    Some(marks)
}

fn trace(trail: &Trail, view: &View) -> Strokes {
    let pixel = 1.0 / view.pixels_per_cell();
    let (colour, sight) = (Rgba::from(trail.tone.line()), view.visible().expand(1.0));
    let radius = 0.045_f32.max(1.2 / view.scale);
    let mut pieces = trail.route.pieces(&trail.span, sight, pixel);
    if let Some(tip) = trail.tip
        && let Some(&last) = trail.route.points().get(*trail.span.end())
    {
        pieces.push([last, tip]);
    }
    let lane = egui::Vec2::splat(trail.lane);
    let pieces: Vec<Piece> = pieces.into_iter().map(|piece| piece.map(|end| end + lane)).collect();
    let marks = match trail.pattern {
        _ if view.scale < PATTERNED => None,
        Pattern::Solid => None,
        Pattern::Dots => marks(&pieces, sight, 5.0, 0.0),
        Pattern::Dashes => marks(&pieces, sight, 2.0, 0.45),
    };
    let radius = if marks.is_some() && trail.pattern == Pattern::Dots {
        (radius * 0.9).max(1.8 / view.scale)
    } else {
        radius
    };
    let is_thin = radius <= 1.5 * pixel || view.scale < PATTERNED;
    let (bars, lines) = match marks {
        Some(marks) => (Vec::new(), marks),
        None if is_thin => bars(pieces, radius, pixel),
        None => (Vec::new(), pieces),
    };

    let mut strokes = Strokes::new(pixel);
    for bar in bars {
        strokes.rectangle(bar, colour);
    }
    // A white outline keeps a line visible on top of a belt or a wedge of the search view.
    let passes = [(radius * 1.4, Rgba::WHITE), (radius, colour)];
    for &(radius, colour) in &passes[usize::from(is_thin || lines.len() > MOST_CASED)..] {
        for &[from, to] in &lines {
            strokes.capsule(from, to, radius, colour);
        }
    }
    if trail.marks_stops && !is_thin {
        for stop in stops(trail).filter(|&stop| sight.contains(stop)) {
            strokes.capsule(stop, stop, radius * 2.8, colour);
            strokes.capsule(stop, stop, radius * 1.7, Rgba::WHITE);
        }
    }
    strokes
}

/// The positions at which the commands of the trail's run end. It is empty for a run longer than
/// [`MOST_STOPS`].
fn stops(trail: &Trail) -> impl Iterator<Item = Pos2> {
    let points = trail.route.points();
    let count = if trail.route.point_after(MOST_STOPS) + 1 == points.len() { MOST_STOPS } else { 0 };
    let mut stops: Vec<usize> = (0..count).map(|commands| trail.route.point_after(commands)).collect();
    stops.dedup();
    stops.into_iter().filter(|stop| trail.span.contains(stop)).map(|stop| points[stop])
}
