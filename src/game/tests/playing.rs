//! Playing a puzzle: moving, undoing, winning, reviewing and continuing.

use super::*;
use crate::level::{campaign, code};
use crate::rules::examples::puzzle;

fn run(commands: &str) -> Option<StoredAnswer> {
    Some(StoredAnswer::Run(commands.into()))
}

#[test]
fn nine_keys_in_one_frame_win_the_sample_and_the_result_is_stored_at_once() {
    let (mut game, _home) = playing(sample());
    game.steer(AT_PAR);
    let record = game.stored(&sample()).unwrap();
    assert_eq!((record.unassisted, record.par, record.revealed), (run(AT_PAR), 9, false));
    assert_eq!((game.screen(), game.settle().drawn()), ("Review", pose(2, 4, Facing::East)));
}

#[test]
fn a_blocked_go_is_not_counted_and_undo_takes_back_even_a_restart() {
    let (mut game, _home) = playing(sample());
    assert_eq!(game.steer("R21R").commands(), "R1R");
    assert_eq!(game.perform(&[UNDO, RESTART]).commands(), "");
    assert_eq!(game.perform(&[UNDO, UNDO]).commands(), "R");
    assert_eq!(game.perform(&[REDO]).settle().drawn(), pose(4, 1, Facing::West));
}

#[test]
fn the_solution_needs_a_second_press_leaves_the_run_alone_and_makes_results_assisted() {
    let (mut game, home) = playing(sample());
    game.steer("R1").perform(&[SOLUTION]);
    assert_eq!((game.screen(), game.stored(&sample())), ("Play", None));
    assert_eq!(game.perform(&[SOLUTION, TO_END]).drawn(), pose(2, 4, Facing::East));
    assert_eq!(game.perform(&[BACK]).commands(), "R1");

    let mut later = Game::at(home.path(), opening(sample()));
    let record = later.steer(&AT_PAR[2..]).stored(&sample()).unwrap();
    assert_eq!((record.unassisted, record.assisted), (None, run(AT_PAR)));
    assert_eq!(later.perform(&[RESTART, FORGET, MAIN]).stored(&sample()), None);
}

#[test]
fn driving_across_the_goal_says_so() {
    let (mut game, _home) = playing(Level::new(
        "Past",
        Setup::Puzzle(puzzle(&["..."], pose(1, 1, Facing::East), pose(1, 2, Facing::East))),
    ));
    assert!(game.steer("2").notices().contains("across the goal"));
}

#[test]
fn a_review_retries_from_just_before_the_first_slip() {
    let (mut game, _home) = playing(sample());
    game.steer("R1R12R3R1L");
    assert_eq!(game.act([TimelineControl::Seek(2)]).settle().drawn(), pose(4, 1, Facing::West));
    assert_eq!(game.perform(&[RETRY_SLIP]).commands(), "R1R");
}

#[test]
fn a_typed_run_is_earned_and_a_shared_one_is_only_reviewed() {
    let (mut game, _home) = playing(sample());
    game.act([Open::Text(
        "http://localhost/parbot/#".to_owned()
            + &code::write(&sample(), crate::solve(&sample_puzzle()).map(Answer::Run).as_ref()),
    )]);
    game.choose("watch-shared");
    assert_eq!((game.screen(), game.stored(&sample()).unwrap().best()), ("Review", None));

    let (mut game, _home) = playing(sample());
    game.perform(&[TYPE_RUN]).type_in(COMMANDS, "right, go 2").perform(&[MAIN]);
    assert_eq!(game.screen(), "TypedRun");
    game.perform(&[BACK]).act([Open::Text(AT_PAR.into())]).perform(&[MAIN]);
    assert_eq!(game.stored(&sample()).unwrap().unassisted, run(AT_PAR));
}

#[test]
fn markers_and_swipes_steer() {
    let (mut game, _home) = playing(sample());
    let swipe = |x, y| Pointer::Swipe(bevy_egui::egui::vec2(x, y));
    let pointers =
        [Pointer::Click(pos2(0.9, 3.5)), Pointer::Click(pos2(0.5, 3.5)), swipe(0.1, -1.0), swipe(0.0, -3.2)];
    assert_eq!(game.act(pointers).commands(), "R1R3");
}

#[test]
fn continue_resumes_an_unfinished_run_and_goes_on_after_a_win() {
    let home = tempfile::tempdir().unwrap();
    let last = OpenLevel::of(campaign::judges_sample().unwrap().pack, 7).unwrap();
    let next = OpenLevel::of(&campaign::packs()[1], 0).unwrap().level;
    Game::at(home.path(), Opening::Menu).act([GoTo(Box::new(last))]).steer("R1R").settle();
    let mut game = Game::at(home.path(), Opening::Menu);
    assert_eq!(game.perform(&[MAIN]).commands(), "R1R");
    game.steer("3R3R1L");
    assert_eq!(Game::at(home.path(), Opening::Menu).perform(&[MAIN]).case().level, next);
}

#[test]
fn a_level_with_par_0_is_won_and_one_with_no_route_opens() {
    let here = pose(1, 1, Facing::East);
    let level = Level::new("Here", Setup::Puzzle(puzzle(&[".#."], here, here)));
    let (mut game, _home) = playing(level.clone());
    assert_eq!(game.stored(&level).unwrap().unassisted, run(""));
    assert_eq!(game.perform(&[BACK]).screen(), "Menu");

    let (mut game, _home) =
        playing(Level::new("Apart", Setup::Puzzle(puzzle(&[".#."], here, pose(1, 3, Facing::East)))));
    assert_eq!(game.perform(&[HINT, SOLUTION, SOLUTION]).screen(), "Play");
    assert_eq!(game.perform(&[SEARCH]).screen(), "Search");
}

#[test]
fn garbled_and_newer_files_are_named_at_the_start() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("progress.ron"), "(version: 1, da").unwrap();
    std::fs::write(home.path().join("settings.ron"), "(version: 9, data: 0)").unwrap();
    let notices = Game::at(home.path(), Opening::Menu).notices();
    assert!(
        notices.contains("progress.ron cannot be read")
            && notices.contains("settings.ron is from a newer Parbot")
    );
}

#[test]
fn play_goes_on_with_a_notice_where_nothing_can_be_stored_and_catches_up_later() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    std::fs::write(&home, "a file in the way").unwrap();
    let mut game = Game::at(&home, opening(sample()));
    assert!(game.steer(AT_PAR).notices().contains("Could not save"));
    assert_eq!(game.record(&sample()).unwrap().unassisted, run(AT_PAR));

    std::fs::remove_file(&home).unwrap();
    assert_eq!(game.perform(&[SOLUTION]).stored(&sample()).unwrap().unassisted, run(AT_PAR));
}
