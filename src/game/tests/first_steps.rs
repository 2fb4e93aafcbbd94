//! What a new player sees: the home screen and the first chapter, with nothing stored.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::vec2;
use egui_kittest::kittest::{NodeT, Queryable};

use super::panels::{Panels, assert_shows, click, let_time_pass, opened, shows, texts};
use super::*;

fn first_launch() -> Panels {
    opened(Opening::Menu, vec2(1280.0, 720.0))
}

/// The labels of the buttons under the board, sorted and joined by commas.
fn controls(panels: &Panels) -> String {
    let below = panels.get_all_by_role(Role::Button).filter(|node| node.rect().top() > 100.0);
    let mut labels: Vec<String> = below.map(|node| node.accesskit_node().label().unwrap()).collect();
    labels.retain(|label| label != "Got it");
    labels = labels.iter().map(|label| label.replace(", broken", "")).collect();
    labels.sort();
    labels.join(",")
}

#[test]
fn the_first_chapter_is_won_at_par_with_only_the_buttons_that_each_level_shows() {
    let mut panels = first_launch();
    click(&mut panels, &["Play"]);
    let mut counts = Vec::new();
    for number in 1..=8 {
        counts.push(controls(&panels).split(',').count());
        let level = panels.state().case().level;
        for command in crate::solve(level.setup.puzzle().unwrap()).unwrap() {
            click(&mut panels, &[&command.to_string()]);
        }
        let_time_pass(&mut panels);
        assert_shows(&panels, &["3 stars · Par!"]);
        click(&mut panels, if number < 8 { &["Next level"] } else { &["Scorecard", "Next chapter"] });
    }
    assert_eq!(counts, [3, 5, 8, 8, 8, 8, 8, 8]);
    click(&mut panels, &["Levels"]);
    assert_shows(&panels, &["24 / 24", "Good morning · 3 stars"]);
}

#[test]
fn a_hidden_key_works_and_a_slip_brings_up_every_control_with_a_tip_about_undo() {
    let mut panels = first_launch();
    click(&mut panels, &["Play"]);
    assert_eq!(controls(&panels), "Go 1,Go 2,Go 3");
    assert_shows(&panels, &["Stop on the green goal"]);
    assert_eq!(panels.state_mut().steer("L").commands(), "L");
    panels.run_steps(2);
    assert_eq!(controls(&panels).split(',').count(), 8);
    assert_shows(&panels, &["Undo takes a command back"]);
}

#[test]
fn a_level_that_has_been_won_holds_nothing_back() {
    let mut panels = first_launch();
    click(&mut panels, &["Play", "Go 3", "Go 2", "Back", "Good morning · 3 stars"]);
    assert_eq!(controls(&panels).split(',').count(), 8);
}

#[test]
fn par_is_explained_on_the_third_level_whether_it_is_met_or_missed_and_not_again() {
    for (wasted, line) in [(0, "You did it in 7!"), (2, "7 here. You used 9.")] {
        let mut panels = first_launch();
        click(&mut panels, &["Play"]);
        for number in 1..=4 {
            panels.state_mut().win(if number == 3 { wasted } else { 0 });
            let_time_pass(&mut panels);
            assert_eq!(shows(&panels, "Par is the fewest commands") && shows(&panels, line), number == 3);
            click(&mut panels, &["Next level"]);
        }
    }
}

#[test]
fn back_from_a_level_leads_to_the_page_that_lists_it() {
    let mut panels = first_launch();
    click(&mut panels, &["Cleaning car", "Side street · 0 stars · par 1", "Levels"]);
    assert_shows(&panels, &["Blind corner"]);
    click(&mut panels, &["Back", "Workshop", "New level"]);
    panels.state_mut().dab(2, 2);
    click(&mut panels, &["Levels"]);
    assert_shows(&panels, &["Unsaved drafts", "Open file", "Paste"]);
    click(&mut panels, &["Back", "Endless", "Easy"]);
    panels.state_mut().until(|game| game.screen() == "Play");
    assert_eq!(panels.state().case().level.setup.board().rows(), 6);
}

#[test]
fn a_player_who_keeps_going_wrong_is_told_of_the_free_hint_once() {
    let mut panels = first_launch();
    click(&mut panels, &["Tea break · 0 stars"]);
    for _ in 0..18 {
        assert!(!shows(&panels, "Open Hints"));
        click(&mut panels, &["Turn left", "Undo"]);
    }
    assert_shows(&panels, &["Open Hints"]);
    click(&mut panels, &["Hints", "Hint", "Turn left"]);
    assert!(!shows(&panels, "Open Hints"));
}

#[test]
fn after_a_win_outside_the_chapters_continue_still_names_its_level() {
    let mut panels = opened(opening(factory(&[".."], (1, 2))), vec2(1280.0, 720.0));
    click(&mut panels, &["Go 1", "Back"]);
    assert!(texts(&panels).iter().any(|text| text.text() == "First day, 1: Good morning"));
}
