//! Chooses the window's colours from the open level's location, and draws the glow and the grid behind
//! everything else.

use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};
use bevy_egui::egui;

use super::opening::OpeningAnimation;
use super::shaders;
use super::space::{DrawOrder, world};
use super::surface::DrawnSetup;
use super::view::View;
use crate::game::palette::Colours;
use crate::game::profile::Stored;
use crate::game::shell::{InSight, OpenLevels, Phase};
use crate::level::Kind;
use crate::picture::{Location, Rgb};
use crate::store::settings::{Settings, Theme};

/// The distance between the grid's lines, in points.
const GRID: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Colours>().add_systems(Update, choose_colours.in_set(Phase::Describe));
}

pub fn render_plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<BackdropMaterial>::default())
        .add_systems(Startup, spawn)
        .add_systems(Update, (update_material, place_strips).in_set(Phase::Draw));
}

/// The shader's uniforms. The struct of the same name in `backdrop.wgsl` documents the fields, and must match
/// this one.
#[derive(ShaderType, Clone, Default, PartialEq)]
struct BackdropUniforms {
    glow: Vec4,
    ground: Vec4,
    size: Vec2,
    pitch: f32,
    grid: f32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
struct BackdropMaterial {
    #[uniform(0)]
    uniforms: BackdropUniforms,
}

impl Material2d for BackdropMaterial {
    fn fragment_shader() -> ShaderRef {
        shaders::BACKDROP.into()
    }
}

#[derive(Resource)]
struct SharedMaterial(Handle<BackdropMaterial>);

/// One of the eight rectangles that make up the backdrop. It is drawn as strips round the board, so that no
/// pixel is shaded by both the backdrop and the board.
///
/// Four strips lie behind the slab. The other four lie in front of everything and frame the board's area when
/// it is zoomed in, to hide the parts of the board that reach beyond that area.
#[derive(Component)]
struct Strip {
    side: usize,
    is_in_front: bool,
}

/// Sets [`Colours`] from the location and the theme. The location is that of the lowest level on the stack of
/// screens, so the editor and a play-test keep the colours of the level that they were opened from.
fn choose_colours(
    drawn: Option<Single<&DrawnSetup, With<InSight>>>,
    levels: OpenLevels,
    settings: Res<Stored<Settings>>,
    mut shown: Local<Option<(Location, Theme)>>,
    mut colours: ResMut<Colours>,
) {
    let location = match (drawn.map(|drawn| drawn.kind()), levels.iter().last()) {
        (Some(Kind::Sandbox), _) => Location::TOWN,
        (Some(Kind::Puzzle), Some((_, first))) => Location::of_level(Kind::Puzzle, &first.key),
        (Some(Kind::Puzzle) | None, _) => Location::HOME,
    };
    if shown.replace((location, settings.theme)) != Some((location, settings.theme)) {
        *colours = Colours::of(location, settings.theme);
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
    commands.insert_resource(SharedMaterial(material));
}

fn update_material(
    view: Res<View>,
    colours: Res<Colours>,
    material: Res<SharedMaterial>,
    mut clear: ResMut<ClearColor>,
    mut materials: ResMut<Assets<BackdropMaterial>>,
) {
    let light = |Rgb([red, green, blue]): Rgb| Color::srgb_u8(red, green, blue);
    clear.0 = light(colours.scenery.ground);
    let size = view.window.size() * view.pixels_per_point;
    let uniforms = BackdropUniforms {
        glow: light(colours.scenery.glow).to_linear().to_vec4(),
        ground: clear.0.to_linear().to_vec4(),
        size: Vec2::new(size.x, size.y),
        pitch: (GRID * view.pixels_per_point).round(),
        grid: colours.grid,
    };
    if materials.get(&material.0).is_some_and(|old| old.uniforms != uniforms) {
        materials.insert(&material.0, BackdropMaterial { uniforms }).ok();
    }
}

fn place_strips(
    mut strips: Query<(&Strip, &mut Transform, &mut Visibility)>,
    boards: Query<(), (With<DrawnSetup>, With<InSight>)>,
    view: Res<View>,
    opening: Res<OpeningAnimation>,
) {
    let on_the_board =
        |rect: egui::Rect| egui::Rect::from_min_max(view.to_board(rect.min), view.to_board(rect.max));
    // The window may have grown since the panels were laid out, so the strips reach well beyond its last
    // known size.
    let window = on_the_board(view.window.expand2(view.window.size()));
    let area = if boards.is_empty() || view.shows_whole_board() { window } else { on_the_board(view.area) };
    let is_solid = !boards.is_empty() && opening.progress() == 1.0;
    let cells = if is_solid { view.visible() } else { area.with_min_y(area.bottom()) };
    for (strip, mut transform, mut visibility) in &mut strips {
        let (rect, order) = if strip.is_in_front {
            (between(window, area)[strip.side], DrawOrder::Frame)
        } else {
            (between(area, cells)[strip.side], DrawOrder::Backdrop)
        };
        visibility.set_if_neq(if rect.is_positive() { Visibility::Inherited } else { Visibility::Hidden });
        let scale = Vec3::new(rect.width(), rect.height(), 1.0);
        transform.set_if_neq(Transform::from_translation(world(rect.center(), order)).with_scale(scale));
    }
}

/// The four rectangles that cover `outer` except for `inner`: above, below, left and right.
fn between(outer: egui::Rect, inner: egui::Rect) -> [egui::Rect; 4] {
    let beside = outer.with_min_y(inner.top()).with_max_y(inner.bottom());
    [
        outer.with_max_y(inner.top()),
        outer.with_min_y(inner.bottom()),
        beside.with_max_x(inner.left()),
        beside.with_min_x(inner.right()),
    ]
}
