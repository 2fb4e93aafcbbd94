//! The rule for when help asks first and marks results as assisted, and the check that stored results replay.

use super::*;
use crate::level::{campaign, code};

const OVER_PAR: &str = "LLL1R3R3R1L";

fn is_revealed(game: &Game, level: &Level) -> bool {
    game.stored(level).is_some_and(|record| record.revealed)
}

#[test]
fn every_kind_of_help_asks_once_until_the_level_is_won_at_par() {
    for (commands, verbs) in
        [("", &[SOLUTION, SEARCH, ROUTES, EDIT][..]), (OVER_PAR, &[REVEAL, SOLUTION, SEARCH, ROUTES, EDIT])]
    {
        for &verb in verbs {
            let (mut game, _home) = playing(sample());
            let screen = game.steer(commands).screen();
            assert!(game.perform(&[verb]).notices().contains("again to go ahead"), "{verb:?}");
            assert_eq!((game.screen(), is_revealed(&game, &sample())), (screen, false), "{verb:?}");
            assert!(is_revealed(game.perform(&[verb]), &sample()), "{verb:?}");
        }
    }
    let (mut game, _home) = playing(sample());
    assert_eq!(game.steer(AT_PAR).perform(&[SEARCH]).screen(), "Search");
}

#[test]
fn only_the_same_key_agrees_and_only_while_the_question_shows() {
    let (mut game, _home) = playing(sample());
    game.perform(&[SOLUTION, HINT, SOLUTION, TURN_LEFT, SOLUTION, HELP, BACK, SOLUTION]);
    assert!(!is_revealed(&game, &sample()));
    assert_eq!(game.perform(&[SOLUTION]).screen(), "Solution");
}

#[test]
fn a_win_after_the_solution_in_a_play_test_is_assisted() {
    let (mut game, _home) = playing(sample());
    assert_eq!(game.edit().perform(&[PLAY_TEST, SOLUTION]).screen(), "Solution");
    let record = game.perform(&[BACK, BACK, BACK]).steer(AT_PAR).stored(&sample()).unwrap();
    assert_eq!((record.unassisted, record.assisted), (None, Some(StoredAnswer::Run(AT_PAR.into()))));
}

#[test]
fn a_pasted_run_asks_before_it_is_shown_even_if_it_stops_short() {
    let solution = crate::solve(&sample_puzzle()).unwrap();
    for run in [&solution[..], &solution[..8]] {
        let (mut game, _home) = in_menu();
        let paste = Open::Text(code::write(&sample(), Some(&Answer::Run(run.to_vec()))));
        assert_eq!(game.act([paste.clone()]).perform(&[BACK]).screen(), "Play");
        assert!(!is_revealed(&game, &sample()));
        assert_eq!(game.act([paste]).choose("watch-shared").screen(), "Review");
        assert!(is_revealed(&game, &sample()));
    }
}

#[test]
fn a_draft_with_the_board_of_a_forgotten_level_asks_too() {
    let (mut game, _home) = playing(sample());
    game.edit().act([Describe(["Copy", "", "", ""].map(String::from))]);
    game.perform(&[BACK, FORGET, MAIN, BACK]);
    assert_eq!((game.open_draft().screen(), is_revealed(&game, &sample())), ("Confirm", false));
    assert_eq!((game.perform(&[MAIN]).screen(), is_revealed(&game, &sample())), ("Editor", true));
}

#[test]
fn the_best_start_seen_with_the_car_moved_gives_away_the_level_beneath() {
    let (mut game, _home) = playing(town());
    game.perform(&[TURN_START, CHALLENGE]).until(|game| game.screen() == "Challenge");
    assert!(is_revealed(game.perform(&[BEST_START, BEST_START]), &town()));
}

#[test]
fn a_stored_result_that_does_not_replay_earns_nothing_and_keeps_no_true_one_out() {
    let first_steps = campaign::judges_sample().unwrap().pack;
    for (run, par) in [("111", 9), ("111", 3), ("LLLLLLLLL", 9), ("R1R3R3R1L?", 9)] {
        let home = tempfile::tempdir().unwrap();
        let key = ron::to_string(&sample().setup.key()).unwrap();
        let forged =
            format!(r#"(version: 1, data: {{{key}: (name: "", par: {par}, unassisted: Run("{run}"))}})"#);
        std::fs::write(home.path().join("progress.ron"), &forged).unwrap();
        let mut game = Game::at(home.path(), opening(sample()));
        assert_eq!(game.stars_in(first_steps).0, 0, "{run}");

        game.steer(OVER_PAR).act([Import { name: "progress.ron".into(), bytes: forged.into() }]);
        assert_eq!(
            game.stored(&sample()).unwrap().unassisted,
            Some(StoredAnswer::Run(OVER_PAR.into())),
            "{run}"
        );
    }
}

#[test]
fn a_demo_may_show_the_search_and_wait_at_its_start() {
    let home = tempfile::tempdir().unwrap();
    let pack = Pack::new(Home::Nowhere, vec![Slot::new(sample())]);
    let mut game = Game::at(home.path(), Opening::Demo { pack, paused: true, search: true });
    assert_eq!(
        (game.settle().screen(), game.on_board::<crate::game::timeline::Timeline>().step()),
        ("Search", 0)
    );
}
