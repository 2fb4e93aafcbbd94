//! Sandboxes: watching the car, painting its board, and the challenge of the best start.

use super::*;
use crate::rules::examples::{cell, pose};
use crate::rules::{Board, Tile};

fn cells_drawn_clean(game: &Game) -> usize {
    let Overlay::Cleaning { data, step, .. } = game.on_board::<Overlay>() else { panic!("no car") };
    data.0.iter().filter(|cell| cell[0] <= *step).count()
}

#[test]
fn the_car_runs_by_itself_and_stops_at_57() {
    let (mut game, _home) = playing(town());
    game.until(|game| matches!(game.on_board::<Overlay>(), Overlay::Cleaning { is_over: true, .. }));
    assert_eq!((cells_drawn_clean(&game), game.drawn()), (57, pose(2, 2, Facing::East)));
}

#[test]
fn a_step_is_a_rule_or_a_move_and_outlines_the_cell_looked_at() {
    let (mut game, _home) = playing(town());
    game.perform(&[TO_START, STEP_ON, STEP_ON]).settle();
    assert_eq!((game.drawn(), cells_drawn_clean(&game)), (pose(8, 4, Facing::West), 1));
    assert_eq!(game.outlines()[0].corners[0], cell(8, 4));
    game.perform(&[GRAIN, STEP_ON, STEP_ON, GRAIN]).settle();
    assert_eq!((game.drawn(), cells_drawn_clean(&game)), (pose(9, 5, Facing::East), 4));
}

#[test]
fn painting_starts_the_run_again() {
    let (mut game, _home) = playing(town());
    game.perform(&[TO_END]).drag((6, 2), (6, 9));
    assert_eq!(game.drawn(), town().setup.start());
    let setup = game.perform(&[TO_END]).case().level.setup;
    assert_eq!(cells_drawn_clean(&game), crate::rules::car::cleaned(setup.board(), setup.start()) as usize);
    assert!(cells_drawn_clean(&game) < 30);
}

#[test]
fn a_repainted_board_drops_its_note_and_warns_once_before_it_is_left() {
    let (mut game, _home) = playing(Level { note: "It cleans 57.".into(), ..town() });
    assert_eq!(game.drag((2, 2), (2, 3)).case().level.note, "");
    assert_eq!(game.perform(&[BACK]).screen(), "Sandbox");
    assert_eq!(game.perform(&[BACK]).screen(), "Menu");
}

#[test]
fn a_challenge_allows_no_painting_and_stores_its_start() {
    let (mut game, _home) = playing(town());
    game.perform(&[CHALLENGE]).until(|game| game.screen() == "Challenge").drag((6, 2), (6, 9));
    assert!(game.on_board::<DrawnSetup>().0 == town().setup && game.on_board::<Badges>().is_empty());
    game.perform(&[CURSOR_RIGHT, LAUNCH]);
    let record = game.stored(&town()).unwrap();
    assert_eq!(
        (record.par, record.unassisted),
        (59, Some(StoredAnswer::of_start(pose(8, 6, Facing::North), 59)))
    );
    assert!(game.perform(&[BEST_START]).stored(&town()).unwrap().revealed);
}

#[test]
fn a_challenge_on_too_much_road_is_refused_with_the_reason() {
    let setup = Setup::with_floor_under_pieces(
        Board::from_fn(201, 200, |_| Tile::Floor),
        pose(1, 1, Facing::North),
        None,
    );
    let (mut game, _home) = playing(Level::new("Wide", setup));
    assert!(game.perform(&[CHALLENGE]).notices().contains("limited to 40000"));
}

#[test]
fn the_heat_map_replaces_the_cleaning_and_gives_way_to_it_again() {
    let (mut game, _home) = playing(town());
    game.perform(&[TO_END, HEAT]);
    assert!(matches!(game.on_board::<Overlay>(), Overlay::Heat { is_over: true, .. }));
    assert_eq!(cells_drawn_clean(game.perform(&[HEAT])), 57);
}

#[test]
fn no_built_in_challenge_is_won_outright_by_launching_at_once() {
    for entry in crate::level::campaign::entries() {
        let level = entry.level().unwrap();
        if level.game() == crate::level::games::BEST_START {
            let (mut game, _home) = playing(level.clone());
            game.choose("challenge").until(|game| game.screen() == "Challenge").choose("launch");
            assert!(!game.record(level).unwrap().best().unwrap().is_at_par(), "{}", entry.name);
        }
    }
}
