//! The place that the window shows, and the glow and grid behind everything.

use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};
use bevy_egui::egui;

use super::assembly::Assembly;
use super::shaders;
use super::space::{Depth, world};
use super::surface::DrawnSetup;
use super::view::View;
use crate::game::palette::Colours;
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
    app.add_plugins(Material2dPlugin::<BackdropMaterial>::default())
        .add_systems(Startup, spawn)
        .add_systems(Update, (paint, surround).in_set(Phase::Draw));
}

/// `Dials` in the shader says what each means.
#[derive(ShaderType, Clone, Default, PartialEq)]
struct Dials {
    glow: Vec4,
    ground: Vec4,
    size: Vec2,
    pitch: f32,
    grid: f32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
struct BackdropMaterial {
    #[uniform(0)]
    dials: Dials,
}

impl Material2d for BackdropMaterial {
    fn fragment_shader() -> ShaderRef {
        shaders::BACKDROP.into()
    }
}

#[derive(Resource)]
struct Paint(Handle<BackdropMaterial>);

/// The backdrop is strips round the board, so that no pixel is shaded twice. Four lie behind the slab. Four more
/// lie in front of everything, round the area of a close-up, to hide whatever reaches beyond it.
#[derive(Component)]
struct Strip {
    side: usize,
    is_in_front: bool,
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

fn spawn(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<BackdropMaterial>>,
    mut commands: Commands,
) {
    let (quad, material) =
        (meshes.add(Rectangle::from_length(1.0)), materials.add(BackdropMaterial::default()));
    for (side, is_in_front) in (0..4).flat_map(|side| [(side, false), (side, true)]) {
        commands.spawn((Strip { side, is_in_front }, Mesh2d(quad.clone()), MeshMaterial2d(material.clone())));
    }
    commands.insert_resource(Paint(material));
}

fn paint(
    view: Res<View>,
    colours: Res<Colours>,
    paint: Res<Paint>,
    mut clear: ResMut<ClearColor>,
    mut materials: ResMut<Assets<BackdropMaterial>>,
) {
    let light = |Rgb([red, green, blue]): Rgb| Color::srgb_u8(red, green, blue);
    clear.0 = light(colours.scenery.ground);
    let size = view.window.size() * view.pixels_per_point;
    let dials = Dials {
        glow: light(colours.scenery.glow).to_linear().to_vec4(),
        ground: clear.0.to_linear().to_vec4(),
        size: Vec2::new(size.x, size.y),
        pitch: (GRID * view.pixels_per_point).round(),
        grid: colours.grid,
    };
    if materials.get(&paint.0).is_some_and(|old| old.dials != dials) {
        materials.insert(&paint.0, BackdropMaterial { dials }).ok();
    }
}

fn surround(
    mut strips: Query<(&Strip, &mut Transform, &mut Visibility)>,
    boards: Query<(), (With<DrawnSetup>, With<InSight>)>,
    view: Res<View>,
    assembly: Res<Assembly>,
) {
    let on_the_board =
        |rect: egui::Rect| egui::Rect::from_min_max(view.to_board(rect.min), view.to_board(rect.max));
    // The window may have grown since it was laid out.
    let window = on_the_board(view.window.expand2(view.window.size()));
    let area = if boards.is_empty() || view.shows_whole_board() { window } else { on_the_board(view.area) };
    let is_solid = !boards.is_empty() && assembly.part() == 1.0;
    let cells = if is_solid { view.visible() } else { area.with_min_y(area.bottom()) };
    for (strip, mut transform, mut visibility) in &mut strips {
        let (rect, depth) = if strip.is_in_front {
            (between(window, area)[strip.side], Depth::Frame)
        } else {
            (between(area, cells)[strip.side], Depth::Backdrop)
        };
        visibility.set_if_neq(if rect.is_positive() { Visibility::Inherited } else { Visibility::Hidden });
        let scale = Vec3::new(rect.width(), rect.height(), 1.0);
        transform.set_if_neq(Transform::from_translation(world(rect.center(), depth)).with_scale(scale));
    }
}

/// What is in `outer` and not in `inner`: above, below, left and right.
fn between(outer: egui::Rect, inner: egui::Rect) -> [egui::Rect; 4] {
    let beside = outer.with_min_y(inner.top()).with_max_y(inner.bottom());
    [
        outer.with_max_y(inner.top()),
        outer.with_min_y(inner.bottom()),
        beside.with_max_x(inner.left()),
        beside.with_min_x(inner.right()),
    ]
}
