//! Gamepads. On a board the buttons are verbs; in menus, and after Select, they steer the focus.

use bevy::input::gamepad::GamepadButton::{self, *};
use bevy_egui::egui::Key;

use crate::game::shell::Focus;

/// Each button's verbs, by the ids that the settings file knows them by. The first on offer is done.
const VERBS: [(GamepadButton, &[&str]); 13] = [
    (South, &["do-go-1", "do-put-cone", "do-apply", "do-main"]),
    (West, &["do-go-2", "do-turn-start", "do-restart", "do-grain"]),
    (North, &["do-go-3", "do-run-car", "do-reveal", "do-challenge", "do-play-test"]),
    (East, &["do-back"]),
    (DPadLeft, &["do-turn-left", "do-step-back", "do-cursor-left"]),
    (DPadRight, &["do-turn-right", "do-step-on", "do-cursor-right"]),
    (DPadUp, &["do-faster", "do-cursor-up", "do-hint"]),
    (DPadDown, &["do-slower", "do-cursor-down", "do-restart"]),
    (LeftTrigger, &["do-undo"]),
    (RightTrigger, &["do-redo"]),
    (LeftTrigger2, &["do-zoom-out"]),
    (RightTrigger2, &["do-zoom-in"]),
    (Start, &["do-help"]),
];

const ARROWS: [(GamepadButton, Key); 4] = [
    (DPadUp, Key::ArrowUp),
    (DPadDown, Key::ArrowDown),
    (DPadLeft, Key::ArrowLeft),
    (DPadRight, Key::ArrowRight),
];

pub fn verb_ids(wanted: GamepadButton) -> &'static [&'static str] {
    VERBS.iter().find(|(button, _)| *button == wanted).map_or(&[], |(_, ids)| ids)
}

/// The key that a button stands for, where it steers the focus.
pub fn focus_key(pressed: GamepadButton, focus: Focus, is_on_board: bool) -> Option<Key> {
    if pressed == Select {
        Some(Key::Tab)
    } else if pressed == South && focus == Focus::Widget {
        Some(Key::Enter)
    } else if is_on_board {
        (pressed == East && focus != Focus::Nothing).then_some(Key::Escape)
    } else {
        ARROWS.iter().find(|(button, _)| *button == pressed).map(|&(_, key)| key)
    }
}
