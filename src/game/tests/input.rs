//! The keyboard and the gamepad: layouts, held keys, text fields and rebinding.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::window::{Ime, WindowEvent};
use bevy_egui::EguiInput;
use bevy_egui::egui::{Event, ImeEvent};

use super::*;
use crate::game::input::verb_ids;
use crate::game::shell::Chord;
use crate::game::ui::MenuGroups;

impl Game {
    fn press(&mut self, code: KeyCode, printed: &str, repeats: usize) -> &mut Self {
        for press in 0..=repeats {
            self.key(code, Key::Character(printed.into()), ButtonState::Pressed, press > 0);
        }
        self.frame()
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
    assert_eq!(game.frame().commands(), AT_PAR[..8]);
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
    game.perform(&[TYPE_RUN]).app.insert_resource(Focus::Text);
    game.key(KeyCode::F11, Key::F11, ButtonState::Pressed, false);
    game.key(KeyCode::Escape, Key::Escape, ButtonState::Pressed, false);
    assert_eq!(game.steer("1L").settle().commands(), "1L");
    assert!(!game.settings().full_screen);
}

#[test]
fn a_space_keeps_its_place_between_the_syllables_of_an_input_method() {
    let (mut game, _home) = playing(sample());
    game.perform(&[TYPE_RUN]).app.insert_resource(Focus::Text);
    let panels = game.app.world_mut().spawn(EguiInput::default()).id();
    let commit =
        |text: &str| WindowEvent::Ime(Ime::Commit { window: Entity::PLACEHOLDER, value: text.into() });
    game.app.world_mut().write_message(commit("봇"));
    game.key(KeyCode::Space, Key::Space, ButtonState::Pressed, false);
    game.app.world_mut().write_message(commit("구"));
    let heard = |text: &str| Event::Ime(ImeEvent::Commit(text.into()));
    assert_eq!(
        game.frame().app.world().get::<EguiInput>(panels).unwrap().events,
        [heard("봇"), Event::Text(" ".into()), heard("구")]
    );
}

#[test]
fn a_rebound_key_is_stored_and_replaces_the_old_one() {
    let (mut game, home) = playing(sample());
    game.perform(&[SETTINGS]).act([AwaitKey(GO_1)]).press(KeyCode::KeyR, "r", 0);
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
    assert_eq!(game.frame().stored(&sample()).unwrap().best().unwrap().score, 9);
    game.app.world_mut().write_message_batch([East, South].map(press));
    assert_eq!((game.frame().screen(), game.commands()), ("Play", String::new()));
}

#[test]
fn every_default_key_parses_and_is_stored_as_it_was_given() {
    let (game, _home) = in_menu();
    for verb in game.resource::<Verbs>().iter() {
        for key in verb.default_keys.split(' ') {
            let chord = Chord::parse(key).unwrap_or_else(|| panic!("{key} of {}", verb.id));
            assert_eq!(Chord::parse(&chord.stored()), Some(chord));
        }
    }
}

#[test]
fn the_list_of_keys_has_each_verb_once_and_every_verb_of_the_menu() {
    let (game, _home) = in_menu();
    let listed: Vec<&str> = game.resource::<Verbs>().iter().map(|verb| verb.id).collect();
    let in_the_menu = game.resource::<MenuGroups>().entries().map(|entry| entry.verb.id);
    for id in in_the_menu.chain(listed.clone()) {
        assert_eq!(listed.iter().filter(|&&other| other == id).count(), 1, "{id}");
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "is not in the list of keys")]
fn offering_a_verb_that_is_not_in_the_list_of_keys_panics() {
    let (mut game, _home) = playing(sample());
    for section in &mut game.app.world_mut().resource_mut::<Verbs>().sections {
        section.verbs.retain(|&verb| verb != GO_1);
    }
    game.frame();
}

#[test]
fn every_gamepad_button_names_verbs_that_exist() {
    let (game, _home) = in_menu();
    let ids: Vec<&str> = GamepadButton::all().into_iter().flat_map(verb_ids).copied().collect();
    let unknown: Vec<_> = ids.iter().filter(|id| game.resource::<Verbs>().find(id).is_none()).collect();
    assert!(ids.contains(&"do-go-1") && unknown.is_empty(), "{unknown:?}");
}

#[test]
fn a_key_that_is_set_to_be_ctrl_is_ctrl() {
    let (mut game, _home) = playing(sample());
    game.key(KeyCode::CapsLock, Key::Control, ButtonState::Pressed, false);
    game.key(KeyCode::KeyC, Key::Character("c".into()), ButtonState::Pressed, false);
    assert_eq!(game.frame().screen(), "Share");
}

#[test]
fn the_editor_resizes_with_no_modifier() {
    let (mut game, _home) = playing(sample());
    game.edit();
    for (code, letter) in [
        (KeyCode::KeyT, "t"),
        (KeyCode::KeyB, "b"),
        (KeyCode::BracketLeft, "["),
        (KeyCode::BracketRight, "]"),
    ] {
        game.key(code, Key::Character(letter.into()), ButtonState::Pressed, false);
    }
    let level = game.frame().case().level;
    assert_eq!((level.setup.board().rows(), level.setup.board().cols()), (7, 8));
}
