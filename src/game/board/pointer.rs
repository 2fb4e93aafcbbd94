//! The actions that a mouse or a finger performs on the board.

use bevy::prelude::Component;
use bevy_egui::egui::{Pos2, Vec2};

use crate::game::shell::Act;

/// An action of the pointer on the board. Positions are in cells from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Hover(Option<Pos2>),
    Click(Pos2),
    /// A long press: a finger has stayed in one place.
    Hold(Pos2),
    Swipe(Vec2),
    /// The start of a painting stroke. `opposite` is true for the right button, which paints the opposite
    /// tile.
    Down {
        at: Pos2,
        opposite: bool,
    },
    Drag(Pos2),
    Up,
    /// A second finger has come down, so what looked like a stroke was the start of a pinch, and must be
    /// discarded.
    Cancel,
}

impl Act for Pointer {}

/// Marks a screen on which dragging paints, and does not pan or swipe.
#[derive(Component, Default)]
pub struct Paints;
