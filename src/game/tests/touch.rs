//! Playing by touch.

use bevy_egui::egui::{Event, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::panels::{Panels, assert_shows, panels};
use super::*;
use crate::game::board::View;

fn on_a_phone(level: Level) -> Panels {
    let mut panels = panels(level, vec2(390.0, 844.0));
    panels.run_steps(5);
    panels
}

/// Sends a touch with the events that `bevy_egui` would give: finger 0 also acts as the pointer, and a
/// cancelled touch sends no release of the button.
fn touch(panels: &mut Panels, finger: u64, phase: TouchPhase, cell: Pos2) {
    let pos = panels.state().resource::<View>().to_screen(cell);
    let button =
        |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: default() };
    let events = &mut panels.input_mut().events;
    events.push(Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None });
    match phase {
        _ if finger > 0 => {}
        TouchPhase::Start => events.extend([Event::PointerMoved(pos), button(true)]),
        TouchPhase::Move => events.push(Event::PointerMoved(pos)),
        TouchPhase::End => events.extend([button(false), Event::PointerGone]),
        TouchPhase::Cancel => events.push(Event::PointerGone),
    }
}

#[test]
fn a_finger_held_on_a_machine_explains_it_and_does_not_press_its_marker() {
    let mut panels = on_a_phone(factory(&[".L.."], (1, 4)));
    for (phase, steps) in [(TouchPhase::Start, 8), (TouchPhase::End, 3)] {
        touch(&mut panels, 0, phase, pos2(1.5, 0.5));
        panels.run_steps(steps);
    }
    assert!(panels.state().notices().starts_with("Turntable"));
    assert_shows(&panels, &["Commands 0"]);
}

#[test]
fn a_pinch_neither_steers_nor_paints_however_its_touches_fall_into_frames() {
    let pinch = [
        (0, TouchPhase::Start, pos2(2.5, 2.5)),
        (1, TouchPhase::Start, pos2(3.5, 2.5)),
        (0, TouchPhase::Move, pos2(1.2, 2.5)),
        (1, TouchPhase::End, pos2(3.5, 2.5)),
        (0, TouchPhase::Move, pos2(0.5, 2.5)),
        (0, TouchPhase::End, pos2(0.5, 2.5)),
    ];
    for level in [sample(), town()] {
        for frames in [&[1, 1, 1, 1, 1, 1][..], &[1, 3, 2], &[2, 2, 2]] {
            let mut panels = on_a_phone(level.clone());
            let (before, mut touches) = (panels.state().case(), pinch.into_iter());
            for &count in frames {
                for (finger, phase, at) in touches.by_ref().take(count) {
                    touch(&mut panels, finger, phase, at);
                }
                panels.step();
            }
            panels.run_steps(2);
            let after = panels.state().case();
            assert_eq!(
                (after.level.setup, after.attempt),
                (before.level.setup, before.attempt),
                "{frames:?}"
            );
        }
    }
}

#[test]
fn a_cancelled_touch_ends_its_stroke() {
    let mut panels = on_a_phone(town());
    for (phase, is_mid_stroke) in [(TouchPhase::Start, true), (TouchPhase::Cancel, false)] {
        touch(&mut panels, 0, phase, pos2(2.5, 2.5));
        panels.run_steps(2);
        assert_eq!(panels.state().on_board::<Painting>().is_mid_stroke(), is_mid_stroke);
    }
}

#[test]
fn a_question_on_a_phone_has_a_button_and_names_no_key() {
    let mut panels = on_a_phone(sample());
    panels.state_mut().perform(&[SOLUTION]);
    panels.run_steps(2);
    assert_shows(&panels, &["Go ahead"]);
    let said = &panels.state().resource::<crate::game::platform::Announcement>().on_show.concat();
    assert!(said.contains("gives the answer away") && !said.contains("Press"), "{said}");
}
