//! Keeps a quick Ctrl+V from typing a "v".
//!
//! `bevy_egui` gives every key of a frame the modifiers that are held at its end. So beside a text field,
//! a change of Ctrl or Command that follows a key waits for the next frame, with all that comes after it.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::Focus;
use crate::game::window::Awake;

pub fn hold_back(
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
    mut awake: ResMut<Awake>,
    focus: Res<Focus>,
) {
    if *focus == Focus::Text || !waiting.is_empty() {
        waiting.extend(cursor.read(&keys).cloned());
        let due = due(&waiting);
        keys.clear();
        keys.write_batch(waiting.drain(..due));
    }
    cursor.clear(&keys);
    if !waiting.is_empty() {
        awake.stay();
    }
}

/// How many of the keys can share a frame.
fn due(keys: &VecDeque<KeyboardInput>) -> usize {
    let is_ctrl = |key: &KeyboardInput| matches!(key.logical_key, Key::Control | Key::Super | Key::Meta);
    let first_press = keys.iter().take_while(|key| is_ctrl(key) || !key.state.is_pressed()).count();
    first_press + keys.range(first_press..).take_while(|key| !is_ctrl(key)).count()
}
