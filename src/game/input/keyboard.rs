//! Translates Bevy's keyboard events into keys for the keymap, and into egui's events for a text field.

use bevy::input::keyboard::{Key as Logical, KeyCode, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::window::Ime;
use bevy_egui::egui::{Event, ImeEvent, Key, Modifiers};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

/// The keys that are down.
///
/// The modifiers are tracked here, event by event. `bevy_egui` gives every key of a frame the modifiers that
/// are held at the end of that frame, so a quick Ctrl+V would type a "v".
#[derive(Default)]
pub struct HeldKeys(HashMap<KeyCode, HeldKey>);

struct HeldKey {
    /// The value of `Stack::visit` when the key went down, which tells whether the screen has changed since.
    visit: u64,
    /// What the key means in the user's layout. Modifiers are recognised by this and not by their position,
    /// since many people remap Caps Lock to Ctrl.
    meaning: Logical,
}

impl HeldKeys {
    pub fn note(&mut self, input: &KeyboardInput, visit: u64) {
        if !input.state.is_pressed() {
            self.0.remove(&input.key_code);
        } else if !input.repeat {
            self.0.insert(input.key_code, HeldKey { visit, meaning: input.logical_key.clone() });
        }
    }

    /// True if `input` is a press that should be acted on. The repeats of a key that has been held since an
    /// earlier screen are not.
    pub fn counts(&self, input: &KeyboardInput, visit: u64) -> bool {
        input.state.is_pressed()
            && (!input.repeat || self.0.get(&input.key_code).is_some_and(|down| down.visit == visit))
    }

    pub fn modifiers(&self) -> Modifiers {
        let is_held = |meaning: Logical| self.0.values().any(|down| down.meaning == meaning);
        let (ctrl, mac_cmd) = (is_held(Logical::Control), is_held(Logical::Super));
        Modifiers {
            alt: is_held(Logical::Alt) || is_held(Logical::AltGraph),
            shift: is_held(Logical::Shift),
            ctrl,
            mac_cmd,
            command: ctrl || mac_cmd,
        }
    }

    /// True while the left Alt is down, since such shortcuts belong to the desktop. The right Alt does not
    /// count, because many layouts use it to type characters.
    pub fn is_for_the_system(&self) -> bool {
        self.0.iter().any(|(&code, down)| down.meaning == Logical::Alt && code != KeyCode::AltRight)
    }
}

/// The key that an event names, or `None` for a modifier.
///
/// Digits are recognised by their position, since AZERTY needs Shift to type them. Letters are recognised by
/// what they type, or by their position if the layout is not Latin.
pub fn key(input: &KeyboardInput) -> Option<Key> {
    let logical = &input.logical_key;
    if matches!(
        logical,
        Logical::Control | Logical::Shift | Logical::Alt | Logical::AltGraph | Logical::Super
    ) {
        return None;
    }
    let position = bevy_to_egui_physical_key(&input.key_code);
    let is_digit = position.is_some_and(|key| (Key::Num0..=Key::Num9).contains(&key));
    if is_digit && matches!(logical, Logical::Character(_) | Logical::Dead(_)) {
        return position;
    }
    bevy_to_egui_key(logical).or(position)
}

/// True if Ctrl with this key is an editing shortcut, which a text field should get in place of the keymap.
pub fn edits_text(key: Key) -> bool {
    let is_letter = (Key::A..=Key::Z).contains(&key);
    !is_letter
        || matches!(key, Key::A | Key::C | Key::X | Key::Y | Key::Z | Key::H | Key::K | Key::U | Key::W)
}

/// The egui events for pressing and releasing `key`.
pub fn tap(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}

/// The egui events to send to a text field for a key press.
pub fn typed(input: &KeyboardInput, modifiers: Modifiers) -> Vec<Event> {
    // Ctrl with Alt is not a shortcut, because that is how Windows reports AltGr, which types characters.
    let is_chord = modifiers.mac_cmd || (modifiers.ctrl && !modifiers.alt);
    let mut events = Vec::new();
    if let Logical::Character(text) = &input.logical_key
        && !is_chord
        && !text.contains(char::is_control)
    {
        events.push(Event::Text(text.to_string()));
    } else if input.logical_key == Logical::Space && !is_chord {
        events.push(Event::Text(" ".to_owned()));
    } else if let Some(key) = key(input) {
        if is_chord && key == Key::C {
            events.push(Event::Copy);
        } else if is_chord && key == Key::X {
            events.push(Event::Cut);
        } else {
            events.extend(tap(key, modifiers));
        }
    }
    events
}

/// The egui event to send to a text field for an event from an input method, such as one for Korean.
pub fn composed(ime: &Ime) -> Option<Event> {
    Some(Event::Ime(match ime {
        Ime::Preedit { value, .. } => ImeEvent::Preedit { text: value.clone(), active_range_chars: None },
        Ime::Commit { value, .. } => ImeEvent::Commit(value.clone()),
        Ime::Enabled { .. } | Ime::Disabled { .. } => return None,
    }))
}
