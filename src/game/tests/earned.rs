//! A player keeps what they have earned, however they reached the level.

use jiff::civil::{Date, date};

use super::*;
use crate::game::shell::Subtitle;
use crate::level::alias::Alias;
use crate::level::{code, commands};
use crate::store::days::Days;
use crate::store::resume::Resume;

const MONDAY: Date = date(2027, 1, 4);
const TUESDAY: Date = date(2027, 1, 5);

/// Waits for a puzzle of Endless to open, and returns it with the line that shows its difficulty and tally.
fn round(game: &mut Game) -> (Level, String) {
    let level = game.until(|game| game.screen() == "Play").case().level;
    (level, game.on_board::<Subtitle>().0.to_string())
}

#[test]
fn endless_keeps_its_puzzle_and_its_tally_before_any_move_and_after_a_restart() {
    let (mut game, home) = in_menu();
    let second = round(game.perform(&[EASY]).win(0).perform(&[MAIN]));
    assert_eq!(second.1, "Easy · 1 solved, 1 at par with no help");
    assert_eq!(round(Game::at(home.path(), Opening::Menu).perform(&[MAIN])), second);
    assert_eq!(round(game.steer("L").perform(&[RESTART, BACK, EASY])), second);
    assert_eq!(round(game.on(MONDAY).perform(&[BACK, DAILY]).win(0).perform(&[BACK, EASY])), second);
    assert_eq!(round(game.win(0).perform(&[BACK, EASY])).1, "Easy · 2 solved, 2 at par with no help");
}

#[test]
fn tomorrows_daily_from_a_friends_link_counts_when_its_day_comes() {
    let (mut game, _home) = in_menu();
    game.on(MONDAY).perform(&[DAILY]).win(0).paste("https://example.org/#daily:2027-01-05").win(0);
    assert_eq!([MONDAY, TUESDAY].map(|today| game.read::<Days>().streak(today)), [1, 2]);
}

#[test]
fn todays_daily_counts_from_a_link_to_the_level_and_a_namesake_does_not() {
    let daily = Alias::Daily(MONDAY).level().unwrap();
    for level in [daily.clone(), Level { name: "Renamed".into(), ..daily.clone() }] {
        let (mut game, _home) = in_menu();
        game.on(MONDAY)
            .paste(&code::write(&level, None))
            .win(0)
            .until(|game| game.read::<Days>().streak(MONDAY) == 1);
        assert!(game.choose("share main").copied().starts_with("Parbot daily 2027-01-04"));
    }
    let (mut game, _home) = in_menu();
    let namesake = Level { setup: crate::level::edit::mirror(&daily.setup), ..daily };
    game.on(MONDAY)
        .paste(&code::write(&namesake, None))
        .until(|game| game.has::<crate::game::screens::daily::Daily>());
    assert!(game.win(0).read::<Days>().0.is_empty());
}

#[test]
fn retry_after_a_friends_run_goes_back_to_the_players_own() {
    let (mut game, _home) = playing(sample());
    game.steer("R1R")
        .paste(&code::write(&sample(), commands::read_short(AT_PAR).map(Answer::Run).as_ref()))
        .choose("watch-shared");
    assert_eq!(game.until(|game| game.screen() == "Review").choose("restart").settle().commands(), "R1R");
}

#[test]
fn a_friends_cones_are_never_stored_in_place_of_the_players() {
    let (mut game, _home) = playing(side_street());
    let own =
        side_street().setup.board().floor().find(|&road| road != side_street().setup.start().cell).unwrap();
    game.act([Pointer::Click(pos2(own.col() as f32 - 0.5, own.row() as f32 - 0.5))]).settle();
    game.paste(&LevelAndRun::with_cones(side_street(), &[cell(4, 5)]).code());
    game.until(|game| game.screen() == "Confirm").choose("watch-shared").settle();
    assert_eq!(game.read::<Resume>().cones_on(&side_street().key()), [own]);
    assert_eq!(game.choose("restart").case().cones(), [own]);
}

#[test]
fn help_after_par_with_no_help_marks_no_later_win() {
    let (mut game, _home) = playing(sample());
    game.win(0)
        .perform(&[SOLUTION])
        .until(|game| game.screen() == "Solution")
        .perform(&[BACK, RESTART])
        .win(0);
    assert!(!game.top().get::<crate::game::screens::coach::Review>().unwrap().is_assisted);
    assert_eq!(game.stored(&sample()).unwrap().assisted, None);
}
