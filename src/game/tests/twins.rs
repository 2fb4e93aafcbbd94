//! Playing twins, reading them aloud, and making them in the editor.

use bevy_egui::egui::vec2;

use super::panels::panels;
use super::*;
use crate::game::board::Marker;
use crate::game::platform::Announcement;
use crate::game::sound::Cue;
use crate::rules::Facing::*;
use crate::rules::examples::{cell, twins};

/// Go 1 moves both, and a wall then holds the twin back from Go 2.
fn side_by_side() -> Level {
    let starts = [pose(1, 1, East), pose(2, 1, East)];
    Level::new("Pair", Setup::Puzzle(twins(&["....", "..##"], starts, [cell(1, 4), cell(2, 2)])))
}

#[test]
fn twins_are_won_stored_and_shared_with_their_run() {
    let (mut game, _home) = playing(side_by_side());
    assert_eq!(game.steer("1R").choose("undo").steer("2").settle().screen(), "Review");
    assert!(game.stored(&side_by_side()).unwrap().best().unwrap().is_at_par());
    let code = crate::level::code::write(&side_by_side(), game.case().attempt.as_ref());
    assert_eq!(crate::level::code::read(&code).unwrap(), game.case());
}

#[test]
fn being_held_back_counts_as_a_command_and_a_collision_is_refused_with_a_horn() {
    let starts = [pose(1, 1, East), pose(1, 3, West)];
    let level = Level::new("Head on", Setup::Puzzle(twins(&["....."], starts, [cell(1, 4), cell(1, 5)])));
    let (mut game, _home) = playing(level);
    assert_eq!(game.hear("1"), [Cue::Horn]);
    assert_eq!(game.commands(), "");
    assert!(game.notices().contains("row 1, column 2"), "{}", game.notices());

    let (mut game, _home) = playing(side_by_side());
    assert!(!game.hear("2").contains(&Cue::Horn));
    assert_eq!(game.commands(), "2");
}

#[test]
fn a_go_has_a_marker_for_each_robot_that_it_moves() {
    let (mut game, _home) = playing(side_by_side());
    let (mut alone, _other) = playing(Level::new("Alone", side_by_side().setup.with_twin(None)));
    assert_eq!(game.settle().pieces::<Marker>().len(), alone.settle().pieces::<Marker>().len() + 1);
}

#[test]
fn a_screen_reader_hears_of_both_robots() {
    let panels = &mut panels(side_by_side(), vec2(1280.0, 720.0));
    panels.state_mut().steer("2");
    panels.run_steps(2);
    let heard = &panels.state().resource::<Announcement>().news;
    assert!(
        heard.contains("Orange robot at row 1, col 3") && heard.contains("Blue robot at row 2, col 1"),
        "{heard}"
    );
}

#[test]
fn every_kind_of_help_opens_on_twins() {
    for (verb, screen) in [("solution", "Solution"), ("search", "Search"), ("routes", "Routes")] {
        let (mut game, _home) = playing(side_by_side());
        game.choose(verb).choose(verb).until(|game| game.screen() == screen).settle();
    }
}

#[test]
fn the_editor_adds_a_twin_which_can_be_dragged_and_undone() {
    let (mut game, _home) = playing(sample());
    let added = game.edit().choose("twin").case().level.setup.twin().unwrap().start.cell;
    game.drag((added.row() as u8, added.col() as u8), (1, 1));
    assert_eq!(game.case().level.setup.twin().unwrap().start.cell, cell(1, 1));
    assert_eq!(game.choose("undo undo").case().level, sample());
}
