//! From keys and gamepads to actions, and what egui is allowed to hear of them.

mod gamepad;
mod keyboard;
pub mod keymap;
mod pacing;
mod relay;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;

use super::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .init_resource::<relay::Relay>()
        .add_systems(Update, (keyboard::read, gamepad::read).in_set(Step::Read))
        .add_systems(PreUpdate, pacing::hold_back.before(InputSystems))
        .add_systems(
            PreUpdate,
            relay::filter.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        );
}

/// What has egui's keyboard focus.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Nothing,
    /// It takes Enter, Space, Esc and the arrows.
    Widget,
    /// It takes every key but Enter and Esc.
    Text,
}
