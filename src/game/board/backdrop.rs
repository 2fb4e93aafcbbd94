//! The place that the window shows, and the glow and grid behind everything.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, Rgba, pos2};

use super::ink::{Ink, Strokes};
use super::surface::DrawnSetup;
use super::view::View;
use crate::game::palette::{Colours, colour};
use crate::game::profile::Stored;
use crate::game::shell::{InSight, OpenLevels, Phase};
use crate::level::Kind;
use crate::picture::{Place, Rgb};
use crate::store::settings::{Settings, Theme};

/// The pitch of the grid, in points.
const GRID: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Colours>().add_systems(Update, choose.in_set(Phase::Describe));
}

pub fn render_plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Draw));
}

/// A mesh in points from the middle of the window, as a child of the camera.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub struct Backdrop {
    drawn: Option<(egui::Vec2, Colours)>,
}

/// The editor and a play-test stay in the place of the level that they came from.
fn choose(
    drawn: Option<Single<&DrawnSetup, With<InSight>>>,
    levels: OpenLevels,
    settings: Res<Stored<Settings>>,
    mut shown: Local<Option<(Place, Theme)>>,
    mut colours: ResMut<Colours>,
) {
    let place = match (drawn.map(|drawn| drawn.kind()), levels.iter().last()) {
        (Some(Kind::Sandbox), _) => Place::TOWN,
        (Some(Kind::Puzzle), Some((_, first))) => Place::of_level(Kind::Puzzle, &first.key),
        (Some(Kind::Puzzle) | None, _) => Place::HOME,
    };
    if shown.replace((place, settings.theme)) != Some((place, settings.theme)) {
        *colours = Colours::of(place, settings.theme);
    }
}

fn draw(
    backdrop: Single<(Entity, &mut Backdrop, &mut Transform, &mut Visibility)>,
    boards: Query<(), (With<DrawnSetup>, With<InSight>)>,
    view: Res<View>,
    colours: Res<Colours>,
    ink: Res<Ink>,
    mut clear: ResMut<ClearColor>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let (entity, mut backdrop, mut transform, mut visibility) = backdrop.into_inner();
    // A close-up covers its area, and the panels cover the rest.
    let is_covered = !boards.is_empty() && !view.shows_whole_board();
    visibility.set_if_neq(if is_covered { Visibility::Hidden } else { Visibility::Inherited });
    transform.set_if_neq(Transform::from_xyz(0.0, 0.0, -1.0).with_scale(Vec3::splat(1.0 / view.scale)));
    let wanted = Some((view.window.size(), *colours));
    if backdrop.drawn != wanted {
        backdrop.drawn = wanted;
        let Rgb([red, green, blue]) = colours.scenery.ground;
        clear.0 = Color::srgb_u8(red, green, blue);
        let mesh = mesh(view.window.size() / 2.0, &colours);
        commands.entity(entity).insert(ink.draw(mesh, &mut meshes));
    }
}

/// The glow fades into the clear colour.
fn mesh(half: egui::Vec2, colours: &Colours) -> Strokes {
    let mut strokes = Strokes::default();
    let scenery = &colours.scenery;
    let on_the_rim =
        |corner: u8| (egui::Vec2::angled(TAU * f32::from(corner) / 48.0) * half * 1.45).to_pos2();
    let [middle, edge] = [scenery.glow, scenery.ground].map(|rgb| Rgba::from(colour(rgb)));
    for corner in 0..48 {
        strokes.triangle([
            (pos2(0.0, -0.15 * half.y), middle),
            (on_the_rim(corner), edge),
            (on_the_rim(corner + 1), edge),
        ]);
    }
    let line = Rgba::from_rgba_premultiplied(1.0, 1.0, 1.0, colours.grid);
    let window = egui::Rect::from_center_size(egui::Pos2::ZERO, 2.0 * half);
    for axis in [0, 1] {
        for step in 1..=(2.0 * half[axis] / GRID) as u16 {
            let mut rect = window;
            rect.min[axis] += f32::from(step) * GRID;
            rect.max[axis] = rect.min[axis] + 1.0;
            strokes.rectangle(rect, line);
        }
    }
    strokes
}
