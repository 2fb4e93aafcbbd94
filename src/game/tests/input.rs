use bevy::input::gamepad::GamepadButtonStateChangedEvent;

use super::*;
use crate::game::input::Focus;

impl Game {
    fn press(&mut self, code: KeyCode, printed: &str, repeats: usize) -> &mut Self {
        (0..=repeats).for_each(|press| {
            self.key(code, Key::Character(printed.into()), ButtonState::Pressed, press > 0)
        });
        self.act([])
    }
}

#[test]
fn a_held_command_counts_once_and_a_held_undo_repeats() {
    let (mut game, _home) = playing(sample());
    assert_eq!(game.steer("1L").press(KeyCode::Digit1, "1", 3).commands(), "1L1");
    assert_eq!(game.press(KeyCode::KeyZ, "z", 1).commands(), "1");
}

#[test]
fn a_key_held_across_a_change_of_screen_does_nothing_on_the_new_one() {
    let (mut game, _home) = playing(sample());
    game.steer(AT_PAR).press(KeyCode::KeyZ, "z", 0);
    game.key(KeyCode::KeyZ, Key::Character("z".into()), ButtonState::Pressed, true);
    assert_eq!(game.act([]).commands(), AT_PAR[..8]);
}

#[test]
fn french_and_korean_layouts_work() {
    let (mut game, _home) = playing(sample());
    assert_eq!(game.press(KeyCode::Digit1, "&", 0).commands(), "1");
    assert_eq!(game.press(KeyCode::KeyW, "z", 0).commands(), "");
    assert_eq!(game.press(KeyCode::KeyY, "ㅛ", 0).commands(), "1");
}

#[test]
fn a_text_field_swallows_the_keys_until_the_one_that_closes_it() {
    let (mut game, _home) = playing(sample());
    game.perform(&[Verb::TypeRun]).app.insert_resource(Focus::Text);
    game.key(KeyCode::F11, Key::F11, ButtonState::Pressed, false);
    game.key(KeyCode::Escape, Key::Escape, ButtonState::Pressed, false);
    assert_eq!(game.steer("1L").settle().commands(), "1L");
    assert!(!game.session().cx.profile.settings.full_screen);
}

#[test]
fn a_rebound_key_is_stored_and_replaces_the_old_one() {
    let (mut game, home) = playing(sample());
    game.perform(&[Verb::Settings]).act([Action::Pick(Verb::Go1 as usize)]).press(KeyCode::KeyR, "r", 0);
    let mut later = Game::at(home.path(), opening(sample()));
    assert_eq!(later.steer("1").commands(), "");
    assert_eq!(later.press(KeyCode::KeyR, "r", 0).commands(), "1");
}

#[test]
fn a_gamepad_opens_and_wins_a_level() {
    use GamepadButton::*;
    let (mut game, _home) = playing(sample());
    let press =
        |button| GamepadButtonStateChangedEvent::new(Entity::PLACEHOLDER, button, ButtonState::Pressed);
    let buttons = [
        DPadLeft,
        LeftTrigger,
        DPadRight,
        South,
        DPadRight,
        North,
        DPadRight,
        North,
        DPadRight,
        South,
        DPadLeft,
    ];
    game.app.world_mut().write_message_batch(buttons.map(press));
    assert_eq!(game.act([]).stored(&sample()).unwrap().best().unwrap().score, 9);
    game.app.world_mut().write_message_batch([East, South].map(press));
    assert_eq!((game.act([]).screen(), game.commands()), ("Play", String::new()));
}
