//! Verbs, which are the things that a player can do by a button or a key.
//!
//! A verb has a name and keys, but no behaviour. Each screen says in its [`Offers`] which action a verb gives
//! there.

use bevy::prelude::*;

use super::action::{Act, Action};
use super::schedule::{Settle, Settling};
use crate::text::{Phrase, say};

// The verbs that several features offer, each with an action of its own.
pub const UNDO: Verb = Verb::new("do-undo", "Z Backspace Ctrl+Z").repeating();
pub const REDO: Verb = Verb::new("do-redo", "Y Ctrl+Y Ctrl+Shift+Z").repeating();
pub const RESTART: Verb = Verb::new("do-restart", "R");
pub const NEXT: Verb = Verb::new("do-next", "N");
pub const PASTE: Verb = Verb::new("do-paste", "Ctrl+V");
pub const MAIN: Verb = Verb::new("do-main", "Enter");
pub const BACK: Verb = Verb::new("do-back", "Escape").fixed();
pub const QUIT: Verb = Verb::new("do-quit", "Ctrl+Q");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, withdraw_offers.in_set(Settling::Withdraw));
    if cfg!(debug_assertions) {
        app.add_systems(Settle, assert_offers_are_listed.after(Settling::PassOn));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verb {
    /// The id of the verb's message. The settings file uses it as the verb's name, so it must not change.
    pub id: &'static str,
    /// The verb's keys unless the player rebinds it, separated by spaces.
    pub default_keys: &'static str,
    /// True if holding the key down repeats the verb.
    pub repeats: bool,
    /// True if the player cannot rebind the verb, so the settings do not list it.
    pub is_fixed: bool,
    /// True if the verb's Ctrl key works even while a text field has the keyboard.
    pub works_while_typing: bool,
}

impl Verb {
    pub const fn new(id: &'static str, default_keys: &'static str) -> Self {
        Self { id, default_keys, repeats: false, is_fixed: false, works_while_typing: false }
    }

    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub const fn fixed(self) -> Self {
        Self { is_fixed: true, ..self }
    }

    pub const fn while_typing(self) -> Self {
        Self { works_while_typing: true, ..self }
    }
}

impl From<Verb> for Phrase {
    fn from(verb: Verb) -> Self {
        say!(verb.id)
    }
}

/// The action for a press of a key or a button. It lists every verb that the press could mean, and the first
/// that the top screen offers is done.
#[derive(Clone, Debug)]
pub struct Press(pub Vec<Verb>);

impl Act for Press {}

impl From<Verb> for Action {
    fn from(verb: Verb) -> Self {
        Press(vec![verb]).into()
    }
}

/// The verbs under one heading in the settings' list of keys.
pub struct KeySection {
    /// The id of the heading's message.
    pub heading: &'static str,
    pub verbs: Vec<Verb>,
}

impl KeySection {
    pub fn new(heading: &'static str, verbs: &[Verb]) -> Self {
        Self { heading, verbs: verbs.to_vec() }
    }
}

/// Every verb in the game, as `screens/keys.rs` lists them. Where verbs on offer share a key, the earliest gets it.
#[derive(Resource)]
pub struct Verbs {
    pub sections: Vec<KeySection>,
}

impl Verbs {
    pub fn iter(&self) -> impl Iterator<Item = Verb> {
        self.sections.iter().flat_map(|section| &section.verbs).copied()
    }

    pub fn find(&self, id: &str) -> Option<Verb> {
        self.iter().find(|verb| verb.id == id)
    }
}

/// The verbs that a screen can do just now, each with its action. Buttons for other verbs are greyed out. The
/// offers are cleared and made again after every action.
#[derive(Component, Default)]
pub struct Offers {
    actions: Vec<(Verb, Action)>,
    /// The verbs that turn something on or off, each with its current state.
    switches: Vec<(Verb, bool)>,
    /// The screen's main verb. Enter does it, and its button is highlighted.
    pub main: Option<Verb>,
}

impl Offers {
    /// Makes `verb` do `action`, in place of anything that it did before.
    pub fn add(&mut self, verb: Verb, action: impl Into<Action>) {
        self.actions.retain(|(old, _)| *old != verb);
        self.actions.push((verb, action.into()));
    }

    /// Like [`Self::add`], for a verb that turns something on or off.
    pub fn add_switch(&mut self, verb: Verb, action: impl Into<Action>, is_on: bool) {
        self.add(verb, action);
        self.switches.push((verb, is_on));
    }

    /// The state of a verb that was offered with [`Self::add_switch`], or `None` for any other verb.
    pub fn is_on(&self, verb: Verb) -> Option<bool> {
        self.switches.iter().find(|(switch, _)| *switch == verb).map(|&(_, is_on)| is_on)
    }

    pub fn has(&self, verb: Verb) -> bool {
        self.action(verb).is_some()
    }

    pub fn action(&self, verb: Verb) -> Option<&Action> {
        let wanted = self.meaning(verb);
        self.actions.iter().find(|(offered, _)| *offered == wanted).map(|(_, action)| action)
    }

    /// Resolves [`MAIN`] to the screen's main verb, if it has one. Any other verb is returned as it is.
    pub fn meaning(&self, verb: Verb) -> Verb {
        if verb == MAIN { self.main.unwrap_or(MAIN) } else { verb }
    }
}

fn withdraw_offers(mut screens: Query<&mut Offers>) {
    for mut offers in &mut screens {
        offers.actions.clear();
        offers.switches.clear();
        offers.main = None;
    }
}

/// Catches a verb that was left out of [`Verbs`], whose button would work but whose key would not.
fn assert_offers_are_listed(screens: Query<&Offers>, verbs: Res<Verbs>) {
    for (verb, _) in screens.iter().flat_map(|offers| &offers.actions) {
        assert!(verbs.find(verb.id).is_some(), "{} is on offer, but is not in the list of keys", verb.id);
    }
}
