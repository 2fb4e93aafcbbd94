//! Playing by touch.

use bevy_egui::egui::{Event, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use egui_kittest::kittest::Queryable;

use super::panels::{Panels, assert_shows, panels};
use super::*;
use crate::game::board::View;
use crate::game::timeline::Timeline;

fn on_a_phone(level: Level) -> Panels {
    let mut panels = panels(level, vec2(390.0, 844.0));
    panels.run_steps(5);
    panels
}

/// Sends a touch with the events that `bevy_egui` would give: finger 0 also acts as the pointer, and a
/// cancelled touch sends no release of the button.
fn touch(panels: &mut Panels, finger: u64, phase: TouchPhase, cell: Pos2) {
    let pos = panels.state().resource::<View>().to_screen(cell);
    touch_at(panels, finger, phase, pos);
}

/// Like [`touch`], at a position in the window.
fn touch_at(panels: &mut Panels, finger: u64, phase: TouchPhase, pos: Pos2) {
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

fn middle_of(panels: &Panels, label: &str) -> Pos2 {
    panels.get_by_label(label).rect().center()
}

/// Taps a button, sliding `slide` points before the finger lifts.
fn tap(panels: &mut Panels, at: Pos2, slide: f32) {
    let end = at + vec2(slide, 0.0);
    for (phase, pos) in [(TouchPhase::Start, at), (TouchPhase::Move, end), (TouchPhase::End, end)] {
        touch_at(panels, 0, phase, pos);
        panels.step();
    }
}

#[test]
fn a_tap_counts_once_even_if_it_slides() {
    let mut panels = on_a_phone(sample());
    for (label, slide, run) in [
        ("Turn left", 0.0, "L"),
        ("Turn left", 7.0, "LL"),
        ("Turn right", -40.0, "LLR"),
        ("Undo", 12.0, "LL"),
    ] {
        let at = middle_of(&panels, label);
        tap(&mut panels, at, slide);
        assert_eq!(panels.state_mut().frame().commands(), run);
    }
}

#[test]
fn two_thumbs_give_their_commands_in_the_order_in_which_they_land() {
    let mut panels = on_a_phone(sample());
    let (right, go) = (middle_of(&panels, "Turn right"), middle_of(&panels, "Go 1"));
    for (finger, phase, at) in [
        (0, TouchPhase::Start, right),
        (1, TouchPhase::Start, go),
        (1, TouchPhase::End, go),
        (0, TouchPhase::End, right),
    ] {
        touch_at(&mut panels, finger, phase, at);
        panels.step();
    }
    assert_eq!(panels.state_mut().frame().commands(), "R1");
}

#[test]
fn a_double_tap_on_run_the_car_only_runs_it() {
    for shows_rules in [false, true] {
        let mut panels = on_a_phone(side_street());
        if shows_rules {
            panels.state_mut().choose("car-rules");
            panels.run_steps(2);
        }
        let at = middle_of(&panels, "Run the car") + vec2(70.0, 10.0);
        tap(&mut panels, at, 0.0);
        tap(&mut panels, at, 0.0);
        panels.run_steps(2);
        let timeline = panels.state().on_board::<Timeline>();
        assert!(timeline.is_playing() && !timeline.is_over());
    }
}
