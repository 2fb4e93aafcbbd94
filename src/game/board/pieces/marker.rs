//! Markers, which are small icons on the board that can be clicked to give a command, and the ghost that
//! previews a command.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::piece::{Look, Placement, SMALLEST, Sizing};
use crate::game::board::space::{DrawOrder, point};
use crate::game::board::view::View;
use crate::game::shell::{Phase, Verb};
use crate::picture::Stance;
use crate::picture::art::Art;
use crate::rules::{Pose, WhichRobot};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, scale_markers.in_set(Sizing).in_set(Phase::Draw));
}

#[derive(Component, Clone, Copy)]
pub struct Marker {
    pub art: Art,
    pub stance: Stance,
    /// The marker's width, in cells.
    pub size: f32,
    /// The verb that a click on the marker performs.
    pub verb: Verb,
}

impl Marker {
    pub fn piece(self) -> impl Bundle {
        (self, Look { art: self.art, order: DrawOrder::Markers }, Placement::at(self.stance))
    }
}

/// An outline of the robot, where a command would leave the real one.
pub struct Ghost(pub Pose, pub WhichRobot);

impl Ghost {
    pub fn piece(self) -> impl Bundle {
        let placement = Placement { stance: Stance::of(self.0), size: 0.92 };
        (Look { art: Art::GHOST.for_robot(self.1), order: DrawOrder::Ghosts }, placement)
    }
}

/// The marker nearest to the position `at`, if one is near enough to count as clicked.
pub fn marker_at<'a>(markers: impl IntoIterator<Item = &'a Marker>, at: Pos2) -> Option<&'a Marker> {
    let distance = |marker: &Marker| point(marker.stance).distance(at);
    let near = markers.into_iter().filter(|marker| distance(marker) < marker.size * 1.25);
    near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// Keeps markers large enough to click as the view zooms out, and hides them once the cells are too small to
/// aim at.
fn scale_markers(view: Res<View>, mut markers: Query<(&Marker, &mut Placement, &mut Visibility)>) {
    for (marker, mut placement, mut visibility) in &mut markers {
        visibility.set_if_neq(if view.scale >= SMALLEST {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let size = marker.size.max((SMALLEST / view.scale).min(0.6));
        placement.set_if_neq(Placement { stance: marker.stance, size });
    }
}
