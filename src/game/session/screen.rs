//! What every screen can be asked.

use bevy_egui::egui::Ui;

use super::Context;
use crate::game::action::Action;
use crate::game::hud::Hud;
use crate::game::scene::Scene;
use crate::game::verb::Verb;
use crate::level::Case;

/// How a screen sits on those beneath it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Fills the window, with no board.
    Page,
    /// Fills the window, round a board.
    Board,
    /// Lies over the screen beneath, and takes its input.
    Dialog,
}

/// Time since the last frame, as animations should take it.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    pub seconds: f32,
    /// The animation speed that the player chose: infinite for none.
    pub pace: f32,
}

impl Tick {
    /// How far to advance something that exists only to be watched.
    pub fn animated(self) -> f32 {
        if self.pace.is_finite() { self.seconds * self.pace } else { f32::MAX }
    }
}

/// One screen's state. It changes only through `perform`, `handle`, `tick` and `rest`.
pub trait Screen: Send + Sync {
    fn layer(&self) -> Layer {
        Layer::Board
    }

    /// Whether `verb` does something now. Buttons for the others are greyed.
    fn offers(&self, _verb: Verb, _cx: &Context) -> bool {
        false
    }

    /// Does a verb that it offers.
    fn perform(&mut self, _verb: Verb, _cx: &mut Context) {}

    /// The level's par, if doing `verb` now would give the level away.
    fn gives_away(&self, _verb: Verb) -> Option<u32> {
        None
    }

    /// Takes a key that is meant for the screen to come, and says whether it has.
    fn holds(&mut self, _verbs: &[Verb]) -> bool {
        false
    }

    /// The verb that Enter stands for.
    fn main(&self, _cx: &Context) -> Option<Verb> {
        None
    }

    /// Takes an action that is not a verb.
    fn handle(&mut self, _action: Action, _cx: &mut Context) {}

    /// Advances animations and collects finished tasks. Returns whether it needs another frame.
    fn tick(&mut self, _tick: Tick, _cx: &mut Context) -> bool {
        false
    }

    /// Stores what should survive a crash. Called when nothing moves, and before it is left.
    fn rest(&mut self, _cx: &mut Context) {}

    /// Whether the next key is wanted as it is, to be bound.
    fn awaits_key(&self) -> bool {
        false
    }

    /// Whether it has a text field that takes the keyboard as soon as it shows.
    fn wants_text(&self) -> bool {
        false
    }

    /// Puts its own board or run into the level that is about to be shared or edited.
    fn amend(&self, _case: &mut Case) {}

    /// What the board shows.
    fn scene(&self, _cx: &Context) -> Option<Scene> {
        None
    }

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit(':').next().unwrap_or_default()
    }

    /// Lays out its panels. They change nothing, and give their actions to `hud`.
    fn ui(&self, ui: &mut Ui, hud: &mut Hud);
}
