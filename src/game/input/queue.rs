//! Decides whether the game or egui gets each input, and in which frame. It needs no window, so it can be
//! tested alone.
//!
//! The game can take any number of keys in a frame, but egui cannot: it reacts only at the end of the frame,
//! merges the clicks of one frame, and moves its focus once a frame. Inputs must still take effect in order.
//! So an input waits for a later frame, and holds up all behind it, in exactly these cases:
//!
//! - egui has already been given a click or a move of its focus in this frame.
//! - egui has been given typing in this frame, and the input is for the game. For example, Enter must not
//!   accept a dialog before the text typed ahead of it has arrived.
//! - The top screen has a text field that does not have the keyboard yet, and the input is not from the
//!   pointer.

use std::collections::VecDeque;

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::Resource;
use bevy_egui::egui::{Event, Key, Modifiers};

use super::gamepad;
use super::keyboard::{self, HeldKeys};
use crate::game::shell::{Chord, Focus};

pub enum QueuedInput {
    Key(KeyboardInput),
    Pad(GamepadButton),
    /// An event that is already in egui's form. It comes from the pointer, an input method or a screen
    /// reader.
    Egui(Event),
    FocusLost,
}

/// The facts about the top screen that decide where an input goes.
#[derive(Clone, Copy, Default)]
pub struct Situation {
    pub visit: u64,
    pub focus: Focus,
    pub wants_text: bool,
    pub awaits_key: bool,
    pub is_on_board: bool,
}

/// An input, with where it should go.
#[derive(Debug, PartialEq)]
pub enum Delivery {
    /// A key to look up in the keymap.
    Chord {
        chord: Chord,
        is_repeat: bool,
        /// True if a text field has the keyboard, so that only verbs that work while typing apply.
        is_beside_text: bool,
    },
    /// A key for the settings, which are waiting for the player to choose one for a verb.
    Bind(Chord),
    Pad(GamepadButton),
    Egui(Vec<Event>),
    /// The clipboard should be read, and its text sent to egui.
    Paste,
}

/// The kind of input that egui has been given in this frame and has not yet reacted to. A later variant holds
/// up more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Unanswered {
    #[default]
    Nothing,
    Typing,
    ClickOrFocus,
}

#[derive(Resource, Default)]
pub struct InputQueue {
    inputs: VecDeque<QueuedInput>,
    unanswered: Unanswered,
    held: HeldKeys,
    /// The modifiers in the last `ModifiersChanged` event that was queued for egui.
    modifiers: Modifiers,
}

impl InputQueue {
    pub fn begin_frame(&mut self) {
        self.unanswered = Unanswered::Nothing;
    }

    pub fn push(&mut self, input: QueuedInput) {
        // `bevy_egui` sends this event in every frame. Repeats are dropped, because any event keeps the
        // window awake.
        if let QueuedInput::Egui(Event::ModifiersChanged(now)) = input
            && std::mem::replace(&mut self.modifiers, now) == now
        {
            return;
        }
        self.inputs.push_back(input);
    }

    /// True if the window must draw another frame to finish with the input that it has.
    pub fn is_busy(&self) -> bool {
        !self.inputs.is_empty() || self.unanswered != Unanswered::Nothing
    }

    /// The next input to deliver, or `None` if there is no more for this frame.
    pub fn next(&mut self, mut now: Situation) -> Option<Delivery> {
        // A text field that another dialog has covered can keep egui's focus, but must not get the keys.
        if now.focus == Focus::Text && !now.wants_text {
            now.focus = Focus::Nothing;
        }
        while self.unanswered != Unanswered::ClickOrFocus {
            let input = self.inputs.front()?;
            if now.wants_text && now.focus == Focus::Nothing && is_typed(input) {
                return None;
            }
            let delivery = self.route(input, now);
            let owed = delivery.as_ref().map(|delivery| owed_for(delivery, now));
            if owed == Some(None) && self.unanswered == Unanswered::Typing {
                return None;
            }
            self.unanswered = self.unanswered.max(owed.flatten().unwrap_or_default());
            match self.inputs.pop_front()? {
                QueuedInput::Key(key) => self.held.note(&key, now.visit),
                QueuedInput::FocusLost => self.held = HeldKeys::default(),
                QueuedInput::Pad(_) | QueuedInput::Egui(_) => {}
            }
            if delivery.is_some() {
                return delivery;
            }
        }
        None
    }

    fn route(&self, input: &QueuedInput, now: Situation) -> Option<Delivery> {
        match input {
            QueuedInput::Key(key) if self.held.counts(key, now.visit) => self.route_key(key, now),
            QueuedInput::Key(_) | QueuedInput::FocusLost => None,
            QueuedInput::Pad(button) => Some(match gamepad::focus_key(*button, now.focus, now.is_on_board) {
                Some(key) => steer_focus(key, Modifiers::NONE, now),
                None => Delivery::Pad(*button),
            }),
            QueuedInput::Egui(_) if is_typed(input) && now.focus != Focus::Text => None,
            QueuedInput::Egui(event) => Some(Delivery::Egui(vec![event.clone()])),
        }
    }

    fn route_key(&self, input: &KeyboardInput, now: Situation) -> Option<Delivery> {
        let modifiers = self.held.modifiers();
        let key = keyboard::key(input);
        let chord = key.map(|key| Chord::new(key, modifiers.command, modifiers.shift));
        let is_repeat = input.repeat;
        if now.focus == Focus::Text && !matches!(key, Some(Key::Enter | Key::Escape)) {
            return match chord {
                Some(Chord { key: Key::V, ctrl: true, .. }) if !modifiers.alt => Some(Delivery::Paste),
                Some(chord) if chord.ctrl && !modifiers.alt && !keyboard::edits_text(chord.key) => {
                    Some(Delivery::Chord { chord, is_repeat, is_beside_text: true })
                }
                Some(_) | None => Some(Delivery::Egui(keyboard::typed(input, modifiers))),
            };
        }
        let chord = chord?;
        if self.held.is_for_the_system() {
            None
        } else if now.awaits_key {
            (!is_repeat && chord.key != Key::Tab).then_some(Delivery::Bind(chord))
        } else if is_for_the_focus(chord.key, now) {
            let presses_a_button = matches!(chord.key, Key::Enter | Key::Space | Key::Escape);
            (!(is_repeat && presses_a_button)).then(|| steer_focus(chord.key, modifiers, now))
        } else {
            Some(Delivery::Chord { chord, is_repeat, is_beside_text: false })
        }
    }
}

/// True for input from a keyboard or a gamepad, as opposed to the pointer.
fn is_typed(input: &QueuedInput) -> bool {
    match input {
        QueuedInput::Key(_) | QueuedInput::Pad(_) => true,
        QueuedInput::Egui(event) => matches!(event, Event::Text(_) | Event::Paste(_) | Event::Key { .. }),
        QueuedInput::FocusLost => false,
    }
}

/// What egui will have to react to once it is given `delivery`, or `None` if `delivery` is for the game.
#[expect(clippy::wildcard_enum_match_arm, reason = "egui's other events need no answer")]
fn owed_for(delivery: &Delivery, now: Situation) -> Option<Unanswered> {
    let owed = |event: &Event| match event {
        Event::PointerButton { .. } | Event::AccessKitActionRequest(_) | Event::Key { key: Key::Tab, .. } => {
            Unanswered::ClickOrFocus
        }
        Event::Key { .. } if now.focus != Focus::Text => Unanswered::ClickOrFocus,
        Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Cut | Event::Ime(_) => {
            Unanswered::Typing
        }
        _ => Unanswered::Nothing,
    };
    match delivery {
        Delivery::Egui(events) => Some(events.iter().map(owed).max().unwrap_or_default()),
        Delivery::Paste => Some(Unanswered::Typing),
        Delivery::Chord { .. } | Delivery::Bind(_) | Delivery::Pad(_) => None,
    }
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}

/// True if `key` should go to egui, to move the focus, press the focused widget or scroll.
fn is_for_the_focus(key: Key, now: Situation) -> bool {
    let is_on_a_widget = now.focus == Focus::Widget;
    key == Key::Tab
        || (is_on_a_widget && matches!(key, Key::Enter | Key::Space))
        || (is_on_a_widget && now.is_on_board && key == Key::Escape)
        || (!now.is_on_board && (is_arrow(key) || matches!(key, Key::PageUp | Key::PageDown)))
}

/// Sends `key` to egui. If nothing has the focus, an arrow is sent as Tab, which focuses the first widget.
fn steer_focus(key: Key, modifiers: Modifiers, now: Situation) -> Delivery {
    let key = if is_arrow(key) && now.focus == Focus::Nothing { Key::Tab } else { key };
    Delivery::Egui(keyboard::tap(key, modifiers).to_vec())
}
