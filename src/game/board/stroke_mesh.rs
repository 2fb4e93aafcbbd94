//! Builds one mesh out of many flat, coloured rectangles and round-ended lines. Trails are drawn with it.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use bevy_egui::egui::{self, Pos2, Rgba};

use super::space::{DrawOrder, world};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, create_material);
}

/// The material that all meshes of [`Strokes`] share. It takes its colours from the vertices.
#[derive(Resource)]
pub struct StrokeMaterial(Handle<ColorMaterial>);

impl StrokeMaterial {
    pub fn draw(&self, strokes: Strokes, meshes: &mut Assets<Mesh>) -> impl Bundle + use<> {
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, strokes.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, strokes.colours)
            .with_inserted_indices(Indices::U32(strokes.indices));
        (Mesh2d(meshes.add(mesh)), MeshMaterial2d(self.0.clone()), NoFrustumCulling)
    }
}

fn create_material(mut materials: ResMut<Assets<ColorMaterial>>, mut commands: Commands) {
    commands.insert_resource(StrokeMaterial(
        materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() }),
    ));
}

/// The vertices and triangles of a mesh that is being built. Positions are in cells.
pub struct Strokes {
    /// The width of one screen pixel, in cells. Soft edges are this wide.
    pixel: f32,
    positions: Vec<Vec3>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

impl Strokes {
    pub fn new(pixel: f32) -> Self {
        Self { pixel, positions: Vec::new(), colours: Vec::new(), indices: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    pub fn rectangle(&mut self, rect: egui::Rect, colour: Rgba) {
        let first = self.positions.len() as u32;
        for corner in [rect.left_top(), rect.left_bottom(), rect.right_bottom(), rect.right_top()] {
            self.positions.push(vertex_at(corner));
            self.colours.push(colour.to_array());
        }
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// Adds a line with round ends: a solid triangle fan, surrounded by a rim that fades out over one pixel.
    pub fn capsule(&mut self, from: Pos2, to: Pos2, radius: f32, colour: Rgba) {
        // Every triangle is costly on a software renderer, so a round end gets only as many corners as can be
        // seen at its size.
        let corners = ((radius / self.pixel * 0.7) as u32 + 2).min(9);
        let (first, count) = (self.positions.len() as u32, 2 * corners);
        for (end, turn) in [(to, -FRAC_PI_2), (from, FRAC_PI_2)] {
            for corner in 0..corners {
                let out = egui::Vec2::angled(
                    (to - from).angle() + turn + PI * corner as f32 / (corners - 1) as f32,
                );
                for (reach, alpha) in [(radius - self.pixel / 2.0, 1.0), (radius + self.pixel / 2.0, 0.0)] {
                    self.positions.push(vertex_at(end + out * reach));
                    self.colours.push([colour.r(), colour.g(), colour.b(), alpha]);
                }
            }
        }
        for corner in 0..count {
            let (here, next) = (first + 2 * corner, first + 2 * ((corner + 1) % count));
            self.indices.extend([first, here, next, here, here + 1, next + 1, here, next + 1, next]);
        }
    }
}

/// Converts a position on the board to a vertex. Its `z` is 0, since the mesh's transform sets the draw
/// order.
fn vertex_at(at: Pos2) -> Vec3 {
    world(at, DrawOrder::Trails).with_z(0.0)
}
