//! Endless: its tally, its rising difficulty, and the puzzles that are generated ahead of time.

use super::*;
use crate::game::screens::endless::PreparedPuzzle;
use crate::game::shell::{Subtitle, Workers};

/// Waits for a puzzle to open, and returns the line that shows its difficulty and tally.
fn tally_line(game: &mut Game) -> String {
    game.until(|game| game.screen() == "Play").on_board::<Subtitle>().0.to_string()
}

fn prepared_puzzles(game: &Game) -> Vec<Option<Puzzle>> {
    let children = game.on_board::<Children>().iter();
    children.filter_map(|child| Some(game.app.world().get::<PreparedPuzzle>(child)?.puzzle.clone())).collect()
}

#[test]
fn only_par_with_no_help_climbs_and_a_puzzle_counts_once() {
    let (mut game, _home) = in_menu();
    assert_eq!(tally_line(game.perform(&[EASY])), "Easy · 0 solved, 0 at par with no help");
    assert_eq!(tally_line(game.perform(&[NEXT])), "Easy · 0 solved, 0 at par with no help");
    assert_eq!(
        tally_line(game.perform(&[HINT, HINT, HINT]).win(0).perform(&[MAIN])),
        "Easy · 1 solved, 0 at par with no help"
    );
    assert_eq!(tally_line(game.win(2).perform(&[MAIN])), "Easy · 2 solved, 0 at par with no help");
    game.win(2).perform(&[RESTART]).win(0).perform(&[RESTART]).win(0).perform(&[MAIN]);
    assert_eq!(tally_line(&mut game), "Easy · 3 solved, 1 at par with no help");
    game.win(0).perform(&[MAIN]).win(0).perform(&[MAIN]);
    assert_eq!(tally_line(&mut game), "Medium · 5 solved, 3 at par with no help");
    let level = game.case().level;
    assert!(!level.setup.puzzle().unwrap().is_plain());
    assert!(
        level.name.contains(' ') && level.name.chars().all(|letter| letter.is_alphabetic() || letter == ' ')
    );
}

#[test]
fn the_run_and_the_tally_outlast_the_window_and_only_counting_from_zero_clears_them() {
    let (mut game, home) = in_menu();
    game.perform(&[MEDIUM])
        .win(0)
        .perform(&[MAIN])
        .until(|game| game.screen() == "Play")
        .steer("LL")
        .settle();
    let mut later = Game::at(home.path(), Opening::Menu);
    for way_back in [MAIN, MEDIUM] {
        assert_eq!(tally_line(later.perform(&[way_back])), "Medium · 1 solved, 1 at par with no help");
        assert_eq!(later.commands(), "LL");
        later.perform(&[BACK]);
    }
    later.perform(&[MAIN, RESTART]).win(0).perform(&[BACK, MAIN]);
    assert_eq!(tally_line(&mut later), "Medium · 2 solved, 2 at par with no help");
    assert_eq!(tally_line(later.perform(&[BACK, MEDIUM])), "Medium · 2 solved, 2 at par with no help");
    assert_eq!(tally_line(later.choose("new-tally main")), "Medium · 0 solved, 0 at par with no help");
}

#[test]
fn the_next_puzzle_is_ready_however_this_one_goes_with_threads_or_without() {
    for (has_threads, reaches_par) in [(true, true), (false, true), (false, false)] {
        let (mut game, _home) = in_menu();
        game.app.world_mut().resource_mut::<Workers>().has_threads = has_threads;
        game.perform(&[MEDIUM])
            .until(|game| game.screen() == "Play" && !prepared_puzzles(game).contains(&None));
        let ready = prepared_puzzles(&game).remove(usize::from(reaches_par));
        game.win(if reaches_par { 0 } else { 2 }).perform(&[MAIN]);
        assert_eq!((game.screen(), game.case().level.setup.puzzle()), ("Play", ready.as_ref()));
    }
}
