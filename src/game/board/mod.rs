//! Draws the board in the window: the tiles with one shader, each trail as a mesh, and the robot and other
//! pieces as sprites.
//!
//! A screen shows a board by having a [`DrawnSetup`] component. Everything else on the board is a component
//! or a child of that screen's entity. One world unit is one cell. The board's top left corner is the origin,
//! and world `y` points up.

mod ambient;
mod backdrop;
mod bars;
mod camera;
mod marks;
mod opening;
mod pieces;
mod pointer;
mod route;
mod shaders;
mod space;
mod steps;
mod stroke_mesh;
mod strokes;
mod surface;
mod textures;
mod tiles;
mod trail;
mod upload;
mod view;

#[cfg(test)]
pub use ambient::AmbientMotion;
use bevy::prelude::*;
pub use camera::{
    CameraFocus, CloseUp, FollowsActor, PAN_DOWN, PAN_LEFT, PAN_RIGHT, PAN_UP, ZOOM_FIT, ZOOM_IN, ZOOM_OUT,
};
pub use marks::{Badge, Badges, Outline, OutlinedArrows, Redraw, Tip, Tone, WantsCoordinates};
pub use opening::OpeningAnimation;
pub use pieces::{
    Actor, Arrived, Confetti, Demonstration, DrawnCar, Ghost, GhostCone, Marker, Motion, Placement, Robot,
    ShownCones, SmallPieces, TrailsTheRobot, marker_at,
};
#[cfg(test)]
pub use pieces::{Body, Cone, Parcel};
pub use pointer::{Paints, Pointer};
pub use route::Route;
#[cfg(feature = "dev")]
pub use shaders::load_shaders;
pub use space::{cell_at, centre, point, route_through, routes_from, routes_of, towards};
pub use steps::{How, MachineTriggered, Moved, ShownLayer, ShownRun};
#[cfg(test)]
pub use surface::MovingParts;
pub use surface::{CellData, DrawnSetup, Overlay};
pub use trail::{Pattern, Trail};
pub use view::{View, ViewChange};

/// The systems that need no renderer, and so also run in tests with no window.
pub fn plugin(app: &mut App) {
    app.add_message::<Moved>().add_message::<MachineTriggered>().add_plugins((
        opening::plugin,
        backdrop::plugin,
        camera::plugin,
        ambient::plugin,
        pieces::plugin,
    ));
}

pub fn render_plugin(app: &mut App) {
    app.add_plugins((
        backdrop::render_plugin,
        camera::render_plugin,
        stroke_mesh::plugin,
        shaders::plugin,
        tiles::plugin,
        upload::plugin,
        strokes::plugin,
    ));
}
