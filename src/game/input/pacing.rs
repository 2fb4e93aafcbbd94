//! Spreads quick keys over frames where a text field would otherwise get them wrong.
//!
//! `bevy_egui` gives every key of a frame the modifiers that are held at its end, so a quick Ctrl+V would
//! type a "v". And egui's focus follows a text field that opens or closes only some frames later.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::relay::Relay;
use super::{Focus, keyboard};
use crate::game::session::Session;
use crate::game::verb::Verb;
use crate::game::window::Awake;

/// Enough for a dialog to be measured and drawn, and for its field to take or lose the focus.
const FRAMES_TO_SETTLE: u8 = 4;
const OPEN_A_FIELD: [Verb; 4] = [Verb::TypeRun, Verb::Details, Verb::Save, Verb::SaveAs];

#[derive(Default)]
pub struct Backlog {
    keys: VecDeque<KeyboardInput>,
    /// Frames that must pass before the next of them.
    pause: u8,
}

pub fn hold_back(
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
    mut backlog: Local<Backlog>,
    mut awake: ResMut<Awake>,
    focus: Res<Focus>,
    relay: Res<Relay>,
    session: Res<Session>,
) {
    backlog.keys.extend(cursor.read(&keys).cloned());
    keys.clear();
    if backlog.pause > 0 {
        backlog.pause -= u8::from(relay.is_idle());
    } else {
        let mut due = if *focus == Focus::Text { under_one_ctrl(&backlog.keys) } else { backlog.keys.len() };
        if let Some(last) = backlog.keys.range(..due).position(|key| opens_or_closes_a_field(key, &session)) {
            (due, backlog.pause) = (last + 1, FRAMES_TO_SETTLE);
        }
        keys.write_batch(backlog.keys.drain(..due));
    }
    cursor.clear(&keys);
    if backlog.pause > 0 || !backlog.keys.is_empty() {
        awake.stay();
    }
}

/// How many of the keys come before a change of Ctrl or Command that follows a press.
fn under_one_ctrl(keys: &VecDeque<KeyboardInput>) -> usize {
    let is_ctrl = |key: &KeyboardInput| matches!(key.logical_key, Key::Control | Key::Super | Key::Meta);
    let first_press = keys.iter().take_while(|key| is_ctrl(key) || !key.state.is_pressed()).count();
    first_press + keys.range(first_press..).take_while(|key| !is_ctrl(key)).count()
}

/// Modifiers are not looked at, since a needless pause is too short to see.
fn opens_or_closes_a_field(input: &KeyboardInput, session: &Session) -> bool {
    if !input.state.is_pressed() || input.repeat {
        return false;
    }
    if session.wants_text() {
        return matches!(input.logical_key, Key::Enter | Key::Escape);
    }
    let is_offered = |&verb: &Verb| session.visible().last().is_some_and(|top| top.offers(verb, &session.cx));
    let mut chords =
        OPEN_A_FIELD.into_iter().filter(is_offered).flat_map(|verb| session.cx.profile.keymap.chords(verb));
    chords.any(|chord| Some(chord.key) == keyboard::key(input))
}
