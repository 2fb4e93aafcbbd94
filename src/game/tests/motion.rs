//! Animations: what moves, in what order, and that everything stops in the end.

use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;

use super::panels::{assert_shows, let_time_pass, on_sample, panels};
use super::*;
use crate::game::board::{AmbientMotion, Body, OpeningAnimation, View};
use crate::game::screens::play::{GO_2, GO_3};
use crate::game::shell::Clock;
use crate::game::sound::Cue;
use crate::game::ui::PanelOutput;
use crate::level::campaign;

fn at_sixty_frames_a_second(game: &mut Game) {
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
}

fn lean(game: &mut Game) -> f32 {
    let world = game.app.world_mut();
    world.query::<&Body>().single(world).unwrap().lean
}

#[test]
fn the_robot_leans_into_a_drive_swings_back_and_settles() {
    let (mut game, _home) = playing(factory(&["......"], (1, 6)));
    at_sixty_frames_a_second(&mut game);
    game.steer("3");
    let leans: Vec<f32> = (0..90).map(|_| lean(game.frame())).collect();
    let forward = leans.iter().position(|&lean| lean > 0.04).unwrap();
    assert!(leans[forward..].iter().any(|&lean| lean < -0.005), "{leans:?}");
    assert!(leans[89] == 0.0 && !game.resource::<Clock>().is_moving());
}

#[test]
fn the_result_waits_for_the_robot_with_the_board_where_it_was() {
    let mut panels = on_sample();
    let area = panels.state().resource::<PanelOutput>().board_area;
    panels.state_mut().steer(AT_PAR);
    panels.run_steps(5);
    assert!(panels.query_by_label_contains("Par!").is_none());
    assert_eq!(panels.state().resource::<PanelOutput>().board_area, area);
    let_time_pass(&mut panels);
    assert_shows(&panels, &["3 stars · Par!", "Review"]);
}

#[test]
fn the_stars_land_one_by_one_after_the_arrival_each_with_its_sound() {
    let (mut game, _home) = playing(sample());
    game.steer("R1R12R3R1").settle();
    at_sixty_frames_a_second(&mut game);
    game.steer("L");
    let mut heard = Vec::new();
    for _ in 0..200 {
        let cues: Vec<Cue> = game.frame().app.world_mut().resource_mut::<Messages<Cue>>().drain().collect();
        heard.extend(cues.into_iter().rfind(|cue| !matches!(cue, Cue::Command(_))));
    }
    assert_eq!(heard, [Cue::Win, Cue::Star(0), Cue::Star(1)]);
}

#[test]
fn enter_and_next_do_not_wait_for_the_robot() {
    for verb in [MAIN, NEXT] {
        let (mut game, _home) = in_menu();
        game.perform(&[MAIN, GO_3, GO_2, verb]);
        assert_eq!((game.screen(), game.case().level.name.as_str()), ("Play", "Down the hall"));
    }
}

#[test]
fn the_board_glides_from_one_screen_to_the_next() {
    let mut panels = panels(sample(), vec2(1280.0, 720.0));
    at_sixty_frames_a_second(panels.state_mut());
    let corner = |game: &Game| game.resource::<View>().to_screen(pos2(0.0, 0.0));
    let mut corners = vec![corner(panels.state())];
    panels.state_mut().perform(&[SEARCH, SEARCH]);
    for _ in 0..60 {
        panels.step();
        corners.push(corner(panels.state()));
    }
    let whole = corners[0].distance(corners[60]);
    assert!(whole > 100.0 && corners.windows(2).all(|pair| pair[0].distance(pair[1]) < whole / 4.0));
}

#[test]
fn belts_run_while_the_player_is_active_and_stop_within_five_seconds() {
    let (mut game, _home) = playing(night_shift());
    let belts = |game: &mut Game| game.resource::<AmbientMotion>().belts;
    let first = belts(game.steer("L").frame());
    assert_ne!(belts(game.frame()), first);
    let last = belts(game.settle());
    assert!(belts(game.frame()) == last && !game.resource::<AmbientMotion>().is_running());
}

#[test]
fn a_level_assembles_and_with_animations_off_nothing_moves() {
    for (animation, moves) in [(100, true), (0, false)] {
        let (mut game, _home) = in_menu();
        game.act([Configure(Box::new(Settings { animation, ..default() }))]);
        game.act([GoTo(Box::new(OpenLevel::of(&campaign::packs()[0], 1).unwrap()))]);
        assert_eq!(game.resource::<OpeningAnimation>().progress() < 1.0, moves);
        game.steer("3").frame();
        assert_eq!(lean(&mut game) != 0.0, moves);
        assert_eq!(game.resource::<AmbientMotion>().is_running(), moves);
        assert_eq!(game.resource::<Clock>().is_moving(), moves);
    }
}
