//! The layout of every screen that has a board, at the sizes of real windows and phones.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::panels::{Panels, let_time_pass, on_sample, panels, texts};
use super::*;
use crate::game::ui::PanelOutput;
use crate::level::campaign;
use crate::text::Language;

const DESKTOPS: [Vec2; 4] = [vec2(800.0, 600.0), vec2(1280.0, 720.0), vec2(960.0, 540.0), vec2(600.0, 900.0)];
const PHONES: [Vec2; 4] = [vec2(375.0, 553.0), vec2(553.0, 375.0), vec2(390.0, 844.0), vec2(844.0, 390.0)];
const OVER_PAR: &str = "R1R12R3R1L";

/// Calls `check` on each board screen, at each size and in each language. Its last argument names the case,
/// for the message of a failure.
fn on_every_screen(sizes: &[Vec2], check: impl Fn(&Panels, Vec2, &str)) {
    let screens = [
        (sample(), "R", &[][..]),
        (sample(), OVER_PAR, &[]),
        (sample(), OVER_PAR, &[REVIEW]),
        (sample(), "", &[SEARCH, SEARCH]),
        (sample(), "", &[SOLUTION, SOLUTION]),
        (sample(), "", &[ROUTES, ROUTES]),
        (sample(), "", &[EDIT, EDIT]),
        (side_street(), "", &[]),
        (side_street(), "", &[RUN_CAR, STEP_ON]),
        (town(), "", &[]),
        (town(), "", &[CHALLENGE]),
        (town(), "", &[CHALLENGE, LAUNCH]),
    ];
    for &size in sizes {
        for (level, commands, verbs) in &screens {
            let mut panels = panels(level.clone(), size);
            panels.state_mut().steer(commands).perform(verbs);
            let_time_pass(&mut panels);
            for language in Language::ALL {
                let settings = Settings { language: Some(language.tag().into()), ..default() };
                panels.state_mut().act([Configure(Box::new(settings))]);
                panels.run_steps(3);
                check(&panels, size, &format!("{} at {size} in {}", panels.state().screen(), language.tag()));
            }
        }
    }
}

fn buttons(panels: &Panels) -> Vec<(Rect, String)> {
    let all = panels
        .get_all_by_role(Role::Button)
        .map(|node| (node.rect(), node.accesskit_node().label().unwrap()));
    // The rows of a list are left out, because they may be scrolled out of view. Their labels begin with a
    // number.
    all.filter(|(_, label)| !label.starts_with(char::is_numeric)).collect()
}

/// The fraction of the window's area that the board is given.
fn share_of_the_board(panels: &Panels, size: Vec2) -> f32 {
    panels.state().resource::<PanelOutput>().board_area.unwrap().area() / (size.x * size.y)
}

#[test]
fn each_button_has_a_label_and_lies_in_the_window_clear_of_the_others_and_of_the_board() {
    on_every_screen(&[DESKTOPS, PHONES].concat(), |panels, size, name| {
        let buttons = buttons(panels);
        let board = panels.state().resource::<PanelOutput>().board_area.unwrap();
        for (index, (rect, label)) in buttons.iter().enumerate() {
            let mut others = buttons[..index].iter().map(|other| other.0).chain([board]);
            assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(*rect), "{label} on {name}");
            assert!(others.all(|other| !other.intersects(rect.shrink(0.5))), "{label} on {name}");
        }
    });
}

#[test]
fn on_a_phone_the_board_has_most_of_the_screen_and_targets_are_44_points() {
    on_every_screen(&PHONES, |panels, size, name| {
        let share = share_of_the_board(panels, size);
        // A review is mostly words, and Cones always has a line under its board.
        let least = match panels.state().screen() {
            "Review" => 0.35,
            "Cones" => 0.4,
            _ => 0.5,
        };
        assert!(share > least, "{share} on {name}");
        for (rect, label) in buttons(panels) {
            assert!(rect.size().min_elem() >= 44.0, "{label} on {name}");
        }
    });
}

#[test]
fn no_built_in_title_is_cut_on_the_narrowest_phone() {
    for language in Language::ALL {
        let mut panels = panels(sample(), PHONES[0]);
        let settings = Settings { language: Some(language.tag().into()), ..default() };
        panels.state_mut().act([Configure(Box::new(settings))]);
        for open in campaign::packs().iter().flat_map(OpenLevel::all) {
            let name = language.say(&open.name());
            panels.state_mut().act([GoTo(Box::new(open))]);
            panels.run_steps(2);
            let texts = texts(&panels);
            assert!(texts.iter().any(|text| text.text() == name), "{name}");
            assert!(texts.iter().all(|text| !text.elided), "{name}");
        }
    }
}

#[test]
fn on_a_projector_at_twice_the_size_the_search_has_half_the_screen_for_its_board() {
    let size = vec2(1920.0, 1080.0) / 2.0;
    let mut panels = panels(sample(), size);
    panels.state_mut().perform(&[SEARCH, SEARCH]);
    panels.run_steps(2);
    assert!(share_of_the_board(&panels, size) >= 0.5);
}

#[test]
fn a_puzzle_shows_ten_controls() {
    let mut labels: Vec<String> = buttons(&on_sample()).into_iter().map(|(_, label)| label).collect();
    labels.sort();
    assert_eq!(labels.join(","), "Go 1,Go 2,Go 3,Hints,Levels,Menu,Restart,Turn left,Turn right,Undo");
}

#[test]
fn a_close_up_has_the_robot_in_sight_from_the_start_and_when_a_hint_takes_room() {
    let row = ".".repeat(200);
    for size in [DESKTOPS, PHONES].concat() {
        let mut panels = panels(factory(&[row.as_str(); 200], (200, 200)), size);
        for verbs in [&[][..], &[HINT, HINT]] {
            panels.state_mut().perform(verbs);
            let_time_pass(&mut panels);
            let visible = panels.state().resource::<crate::game::board::View>().visible();
            assert!(visible.contains(pos2(0.01, 0.01)), "{visible} at {size}");
        }
    }
}

#[test]
fn a_tip_covers_neither_the_board_nor_any_button_but_its_own() {
    for size in [DESKTOPS, PHONES].concat() {
        let mut panels = super::panels::opened(Opening::Menu, size);
        panels.state_mut().perform(&[MAIN]);
        panels.run_steps(3);
        let tip = panels.get_by_label_contains("Stop on the green goal").rect();
        let board = panels.state().resource::<PanelOutput>().board_area.unwrap();
        assert!(
            buttons(&panels)
                .into_iter()
                .map(|(rect, _)| rect)
                .chain([board])
                .all(|rect| !rect.intersects(tip)),
            "{size}"
        );
    }
}

#[test]
fn on_an_upright_phone_the_review_shows_its_first_slip_without_scrolling() {
    for size in [PHONES[0], PHONES[2]] {
        let mut panels = panels(sample(), size);
        panels.state_mut().steer(OVER_PAR).perform(&[REVIEW]);
        let_time_pass(&mut panels);
        let slip = panels
            .query_all_by_label_contains("cost 1 extra")
            .map(|node| node.rect())
            .min_by_key(|rect| rect.top() as i32);
        assert!(slip.unwrap().bottom() < panels.get_by_label("Show best way").rect().top() - 8.0, "{size}");
    }
}

#[test]
fn a_phone_has_room_for_a_larger_interface() {
    let scale = crate::game::ui::largest_scale(PHONES[2]);
    assert!(scale >= 1.35);
    let size = (PHONES[2] / scale).round();
    on_every_screen(&[size, size.yx()], |panels, size, name| {
        for (rect, label) in buttons(panels) {
            assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(rect), "{label} on {name}");
        }
    });
}
