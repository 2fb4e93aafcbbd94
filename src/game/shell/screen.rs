//! An open screen is an entity. Its state is its components, and what it puts on the board is its children.

use bevy::prelude::*;

use super::verb::Offers;

/// How a screen sits on those beneath it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Offers, Transform, Visibility)]
pub enum Screen {
    /// Fills the window, with no board.
    Menu,
    /// Fills the window, round a board.
    Board,
    /// Lies over the screen beneath, and takes its input.
    Dialog,
}

/// The screen that takes input.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Top;

/// The topmost screen that fills the window, and the dialogs over it.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct InSight;

/// A screen with a text field that takes the keyboard as soon as it shows.
#[derive(Component, Default)]
pub struct WantsText;

/// A screen that wants the next key as it is, to bind it.
#[derive(Component, Default)]
pub struct AwaitsKey;

/// What has the panels' keyboard focus.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Nothing,
    /// It takes Enter, Space, Esc and the arrows.
    Widget,
    /// It takes every key but Enter and Esc.
    Text,
}

/// Whether the player last used a finger, and not a key.
#[derive(Resource, Default, PartialEq)]
pub struct ByTouch(pub bool);

/// The open screens, from the home screen up.
#[derive(Resource, Default)]
pub struct Stack {
    screens: Vec<Entity>,
    visit: u64,
}

impl Stack {
    pub fn screens(&self) -> &[Entity] {
        &self.screens
    }

    pub fn top(&self) -> Option<Entity> {
        self.screens.last().copied()
    }

    /// How many screens lie under `screen`.
    pub fn depth(&self, screen: Entity) -> Option<usize> {
        self.screens.iter().position(|&each| each == screen)
    }

    /// A number that changes whenever the top screen does.
    pub fn visit(&self) -> u64 {
        self.visit
    }

    pub(super) fn push(&mut self, screen: Entity) {
        self.screens.push(screen);
        self.visit += 1;
    }

    pub(super) fn revisit(&mut self) {
        self.visit += 1;
    }

    pub(super) fn pop(&mut self) -> Option<Entity> {
        self.visit += 1;
        self.screens.pop()
    }
}
