//! What the pointer does on the board.

use bevy::prelude::Component;
use bevy_egui::egui::{Pos2, Vec2};

use crate::game::shell::Act;

/// Places are in cells from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Hover(Option<Pos2>),
    Click(Pos2),
    /// A finger that has stayed on one place.
    Hold(Pos2),
    Swipe(Vec2),
    /// The start of a stroke. The right button paints the `opposite` tile.
    Down {
        at: Pos2,
        opposite: bool,
    },
    Drag(Pos2),
    Up,
    /// A second finger has come down, so the stroke was the start of a pinch.
    Cancel,
}

impl Act for Pointer {}

/// A screen on which a drag is a stroke, and not a pan or a swipe.
#[derive(Component, Default)]
pub struct Paints;
