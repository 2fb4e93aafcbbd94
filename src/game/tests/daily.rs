//! The daily puzzle, its streak, its calendar, and the text that shares a result.

use bevy_egui::egui::vec2;
use egui_kittest::kittest::{NodeT, Queryable};
use jiff::civil::{Date, date};

use super::panels::{assert_shows, click, let_time_pass, opened};
use super::*;
use crate::game::platform::Request;
use crate::game::screens::daily::Today;
use crate::level::alias::Alias;
use crate::store::days::Days;

const MONDAY: Date = date(2027, 1, 4);
const TUESDAY: Date = date(2027, 1, 5);

impl Game {
    /// Sets today's date.
    pub fn on(&mut self, date: Date) -> &mut Self {
        self.app.insert_resource(Today(date));
        self.frame()
    }
}

#[test]
fn it_is_the_command_lines_puzzle_and_keeps_its_run_and_its_date() {
    let (mut game, home) = in_menu();
    game.on(MONDAY)
        .perform(&[DAILY])
        .until(|game| game.screen() == "Play")
        .steer("LL")
        .perform(&[BACK, DAILY]);
    assert_eq!(game.until(|game| game.screen() == "Play").commands(), "LL");
    assert_eq!(game.case().level, Alias::Daily(MONDAY).level().unwrap());

    let mut later = Game::at(home.path(), Opening::Menu);
    later.on(TUESDAY).perform(&[MAIN]);
    assert_eq!((later.commands().as_str(), later.open_level().home().date()), ("LL", Some(MONDAY)));
    let days = later.perform(&[RESTART]).win(0).read::<Days>();
    assert!(days.level(MONDAY).is_some() && !days.is_on_time(MONDAY));
}

#[test]
fn a_puzzle_begun_before_midnight_is_on_time_and_days_go_to_another_machine() {
    let (mut game, home) = in_menu();
    game.on(MONDAY).perform(&[DAILY]).until(|game| game.screen() == "Play").on(TUESDAY).win(2);
    game.perform(&[BACK, DAILY]).win(0);
    assert_eq!(game.read::<Days>().streak(TUESDAY), 2);

    let (mut other, _home) = in_menu();
    assert_eq!(other.act([ImportPath(home.path().join("days.ron"))]).read::<Days>().streak(TUESDAY), 2);
}

#[test]
fn the_result_is_shared_as_lines_that_mark_the_slips_and_name_no_command() {
    let (mut game, _home) = in_menu();
    let level = game.on(MONDAY).perform(&[DAILY]).until(|game| game.screen() == "Play").case().level;
    let puzzle = level.setup.puzzle().unwrap();
    let par = crate::par(puzzle).unwrap() as usize;
    let run = game.win(2).case().run().unwrap();
    game.perform(&[SHARE, MAIN]);
    let requests: Vec<Request> = game.app.world_mut().resource_mut::<Messages<Request>>().drain().collect();
    let [Request::Copy(text)] = requests.as_slice() else { panic!("{requests:?}") };

    let left = crate::search::commands_left::CommandsLeft::now(puzzle);
    let losses = crate::search::review::losses(&Run::replay(puzzle, &run).0, &left);
    let row: String = losses.into_iter().map(|loss| if loss == Some(0) { '⬜' } else { '🟥' }).collect();
    assert!(row.contains('🟥') && row.ends_with('⬜'));
    let result = format!("Parbot daily 2027-01-04\n{} / par {par} · first try ⭐⭐\n{row}\n", par + 2);
    assert!(text.starts_with(&result) && text.ends_with("daily:2027-01-04"), "{text}");
}

#[test]
fn home_shows_that_today_is_done_and_the_calendar_opens_past_days_only() {
    let mut panels = opened(Opening::Menu, vec2(390.0, 844.0));
    panels.state_mut().on(MONDAY).perform(&[DAILY]).win(0);
    let_time_pass(&mut panels);
    assert_shows(&panels, &["1-day streak"]);
    panels.state_mut().perform(&[BACK]);
    panels.run_steps(2);
    assert_shows(&panels, &["Done · 1-day streak"]);
    panels.state_mut().on(TUESDAY);
    panels.run_steps(2);
    assert_shows(&panels, &["Keep your 1-day streak"]);

    click(&mut panels, &["Calendar"]);
    assert_shows(&panels, &["January 2027", "2027-01-04 · 3 stars"]);
    for label in ["2027-01-06 · 0 stars", "Month after"] {
        assert!(panels.get_by_label(label).accesskit_node().is_disabled(), "{label}");
    }
    click(&mut panels, &["Month before", "2026-12-28 · 0 stars"]);
    let game = panels.state_mut().until(|game| game.screen() == "Play");
    assert_eq!(game.open_level().home().date(), Some(date(2026, 12, 28)));
    assert_eq!(game.win(0).perform(&[MAIN]).screen(), "Calendar");
}

#[test]
fn an_alias_opens_its_level_in_its_place_from_a_link_too() {
    let mut game = Game::with(Places::in_memory(), Opening::Alias("builtin:factory-floor".into()));
    assert_eq!(game.open_level().subtitle().unwrap().to_string(), "Plain and easy, 8 of 8");
    game.act([Open::Text("https://example.org/parbot/#daily:2027-01-04\n".into())]);
    assert_eq!(game.until(|game| game.screen() == "Play").open_level().home().date(), Some(MONDAY));
    assert_eq!(game.act([Open::Text("daily:2027-13-01".into())]).screen(), "Faulty");
}

#[test]
fn after_a_daily_puzzle_continue_goes_back_to_where_the_chapters_were_left() {
    let (mut game, _home) = in_menu();
    game.act([Open::Text("builtin:free-turn".into())]).win(0).perform(&[BACK]);
    game.on(MONDAY).perform(&[DAILY]).win(0).perform(&[BACK, MAIN]);
    assert_eq!(game.case().level.name, "Odd one out");
}
