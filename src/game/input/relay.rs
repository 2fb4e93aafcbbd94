//! What egui hears of the input.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::{Event, Key, Modifiers};

use super::Focus;
use crate::game::session::Session;
use crate::game::window::Awake;

#[derive(Resource, Default)]
pub struct Relay {
    waiting: VecDeque<Event>,
    modifiers: Modifiers,
    /// Whether egui has been given text in this frame, and so has yet to say what became of it.
    was_busy: bool,
}

impl Relay {
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && !self.was_busy
    }

    /// Presses a key for egui alone.
    pub fn press(&mut self, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.waiting.extend([event(true), event(false)]);
    }
}

pub fn filter(
    mut input: Single<&mut EguiInput>,
    mut relay: ResMut<Relay>,
    mut awake: ResMut<Awake>,
    focus: Res<Focus>,
    session: Res<Session>,
) {
    relay.waiting.extend(input.events.drain(..));
    relay.was_busy = false;
    while let Some(mut event) = relay.waiting.pop_front() {
        // A text field gets the keyboard a frame or two after it opens.
        if matches!(event, Event::Text(_)) && session.wants_text() && *focus == Focus::Nothing {
            relay.waiting.push_front(event);
            awake.stay();
            break;
        }
        let passes = match &mut event {
            // `bevy_egui` sends this every frame, and any event keeps the window awake.
            Event::ModifiersChanged(now) => std::mem::replace(&mut relay.modifiers, *now) != *now,
            // Otherwise the key that opens a text field would be typed into it.
            Event::Text(_) => *focus == Focus::Text,
            Event::Key { .. } if *focus == Focus::Text => true,
            Event::Key { key, repeat, .. } => {
                !session.awaits_key() && steers(key, *repeat, *focus, session.shows_board())
            }
            _ => true,
        };
        // egui merges the clicks of one frame, and moves its focus once a frame.
        let ends_frame = match event {
            Event::PointerButton { .. } => true,
            Event::Key { key, pressed, .. } => {
                passes && pressed && (*focus != Focus::Text || key == Key::Tab)
            }
            _ => false,
        };
        relay.was_busy |= passes
            && !matches!(event, Event::ModifiersChanged(_) | Event::PointerMoved(_) | Event::MouseMoved(_));
        input.events.extend(passes.then_some(event));
        if ends_frame {
            awake.stay();
            break;
        }
    }
}

/// Whether a key moves or uses the focus. Away from the board, an arrow brings up the focus as Tab does.
fn steers(key: &mut Key, repeat: bool, focus: Focus, on_board: bool) -> bool {
    match key {
        Key::Tab => true,
        Key::PageUp | Key::PageDown => !on_board,
        Key::Enter | Key::Space | Key::Escape => focus == Focus::Widget && !repeat,
        Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight if !on_board => {
            if focus == Focus::Nothing {
                *key = Key::Tab;
            }
            true
        }
        _ => false,
    }
}
