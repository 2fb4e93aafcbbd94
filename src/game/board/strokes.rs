//! Draws each trail as a mesh of strokes with soft edges.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use bevy_egui::egui::{self, Pos2, Rgba};

use super::bars::bars;
use super::route::{MOST_PIECES, Piece};
use super::space::{Depth, world};
use super::trail::{Pattern, Trail};
use super::view::View;
use crate::game::shell::{InSight, Phase};

/// Points for a cell below which a trail is too small to show a pattern, or round ends.
const PATTERNED: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, mix_ink).add_systems(Update, draw.in_set(Phase::Draw));
}

/// The material of every trail. The colours are in the meshes.
#[derive(Resource)]
struct Ink(Handle<ColorMaterial>);

/// The view for which a trail's mesh was made.
#[derive(Component, PartialEq)]
struct DrawnFor {
    pixels_per_cell: f32,
    visible: egui::Rect,
}

fn mix_ink(mut materials: ResMut<Assets<ColorMaterial>>, mut commands: Commands) {
    commands
        .insert_resource(Ink(materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() })));
}

fn draw(
    view: Res<View>,
    ink: Res<Ink>,
    trails: Query<(Entity, Ref<Trail>, &ChildOf, Option<&DrawnFor>)>,
    in_sight: Query<(), With<InSight>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for (entity, trail, child_of, drawn_for) in &trails {
        let wanted = DrawnFor { pixels_per_cell: view.pixels_per_cell(), visible: view.visible() };
        let is_due =
            trail.is_changed() || (drawn_for != Some(&wanted) && in_sight.contains(child_of.parent()));
        if !is_due {
            continue;
        }
        let mut strokes = Strokes { pixel: 1.0 / view.pixels_per_cell(), ..default() };
        strokes.trail(&trail, &view);
        let mut entity = commands.entity(entity);
        if strokes.indices.is_empty() {
            entity.insert((wanted, Visibility::Hidden));
            continue;
        }
        let lift = Vec3::Z * f32::from(trail.height) / 10.0;
        entity.insert((
            wanted,
            Visibility::Inherited,
            Transform::from_translation(world(Pos2::ZERO, Depth::Trails) + lift),
            Mesh2d(meshes.add(strokes.into_mesh())),
            MeshMaterial2d(ink.0.clone()),
            NoFrustumCulling,
        ));
    }
}

/// `pieces` cut into `per_cell` marks a cell, each of which fills a part of its spacing. `None` if too many are in sight.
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

#[derive(Default)]
struct Strokes {
    pixel: f32,
    positions: Vec<Vec3>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

impl Strokes {
    fn trail(&mut self, trail: &Trail, view: &View) {
        let (colour, sight) = (Rgba::from(trail.tone.colour()), view.visible().expand(1.0));
        let radius = 0.04_f32.max(1.2 / view.scale);
        let mut pieces = trail.route.pieces(&trail.span, sight, self.pixel);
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
        let is_dotted = marks.is_some() && trail.pattern == Pattern::Dots;
        let (bars, lines) = match marks {
            Some(marks) => (Vec::new(), marks),
            None if radius <= 2.0 * self.pixel || view.scale < PATTERNED => bars(pieces, radius, self.pixel),
            None => (Vec::new(), pieces),
        };
        for bar in bars {
            self.rectangle(bar, colour);
        }
        for [from, to] in lines {
            self.capsule(from, to, if is_dotted { radius * 1.25 } else { radius }, colour);
        }
    }

    fn rectangle(&mut self, rect: egui::Rect, colour: Rgba) {
        let first = self.positions.len() as u32;
        for corner in [rect.left_top(), rect.left_bottom(), rect.right_bottom(), rect.right_top()] {
            self.positions.push(world(corner, Depth::Tiles));
            self.colours.push(colour.to_array());
        }
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// A line with round ends: a solid fan, in a rim that fades out over one pixel.
    fn capsule(&mut self, from: Pos2, to: Pos2, radius: f32, colour: Rgba) {
        // The ends of a long thin line are too small to be seen as round.
        let corners: u32 = if radius > 2.0 * self.pixel || from == to { 6 } else { 2 };
        let (first, count) = (self.positions.len() as u32, 2 * corners);
        for (end, turn) in [(to, -FRAC_PI_2), (from, FRAC_PI_2)] {
            for corner in 0..corners {
                let out = egui::Vec2::angled(
                    (to - from).angle() + turn + PI * corner as f32 / (corners - 1) as f32,
                );
                for (reach, alpha) in [(radius - self.pixel / 2.0, 1.0), (radius + self.pixel / 2.0, 0.0)] {
                    self.positions.push(world(end + out * reach, Depth::Tiles));
                    self.colours.push([colour.r(), colour.g(), colour.b(), alpha]);
                }
            }
        }
        for corner in 0..count {
            let (here, next) = (first + 2 * corner, first + 2 * ((corner + 1) % count));
            self.indices.extend([first, here, next, here, here + 1, next + 1, here, next + 1, next]);
        }
    }

    fn into_mesh(self) -> Mesh {
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.indices))
    }
}
