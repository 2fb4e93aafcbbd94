//! What a gamepad's buttons mean. On a board screen they do verbs. On other screens the D-pad moves the
//! keyboard focus, and Select does so everywhere.

use bevy::input::gamepad::GamepadButton::{self, *};
use bevy_egui::egui::Key;

use crate::game::shell::Focus;

/// The ids of the verbs that each button can mean. The first that is on offer is done. They are ids and not
/// constants because this module may not import the screens that define the verbs.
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

/// The key to send to egui for a button that moves or uses the focus just now, or `None` if the button should
/// do its verbs.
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
