//! Gamepads. On a board the buttons are verbs; in menus, and after Select, they steer the focus.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::Focus;
use super::relay::Relay;
use crate::game::action::Action;
use crate::game::session::Session;
use crate::game::verb::Verb::{self, *};
use crate::game::window::Awake;

pub fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    focus: Res<Focus>,
    session: Res<Session>,
    mut relay: ResMut<Relay>,
    mut awake: ResMut<Awake>,
    mut actions: MessageWriter<Action>,
) {
    let (on_board, focused) = (session.shows_board(), *focus != Focus::Nothing);
    for button in buttons.read().filter(|change| change.state.is_pressed()).map(|change| change.button) {
        awake.stay();
        match button {
            GamepadButton::Select => relay.press(Key::Tab),
            GamepadButton::South if *focus == Focus::Widget => relay.press(Key::Enter),
            GamepadButton::East if focused && on_board => relay.press(Key::Escape),
            GamepadButton::DPadUp if !on_board => relay.press(Key::ArrowUp),
            GamepadButton::DPadDown if !on_board => relay.press(Key::ArrowDown),
            GamepadButton::DPadLeft if !on_board => relay.press(Key::ArrowLeft),
            GamepadButton::DPadRight if !on_board => relay.press(Key::ArrowRight),
            _ => drop(actions.write(Action::AnyOf(verbs(button).to_vec()))),
        }
    }
}

fn verbs(button: GamepadButton) -> &'static [Verb] {
    match button {
        GamepadButton::South => &[Go1, Apply, Verb::Main],
        GamepadButton::West => &[Go2, TurnStart, Restart, Grain],
        GamepadButton::North => &[Go3, Reveal, Challenge, PlayTest],
        GamepadButton::East => &[Back],
        GamepadButton::DPadLeft => &[TurnLeft, StepBack, CursorLeft],
        GamepadButton::DPadRight => &[TurnRight, StepOn, CursorRight],
        GamepadButton::DPadUp => &[Hint, Faster, CursorUp],
        GamepadButton::DPadDown => &[Slower, CursorDown, Restart],
        GamepadButton::LeftTrigger => &[Undo],
        GamepadButton::RightTrigger => &[Redo],
        GamepadButton::LeftTrigger2 => &[ZoomOut],
        GamepadButton::RightTrigger2 => &[ZoomIn],
        GamepadButton::Start => &[Help],
        _ => &[],
    }
}
