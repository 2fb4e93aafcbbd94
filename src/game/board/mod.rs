//! The board: the tiles with one shader, each trail as a mesh, and the pieces as sprites.
//!
//! A screen that has a [`DrawnSetup`] has a board. What else is on it are that screen's components and
//! children. A unit of the world is a cell. The board's top left corner is the origin, and world `y` is up.

mod assembly;
mod backdrop;
mod bars;
mod camera;
mod ink;
mod machinery;
mod marks;
mod pieces;
mod pointer;
mod route;
mod shaders;
mod space;
mod steps;
mod strokes;
mod surface;
mod textures;
mod tiles;
mod trail;
mod upload;
mod view;

pub use assembly::Assembly;
use bevy::prelude::*;
pub use camera::{
    CloseUp, FollowsActor, PAN_DOWN, PAN_LEFT, PAN_RIGHT, PAN_UP, Spotlight, ZOOM_FIT, ZOOM_IN, ZOOM_OUT,
};
#[cfg(test)]
pub use machinery::Machinery;
pub use marks::{Badge, Badges, Outline, Redraw, Tip, Tone, WantsCoordinates, Wedges};
pub use pieces::{
    Actor, Arrived, Car, Confetti, Ghost, GhostCone, Marker, Motion, Placement, Robot, ShownCones,
    SmallPieces, TrailsTheRobot, marker_at,
};
#[cfg(test)]
pub use pieces::{Body, Cone, Parcel};
pub use pointer::{Paints, Pointer};
pub use route::Route;
#[cfg(feature = "dev")]
pub use shaders::load_shaders;
pub use space::{cell_at, centre, point, route_from, route_of, route_through, towards};
pub use steps::{How, Moved, ShownLayer, ShownRun, Worked};
#[cfg(test)]
pub use surface::MovingParts;
pub use surface::{CellData, DrawnSetup, Overlay};
pub use trail::{Pattern, Trail};
pub use view::{View, ViewChange};

/// The part that needs no renderer.
pub fn plugin(app: &mut App) {
    app.add_message::<Moved>().add_message::<Worked>().add_plugins((
        assembly::plugin,
        backdrop::plugin,
        camera::plugin,
        machinery::plugin,
        pieces::plugin,
    ));
}

pub fn render_plugin(app: &mut App) {
    app.add_plugins((
        backdrop::render_plugin,
        camera::render_plugin,
        ink::plugin,
        shaders::plugin,
        tiles::plugin,
        upload::plugin,
        strokes::plugin,
    ));
}
