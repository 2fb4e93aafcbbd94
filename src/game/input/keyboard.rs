//! What a key means: to the keymap, and to a text field.

use bevy::input::keyboard::{Key as Logical, KeyCode, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::window::Ime;
use bevy_egui::egui::{Event, ImeEvent, Key, Modifiers};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

/// Each key that is down, with the visit to a screen on which it went down.
///
/// `bevy_egui` gives every key of a frame the modifiers that are held at its end, so a quick Ctrl+V would
/// type a "v". These are as they were when each key came.
#[derive(Default)]
pub struct Held(HashMap<KeyCode, Down>);

struct Down {
    visit: u64,
    /// A modifier goes by this, since many keyboards are set to have Ctrl where Caps Lock is.
    meaning: Logical,
}

impl Held {
    pub fn note(&mut self, input: &KeyboardInput, visit: u64) {
        if !input.state.is_pressed() {
            self.0.remove(&input.key_code);
        } else if !input.repeat {
            self.0.insert(input.key_code, Down { visit, meaning: input.logical_key.clone() });
        }
    }

    /// Whether it is a press. A key that is held across a change of screen does nothing on the new one.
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

    /// Chords with the left Alt belong to the desktop. The right one types characters on many layouts.
    pub fn is_for_the_system(&self) -> bool {
        self.0.iter().any(|(&code, down)| down.meaning == Logical::Alt && code != KeyCode::AltRight)
    }
}

/// Digits go by position, since AZERTY needs Shift for them. Letters go by what is printed on the
/// key, or by position where that is not Latin.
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

/// Whether a text field has a use for Ctrl with this key.
pub fn edits_text(key: Key) -> bool {
    let is_letter = (Key::A..=Key::Z).contains(&key);
    !is_letter
        || matches!(key, Key::A | Key::C | Key::X | Key::Y | Key::Z | Key::H | Key::K | Key::U | Key::W)
}

/// A press and its release.
pub fn tap(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}

/// What a text field hears of a key.
pub fn typed(input: &KeyboardInput, modifiers: Modifiers) -> Vec<Event> {
    // Windows reports AltGr as Ctrl and Alt.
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

/// What a text field hears of an input method.
pub fn composed(ime: &Ime) -> Option<Event> {
    Some(Event::Ime(match ime {
        Ime::Preedit { value, .. } => ImeEvent::Preedit { text: value.clone(), active_range_chars: None },
        Ime::Commit { value, .. } => ImeEvent::Commit(value.clone()),
        Ime::Enabled { .. } | Ime::Disabled { .. } => return None,
    }))
}
