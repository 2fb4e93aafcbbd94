//! Builds the mesh of each [`Trail`], and rebuilds it when the trail or the view changes.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rgba};

use super::bars::bars;
use super::opening::OpeningAnimation;
use super::route::{MOST_SEGMENTS, Segment};
use super::space::{DrawOrder, world};
use super::stroke_mesh::{StrokeMaterial, Strokes};
use super::trail::{Pattern, Trail};
use super::view::View;
use crate::game::shell::{InSight, Phase};

/// When a cell is smaller than this many points, trails are drawn solid and without round ends, which could
/// not be seen.
const MIN_SCALE_FOR_PATTERNS: f32 = 12.0;
/// The most dots or lines of a trail that get a white outline. Each is drawn twice for that, so a trail with
/// more gets none.
const MOST_OUTLINED: usize = 300;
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
    material: Res<StrokeMaterial>,
    opening: Res<OpeningAnimation>,
    trails: Query<(Entity, Ref<Trail>, &ChildOf, Option<&DrawnFor>)>,
    in_sight: Query<(), With<InSight>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    // While a level is opening, its trails appear only once its pieces do.
    if opening.piece_scale() == 0.0 {
        return;
    }
    for (entity, trail, child_of, drawn_for) in &trails {
        let wanted = DrawnFor { pixels_per_cell: view.pixels_per_cell(), visible: view.visible() };
        let is_due =
            trail.is_changed() || (drawn_for != Some(&wanted) && in_sight.contains(child_of.parent()));
        if !is_due {
            continue;
        }
        let strokes = strokes_of(&trail, &view);
        let mut entity = commands.entity(entity);
        if strokes.is_empty() {
            entity.insert((wanted, Visibility::Hidden));
            continue;
        }
        let lift = Vec3::Z * f32::from(trail.height) / 10.0;
        entity.insert((
            wanted,
            Visibility::Inherited,
            Transform::from_translation(world(Pos2::ZERO, DrawOrder::Trails) + lift),
            material.draw(strokes, &mut meshes),
        ));
    }
}

/// Cuts `segments` into dots or dashes, `per_cell` of them to a cell. Each covers the fraction `fill` of the
/// distance to the next. Returns `None` if too many would be visible.
fn marks(segments: &[Segment], sight: egui::Rect, per_cell: f32, fill: f32) -> Option<Vec<Segment>> {
    let mut marks = Vec::new();
    for &[from, to] in segments {
        let count = (from.distance(to) * per_cell).round().max(1.0);
        for mark in 0..count as u32 {
            let along = |part: f32| from.lerp(to, (mark as f32 + part) / count);
            if sight.contains(along(0.0)) {
                marks.push([along(0.0), along(fill)]);
            }
        }
        if marks.len() > MOST_SEGMENTS {
            return None;
        }
    }
    Some(marks)
}

fn strokes_of(trail: &Trail, view: &View) -> Strokes {
    let pixel = 1.0 / view.pixels_per_cell();
    let (colour, sight) = (Rgba::from(trail.tone.line()), view.visible().expand(1.0));
    let radius = 0.045_f32.max(1.2 / view.scale);
    let mut segments = trail.route.segments(&trail.span, sight, pixel);
    if let Some(tip) = trail.tip
        && let Some(&last) = trail.route.points().get(*trail.span.end())
    {
        segments.push([last, tip]);
    }
    let lane = egui::Vec2::splat(trail.lane);
    let segments: Vec<Segment> = segments.into_iter().map(|segment| segment.map(|end| end + lane)).collect();
    let marks = match trail.pattern {
        _ if view.scale < MIN_SCALE_FOR_PATTERNS => None,
        Pattern::Solid => None,
        Pattern::Dots => marks(&segments, sight, 5.0, 0.0),
        Pattern::Dashes => marks(&segments, sight, 2.0, 0.45),
    };
    let radius = if marks.is_some() && trail.pattern == Pattern::Dots {
        (radius * 0.9).max(1.8 / view.scale)
    } else {
        radius
    };
    let is_thin = radius <= 1.5 * pixel || view.scale < MIN_SCALE_FOR_PATTERNS;
    let (bars, lines) = match marks {
        Some(marks) => (Vec::new(), marks),
        None if is_thin => bars(segments, radius, pixel),
        None => (Vec::new(), segments),
    };

    let mut strokes = Strokes::new(pixel);
    for bar in bars {
        strokes.rectangle(bar, colour);
    }
    // A white outline keeps a line visible on top of a belt or an arrow of the search view.
    let passes = [(radius * 1.4, Rgba::WHITE), (radius, colour)];
    for &(radius, colour) in &passes[usize::from(is_thin || lines.len() > MOST_OUTLINED)..] {
        for &[from, to] in &lines {
            strokes.capsule(from, to, radius, colour);
        }
    }
    if trail.marks_stops && !is_thin {
        for stop in stops(trail).map(|stop| stop + lane).filter(|&stop| sight.contains(stop)) {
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
