//! The main path and the optional levels, for new players and for those who come from an earlier release.

use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;

use super::panels::{click, in_panels};
use super::*;
use crate::level::campaign::{self, Course};
use crate::level::code;

fn name(game: &Game) -> &str {
    &game.open_level().level.name
}

#[test]
fn next_leads_along_the_main_path_and_passes_the_optional_levels_by() {
    let first = OpenLevel::of(&campaign::packs()[0], 0);
    let path: Vec<OpenLevel> = std::iter::successors(first, OpenLevel::next).collect();
    assert_eq!(path.len(), 48);
    assert!(path.iter().all(|open| !open.is_optional()));
}

#[test]
fn the_optional_levels_lead_to_each_other_and_then_to_the_next_chapter() {
    let (mut game, _home) = in_menu();
    game.paste("builtin:baggage-hall");
    for expected in ["Print works", "Side by side"] {
        assert_eq!(name(game.choose("next")), expected);
    }
}

/// Starts a game whose last win was stored by a release that had no optional levels.
fn returning_from(folder: &str, level: &Level) -> (Game, tempfile::TempDir) {
    let (mut game, home) = playing(level.clone());
    game.win(0).settle();
    let code = code::write(&Level { hint: String::new(), ..level.clone() }, None);
    let last = format!("(home: BuiltIn({folder:?}), endless: None, code: {code:?}, is_won: true)");
    let resume = format!("(version: 2, data: (last: {last}, runs: {{}}, endless: {{}}))");
    std::fs::write(home.path().join("resume.ron"), resume).unwrap();
    (Game::at(home.path(), Opening::Menu), home)
}

#[test]
fn a_returning_players_continue_leads_where_it_did() {
    for (won, expected) in [
        ("first-corner", "Left and right"),
        ("up-and-down", "Baggage hall"),
        ("baggage-hall", "Bakery"),
        ("sawmill", "Laundry"),
        ("dairy", "Print works"),
        ("print-works", "Side by side"),
        ("factory-floor", "Up and down"),
    ] {
        let entry = campaign::entries().find(|entry| entry.name == won).unwrap();
        let Home::BuiltIn(folder) = &entry.pack.home else { panic!() };
        let (mut game, _home) = returning_from(folder, entry.level().unwrap());
        assert_eq!(name(game.choose("main")), expected);
    }
}

#[test]
fn the_home_screen_scrolls_to_the_chapter_that_the_player_is_in() {
    for size in [vec2(1280.0, 720.0), vec2(390.0, 844.0)] {
        let mut panels = in_panels(Game::with(Places::in_memory(), Opening::Menu), size);
        let level = OpenLevel::of(Course::Main.packs().nth(7).unwrap(), 2).unwrap();
        panels.state_mut().act([GoTo(Box::new(level))]).steer("L").settle();
        panels.run_steps(2);
        click(&mut panels, &["Levels"]);
        let button = panels.get_by_label("Sick bay · 0 stars").rect();
        assert!(button.top() > 60.0 && button.bottom() < size.y, "{button} at {size}");
    }
}

#[test]
fn the_judges_sample_is_one_press_from_the_home_screen() {
    let (mut game, _home) = in_menu();
    assert_eq!(game.choose("judges-sample").open_level().level.setup, sample().setup);
}
