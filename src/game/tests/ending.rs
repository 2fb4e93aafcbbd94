//! Scorecards, and the two finales.

use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;

use super::panels::{Panels, assert_shows, click, let_time_pass, opened};
use super::*;
use crate::game::screens::ending::{CREDITS, SCORECARD};
use crate::level::campaign::{self, Course};

fn first_launch() -> Panels {
    opened(Opening::Menu, vec2(1280.0, 900.0))
}

fn play(panels: &mut Panels, level: OpenLevel, wasted: usize) {
    panels.state_mut().act([GoTo(Box::new(level))]).win(wasted);
    let_time_pass(panels);
}

fn last_of(course: Course) -> OpenLevel {
    course.packs().flat_map(OpenLevel::all).filter(|open| !open.is_optional()).last().unwrap()
}

#[test]
fn a_chapter_ends_on_its_scorecard_which_leads_to_the_first_machine() {
    let mut panels = first_launch();
    let chapter = &campaign::packs()[0];
    play(&mut panels, OpenLevel::of(chapter, 0).unwrap(), 0);
    play(&mut panels, OpenLevel::of(chapter, 7).unwrap(), 4);
    click(&mut panels, &["Scorecard"]);
    let rows = [
        "Good morning · 2 / par 2",
        "Tea break · not won yet",
        "Piece of cake · 12 / par 8",
        "Won so far · 14 / par 10",
    ];
    assert_shows(&panels, &rows);
    click(&mut panels, &["Next chapter"]);
    assert_eq!(panels.state().open_level().subtitle().unwrap().to_string(), "Belts, 1 of 5");

    panels.state_mut().perform(&[SCORECARD]);
    panels.run_steps(2);
    let third = format!("{} · not won yet", campaign::packs()[1].slots[2].level().unwrap().name);
    click(&mut panels, &[&third]);
    assert_eq!(panels.state().open_level().index(), 2);
}

#[test]
fn the_last_level_leads_to_the_finale_and_only_once_it_is_won() {
    let mut panels = first_launch();
    let game = panels.state_mut().act([GoTo(Box::new(last_of(Course::Main)))]);
    assert!(!game.top().get::<Offers>().unwrap().has(NEXT));
    assert_eq!(game.perform(&[SCORECARD, MAIN]).screen(), "Menu");
    game.perform(&[CREDITS]);
    panels.run_steps(2);
    assert_shows(&panels, &["Baekjoon"]);
    assert!(panels.query_by_label("The shift is over").is_none());

    play(&mut panels, last_of(Course::Main), 0);
    click(&mut panels, &["Scorecard", "Finale"]);
    assert_shows(&panels, &["The shift is over", "1 of 104 puzzles won, 1 at par", "Baekjoon"]);
    click(&mut panels, &["Levels"]);
    assert_eq!(panels.state().screen(), "Menu");

    play(&mut panels, last_of(Course::Side), 0);
    click(&mut panels, &["Scorecard", "Levels"]);
    assert_eq!(panels.state().screen(), "Menu");
}

#[test]
fn the_win_that_brings_the_last_puzzle_to_par_leads_to_the_better_finale_which_does_not_need_the_opening() {
    let mut panels = first_launch();
    let mut levels: Vec<OpenLevel> =
        campaign::chapters_of_a_perfect_round().flat_map(OpenLevel::all).collect();
    let last = levels.remove(3);
    let earn_the_rest = |progress: &mut Progress| {
        for open in &levels {
            let puzzle = open.level.setup.puzzle().unwrap();
            let (run, _) = Run::replay(puzzle, &crate::solve(puzzle).unwrap());
            progress.record(&open.key, &open.level.name, run.count()).earn(StoredAnswer::of_run(&run));
        }
    };
    panels.state_mut().app.world_mut().resource_mut::<Stored<Progress>>().update(earn_the_rest).unwrap();

    play(&mut panels, last.clone(), 2);
    assert_shows(&panels, &["Next level"]);
    play(&mut panels, last.clone(), 0);
    click(&mut panels, &["Finale"]);
    assert_shows(&panels, &["A perfect round", "All 104 puzzles"]);
    play(&mut panels, last, 0);
    assert_shows(&panels, &["Next level"]);
}
