//! Keys, read as messages in order, since `ButtonInput` merges the presses of one frame.

use bevy::input::keyboard::{Key as Logical, KeyboardFocusLost, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::Key;
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

use super::Focus;
use super::keymap::Chord;
use super::relay::Relay;
use crate::game::action::Action;
use crate::game::session::Session;
use crate::game::verb::Verb;
use crate::game::window::Awake;

/// `held` has each key that is down, with the screen on which it went down.
pub fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<HashMap<KeyCode, u64>>,
    mut after_typing: Local<Vec<Action>>,
    relay: Res<Relay>,
    mut awake: ResMut<Awake>,
    focus: Res<Focus>,
    session: Res<Session>,
    mut actions: MessageWriter<Action>,
) {
    for input in keys.read() {
        if !input.state.is_pressed() {
            held.remove(&input.key_code);
            continue;
        }
        if !input.repeat {
            held.insert(input.key_code, session.visit());
        } else if held.get(&input.key_code) != Some(&session.visit()) {
            continue;
        }
        let is_held = |codes: &[KeyCode]| codes.iter().any(|code| held.contains_key(code));
        let ctrl =
            is_held(&[KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight]);
        let shift = is_held(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        let Some(key) = key(input).filter(|_| !is_held(&[KeyCode::AltLeft])) else { continue };
        let chord = Chord::new(key, ctrl, shift);
        // The focus is a frame or two behind a text field that is closing.
        let is_closing = *focus == Focus::Text && !(session.wants_text() && after_typing.is_empty());
        let focus = if is_closing { &Focus::Nothing } else { &*focus };
        if session.awaits_key() {
            actions.write_batch((!input.repeat && key != Key::Tab).then_some(Action::Bind(chord)));
        } else if ctrl && *focus == Focus::Text {
            // The one key that belongs beside a text field.
            let verbs =
                session.cx.profile.keymap.verbs(chord).filter(|&verb| verb == Verb::Browse && !input.repeat);
            actions.write(Action::AnyOf(verbs.collect()));
        } else if !is_taken(*focus, key, session.shows_board()) {
            let verbs = session.cx.profile.keymap.verbs(chord).filter(|verb| !input.repeat || verb.repeats());
            let action = Action::AnyOf(verbs.collect());
            if session.wants_text() || !after_typing.is_empty() {
                after_typing.push(action)
            } else {
                actions.write(action);
            }
        }
    }
    // What is typed comes back from egui a frame later, and Enter must not overtake it.
    if relay.is_idle() {
        actions.write_batch(after_typing.drain(..));
    } else {
        awake.stay();
    }
    if focus_lost.read().count() > 0 {
        held.clear();
    }
}

fn is_taken(focus: Focus, key: Key, on_board: bool) -> bool {
    match focus {
        Focus::Nothing => false,
        Focus::Widget => matches!(key, Key::Enter | Key::Space) || (key == Key::Escape && on_board),
        Focus::Text => !matches!(key, Key::Enter | Key::Escape),
    }
}

/// Digits go by position, since AZERTY needs Shift for them. Letters go by what is printed on the
/// key, or by position where that is not Latin.
pub fn key(input: &KeyboardInput) -> Option<Key> {
    let position = bevy_to_egui_physical_key(&input.key_code);
    let is_digit = |key: &Key| (Key::Num0..=Key::Num9).contains(key);
    match &input.logical_key {
        Logical::Control | Logical::Shift | Logical::Alt | Logical::AltGraph | Logical::Super => None,
        Logical::Character(_) | Logical::Dead(_) if position.as_ref().is_some_and(is_digit) => position,
        logical => bevy_to_egui_key(logical).or(position),
    }
}
