//! Learn search and the comparison of two searches, in the window.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Pos2, Rect, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::panels::{Panels, assert_shows, click, in_panels, let_time_pass, on_sample, opened, shows, texts};
use super::*;
use crate::game::screens::learn::{LessonScreen, SHOW_ME};
use crate::learn::Sitting;
use crate::search::mistakes::Mistake;
use crate::store::resume::Resume;
use crate::store::settings::ProgrammingLanguage;
use crate::text::Language;

fn sitting(game: &Game) -> &Sitting {
    &game.top().get::<LessonScreen>().unwrap().sitting
}

fn lesson(number: usize, size: bevy_egui::egui::Vec2) -> Panels {
    let mut game = Game::with(Places::in_memory(), Opening::Learn(Some(number)));
    game.until(|game| game.screen() == "Lesson");
    in_panels(game, size)
}

/// Has the current step done for the learner, and its reply played to the end.
fn be_shown(game: &mut Game) {
    while !sitting(game).is_done() || sitting(game).is_playing() {
        game.perform(&[if sitting(game).is_playing() { NEXT } else { SHOW_ME }]);
    }
}

#[test]
fn a_finished_lesson_is_stored_goes_with_an_export_and_can_be_done_again() {
    let (mut game, home) = in_menu();
    game.choose("learn main").until(|game| game.screen() == "Lesson");
    for _ in 0..3 {
        be_shown(&mut game);
        assert!(game.read::<Resume>().lessons.is_empty());
        game.perform(&[MAIN]);
    }
    be_shown(&mut game);
    game.perform(&[MAIN]).until(|game| game.screen() == "Lesson");
    assert_eq!(sitting(&game).number, 2);

    let export = Game::at(home.path(), Opening::Menu).export();
    let (mut other, _home) = in_menu();
    other.act([ImportPath(export)]).settle();
    assert_eq!(Vec::from_iter(other.read::<Resume>().lessons.clone()), [1]);
    other.paste("https://example.org/parbot/#learn-1").until(|game| game.screen() == "Lesson");
    assert_eq!((sitting(&other).number, sitting(&other).place().0, sitting(&other).is_done()), (1, 0, false));
    assert_eq!(other.perform(&[BACK]).screen(), "Learn");
}

#[test]
fn every_place_on_the_board_is_a_labelled_button_and_a_wrong_one_gets_its_reason() {
    let panels = &mut lesson(1, vec2(1280.0, 720.0));
    let labels: Vec<String> =
        panels.get_all_by_role(Role::Button).filter_map(|node| node.accesskit_node().label()).collect();
    assert_eq!(labels.iter().filter(|label| label.starts_with("row ")).count(), 20);
    click(panels, &[labels.iter().find(|label| label.ends_with("wall")).unwrap()]);
    assert_shows(panels, &["Not quite. That is a wall", "0 of"]);
}

#[test]
fn another_board_asks_the_same_step_again_and_the_language_of_the_program_is_kept() {
    let panels = &mut lesson(2, vec2(1280.0, 720.0));
    assert_shows(panels, &["The line that is running: state = queue.popleft()", "Place 1 in the queue"]);
    click(panels, &["Java", "Show me", "Next"]);
    assert_shows(panels, &["queue.add(after"]);
    assert_eq!(panels.state().settings().programs, ProgrammingLanguage::Java);

    let game = panels.state_mut();
    let before = sitting(game).view().scenes[0].setup.clone();
    game.choose("another-board").until(|game| game.screen() == "Lesson");
    assert_eq!(sitting(game).place().0, 1);
    assert_ne!(sitting(game).view().scenes[0].setup, before);
}

#[test]
fn on_a_phone_every_step_has_its_buttons_in_the_window_and_no_word_cut_short() {
    for (size, language) in [(vec2(375.0, 553.0), Language::English), (vec2(553.0, 375.0), Language::Korean)]
    {
        for number in 1..=10 {
            let panels = &mut lesson(number, size);
            let settings = Settings { language: Some(language.tag().into()), ..default() };
            panels.state_mut().act([Configure(Box::new(settings))]);
            loop {
                panels.run_steps(2);
                let show_me = panels.get_by_label(&language.say(&SHOW_ME.into())).rect();
                assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(show_me), "{number}");
                assert!(texts(panels).iter().all(|text| !text.elided), "{number}");
                be_shown(panels.state_mut());
                if sitting(panels.state()).is_finished() {
                    break;
                }
                panels.state_mut().perform(&[NEXT]);
            }
        }
    }
}

#[test]
fn the_search_view_opens_paused_and_has_help_of_its_own() {
    let panels = &mut on_sample();
    panels.state_mut().perform(&[SEARCH, SEARCH]);
    let_time_pass(panels);
    assert_shows(panels, &["Play to watch", "wave 0 of", "Place 1 in the queue"]);
    click(panels, &["Compare with…", "Greedy"]);
    assert_eq!(panels.state_mut().until(|game| game.screen() == "Compare").perform(&[HELP]).screen(), "Help");
    panels.run_steps(2);
    assert_shows(panels, &["This is how Parbot finds par"]);
}

#[test]
fn a_mistake_that_the_test_named_is_played_to_where_it_parts_and_explained() {
    let ring = Puzzle::new(
        board(&["...", ".#.", "..."]),
        pose(1, 2, Facing::West),
        Goal { cell: cell(3, 3), facing: Some(Facing::South) },
    );
    let ring = Level::new("Ring", Setup::Puzzle(ring.unwrap()));
    for (level, mistake, why) in [
        (ring, Mistake::MarksCells, "takes it for seen"),
        (town(), Mistake::TurnsRight, "The cars part here"),
    ] {
        let pack = Pack::new(Home::Nowhere, vec![Slot::new(level)]);
        let panels = &mut opened(Opening::Mistake { pack, mistake }, vec2(1280.0, 720.0));
        let_time_pass(panels);
        assert!(panels.state().screen() == "Compare" && !shows(panels, why));
        click(panels, &["Play"]);
        for _ in 0..4 {
            let_time_pass(panels);
        }
        assert_shows(panels, &[why, "The mistake: "]);
        click(panels, &[&format!("Lesson {}", mistake.lesson())]);
        assert_eq!(
            sitting(panels.state_mut().until(|game| game.screen() == "Lesson")).number,
            mistake.lesson()
        );
    }
}
