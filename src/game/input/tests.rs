//! Tests of the input queue, which run it one frame at a time.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key as Logical, KeyCode, KeyboardInput};
use bevy::prelude::Entity;
use bevy_egui::egui::{Event, Modifiers, PointerButton, Pos2};

use super::queue::{Delivery, InputQueue, QueuedInput, Situation};
use crate::game::shell::Focus;

const BOARD: Situation =
    Situation { visit: 1, focus: Focus::Nothing, wants_text: false, awaits_key: false, is_on_board: true };
const OPENING: Situation = Situation { visit: 2, wants_text: true, is_on_board: false, ..BOARD };
const TYPING: Situation = Situation { focus: Focus::Text, ..OPENING };

/// A queue in which each of the named keys is pressed and released. A name that begins with `+` is only
/// pressed, and one that begins with `-` is only released.
fn queue(keys: &str) -> InputQueue {
    let mut queue = InputQueue::default();
    for word in keys.split(' ') {
        let (key_code, logical_key) = match word.trim_matches(['+', '-']) {
            "Ctrl" => (KeyCode::ControlLeft, Logical::Control),
            "Enter" => (KeyCode::Enter, Logical::Enter),
            "Tab" => (KeyCode::Tab, Logical::Tab),
            letter => (KeyCode::KeyQ, Logical::Character(letter.into())),
        };
        for (state, skipped_by) in [(ButtonState::Pressed, '-'), (ButtonState::Released, '+')] {
            if !word.starts_with(skipped_by) {
                let (logical_key, window) = (logical_key.clone(), Entity::PLACEHOLDER);
                let input = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
                queue.push(QueuedInput::Key(input));
            }
        }
    }
    queue
}

#[expect(clippy::wildcard_enum_match_arm, reason = "the rest are told by their debug form")]
fn describe(delivery: Delivery) -> Option<String> {
    Some(match delivery {
        Delivery::Chord { chord, .. } => format!("game:{}", chord.stored()),
        Delivery::Egui(events) => match events.first()? {
            Event::Text(text) => format!("text:{text}"),
            Event::Key { key, modifiers, .. } => {
                format!("egui:{}{key:?}", if modifiers.ctrl { "^" } else { "" })
            }
            Event::PointerButton { pressed, .. } => format!("button:{pressed}"),
            other => format!("{other:?}"),
        },
        other => format!("{other:?}"),
    })
}

fn frame(queue: &mut InputQueue, now: Situation) -> String {
    queue.begin_frame();
    std::iter::from_fn(|| queue.next(now)).filter_map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_game_takes_every_key_of_a_frame() {
    assert_eq!(frame(&mut queue("z y +Ctrl s -Ctrl z"), BOARD), "game:Z game:Y game:Ctrl+S game:Z");
}

#[test]
fn keys_wait_for_as_long_as_a_field_takes_to_open_and_enter_waits_for_what_was_typed() {
    let queue = &mut queue("t a b Enter z");
    assert_eq!(queue.next(BOARD).and_then(describe).unwrap(), "game:T");
    for _ in 0..10 {
        assert_eq!(frame(queue, OPENING), "");
    }
    assert_eq!(frame(queue, TYPING), "text:a text:b");
    queue.begin_frame();
    assert_eq!(queue.next(TYPING).and_then(describe).unwrap(), "game:Enter");
    assert_eq!(queue.next(BOARD).and_then(describe).unwrap(), "game:Z");
}

#[test]
fn a_quick_chord_types_nothing_and_the_keys_round_it_do() {
    let typed = frame(&mut queue("a +Ctrl a v -Ctrl b"), TYPING);
    assert_eq!(typed, "text:a egui:^A Paste text:b");
}

#[test]
fn egui_gets_one_click_or_one_move_of_the_focus_in_a_frame() {
    let queue = &mut queue("Tab Tab");
    for pressed in [true, false] {
        let (pos, button, modifiers) = (Pos2::ZERO, PointerButton::Primary, Modifiers::NONE);
        queue.push(QueuedInput::Egui(Event::PointerButton { pos, button, pressed, modifiers }));
    }
    let frames = [(); 5].map(|()| frame(queue, BOARD));
    assert_eq!(frames, ["egui:Tab", "egui:Tab", "button:true", "button:false", ""]);
    assert!(!queue.is_busy());
}
