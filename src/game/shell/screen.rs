//! The components that make an entity a screen, and the stack of open screens.
//!
//! Each open screen is an entity. Its state is kept in its components, and the pieces that it puts on the
//! board are its children, so despawning the entity cleans up everything.

use bevy::prelude::*;

use super::verb::Offers;

/// Makes an entity a screen, and says whether that hides the screens beneath it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Offers, Transform, Visibility)]
pub enum Screen {
    /// Fills the window, and has no board.
    Menu,
    /// Fills the window with a board and the panels around it.
    Board,
    /// Is drawn over the screen beneath, which stays visible but gets no input.
    Dialog,
}

/// Marks the top screen of the stack, which is the only one that gets input.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Top;

/// Marks the screens that are visible: the topmost one that fills the window, and any dialogs over it.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct InSight;

/// Marks a screen whose text field takes the keyboard focus as soon as the screen opens.
#[derive(Component, Default)]
pub struct WantsText;

/// Marks a screen that is waiting for a key to bind to a verb. The next key is sent to it as a `Bind` action,
/// and does not do what it usually does.
#[derive(Component, Default)]
pub struct AwaitsKey;

/// What has egui's keyboard focus, which decides whether a key goes to egui or to the game.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Nothing,
    /// A button or similar widget. Enter, Space, Esc and the arrow keys go to egui.
    Widget,
    /// A text field. Every key but Enter and Esc goes to egui.
    Text,
}

/// True if the player has touched the screen more recently than they have pressed a key.
#[derive(Resource, Default, PartialEq)]
pub struct ByTouch(pub bool);

/// The open screens, from the home screen at the bottom to the top screen. Use `Navigate` to change it.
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

    /// The number of screens under `screen`, or `None` if it is not open.
    pub fn depth(&self, screen: Entity) -> Option<usize> {
        self.screens.iter().position(|&each| each == screen)
    }

    /// A counter that goes up whenever the top screen changes, or starts to show another page. Comparing it
    /// with an earlier value tells whether the player is still looking at the same thing.
    pub fn visit(&self) -> u64 {
        self.visit
    }

    pub(super) fn push(&mut self, screen: Entity) {
        self.screens.push(screen);
        self.visit += 1;
    }

    /// Advances [`Self::visit`] without changing the stack.
    pub(super) fn count_new_visit(&mut self) {
        self.visit += 1;
    }

    pub(super) fn pop(&mut self) -> Option<Entity> {
        self.visit += 1;
        self.screens.pop()
    }
}
