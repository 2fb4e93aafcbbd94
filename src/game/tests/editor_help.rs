//! What the editor does for an author: dragging, the measures on the board, Improve, and reading aloud.

use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;

use super::panels::{Panels, let_time_pass, panels};
use super::workshop::drag_between;
use super::*;
use crate::game::board::{Tone, Trail, View};
use crate::game::platform::Announcement;
use crate::search::measures::Measures;

fn map(game: &Game) -> Vec<String> {
    game.case().level.setup.board().lines().collect()
}

fn editing(level: Level) -> Panels {
    let mut panels = panels(level, vec2(1280.0, 720.0));
    panels.state_mut().edit();
    let_time_pass(&mut panels);
    panels
}

#[test]
fn with_any_tool_a_machine_or_a_piece_is_dragged_and_a_click_still_uses_the_tool() {
    for tool in ["wall", "floor", "place-start", "place-goal", "rectangle"] {
        let (mut game, _home) = playing(factory(&[".~..", "...."], (1, 4)));
        game.edit().choose(tool).drag((1, 2), (2, 3)).drag((1, 1), (2, 1)).drag((1, 4), (2, 4));
        let setup = game.case().level.setup;
        assert_eq!(map(&game), ["....", "..~."], "{tool}");
        assert_eq!(
            [setup.start().cell, setup.goal().unwrap().cell],
            [Cell::at(0, 1), Cell::at(3, 1)],
            "{tool}"
        );
    }
    let (mut game, _home) = playing(factory(&[".~.."], (1, 4)));
    assert_eq!(map(game.edit().drag((1, 2), (1, 4))), [".~.."]);
    assert_eq!(map(game.dab(1, 2)), [".#.."]);
}

#[test]
fn dragging_an_edge_resizes_the_board_as_one_step() {
    let panels = &mut editing(factory(&["......", "......", "......"], (1, 2)));
    let view = panels.state().resource::<View>().clone();
    let edge = view.to_screen(pos2(6.0, 1.5)) + vec2(10.0, 0.0);
    drag_between(panels, edge, edge - vec2(2.0 * view.scale, 0.0));
    assert_eq!(map(panels.state()), ["...."; 3]);
    assert_eq!(map(panels.state_mut().choose("undo")), ["......"; 3]);
    assert_eq!(map(panels.state_mut().choose("shrink-bottom shrink-right")), ["....."; 2]);
}

#[test]
fn pointing_at_the_routes_draws_a_second_one() {
    let panels = &mut editing(factory(&["...#", "....", "#..."], (3, 4)));
    let has_a_second = |panels: &Panels| {
        panels.state().pieces::<Trail>().iter().any(|trail| trail.get::<Trail>().unwrap().tone == Tone::Next)
    };
    assert!(!has_a_second(panels));
    panels.get_by_label_contains("routes reach par").hover();
    panels.run_steps(4);
    assert!(has_a_second(panels));
}

#[test]
fn improve_offers_three_boards_and_undo_takes_the_chosen_one_back() {
    let own = Level::new("Blank", crate::level::edit::blank(crate::level::Kind::Puzzle));
    let panels = &mut editing(own.clone());
    panels.state_mut().choose("improve").until(|game| game.screen() == "Improve");
    panels.run_steps(3);
    assert_eq!(panels.get_all_by_label_contains("with changed cells").count(), 3);
    panels.get_by_label_contains("Board 1,").click();
    panels.run_steps(3);
    assert!(Measures::now(panels.state().case().level.setup.puzzle().unwrap()).unwrap().distance_trap() > 0);
    assert_eq!(panels.state_mut().choose("undo").case().level, own);
}

#[test]
fn the_editor_and_the_sandbox_read_their_boards_aloud() {
    let heard = |panels: &mut Panels, verb: &str| {
        panels.state_mut().choose(verb);
        panels.run_steps(2);
        panels.state().resource::<Announcement>().news.clone()
    };
    let editor = &mut editing(factory(&[".~.."], (1, 4)));
    assert!(heard(editor, "cursor-right").starts_with("grate: row 1, column 2"));
    assert!(heard(editor, "apply").starts_with("wall: row 1, column 2"));
    assert!(heard(editor, "read-row").starts_with("Row 1: robot facing east on floor, wall, floor, goal"));
    let sandbox = &mut panels(town(), vec2(1280.0, 720.0));
    assert!(heard(sandbox, "read-robot").contains("car, facing"));
}
