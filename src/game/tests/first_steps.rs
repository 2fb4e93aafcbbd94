//! What a new player sees: the home screen and the first chapter, with nothing stored.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::vec2;
use egui_kittest::kittest::{NodeT, Queryable};

use super::panels::{Panels, assert_shows, click, let_time_pass, opened, texts};
use super::*;

fn first_launch() -> Panels {
    opened(Opening::Menu, vec2(1280.0, 720.0))
}

/// The labels of the buttons under the board, sorted and joined by commas.
fn controls(panels: &Panels) -> String {
    let below = panels.get_all_by_role(Role::Button).filter(|node| node.rect().top() > 100.0);
    let mut labels: Vec<String> = below.map(|node| node.accesskit_node().label().unwrap()).collect();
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
    assert_eq!(counts, [1, 3, 4, 5, 7, 7, 7, 8]);
    click(&mut panels, &["Levels"]);
    assert_shows(&panels, &["24 / 24", "Power on · 3 stars"]);
}

#[test]
fn a_hidden_key_works_and_a_slip_brings_up_every_control_with_a_pointer_at_undo() {
    let mut panels = first_launch();
    click(&mut panels, &["Play"]);
    assert_eq!(controls(&panels), "Go 3");
    assert_shows(&panels, &["Three cells for one command"]);
    assert_eq!(panels.state_mut().steer("L").commands(), "L");
    panels.run_steps(2);
    assert_eq!(controls(&panels).split(',').count(), 8);
    assert_shows(&panels, &["Take it back"]);
}

#[test]
fn a_level_that_has_been_won_holds_nothing_back() {
    let mut panels = first_launch();
    click(&mut panels, &["Play", "Go 3", "Back", "Power on · 3 stars"]);
    assert_eq!(controls(&panels).split(',').count(), 8);
}

#[test]
fn back_from_a_level_leads_to_the_page_that_lists_it() {
    let mut panels = first_launch();
    click(&mut panels, &["Sandbox", "Side street · 0 stars", "Levels"]);
    assert_shows(&panels, &["Perfect spiral"]);
    click(&mut panels, &["Back", "Workshop", "New level"]);
    panels.state_mut().dab(2, 2);
    click(&mut panels, &["Levels"]);
    assert_shows(&panels, &["Unsaved drafts", "Open file", "Paste"]);
    click(&mut panels, &["Back", "Endless", "Easy"]);
    panels.state_mut().until(|game| game.screen() == "Play");
    assert_eq!(panels.state().case().level.setup.board().rows(), 6);
}

#[test]
fn the_pointer_at_the_coach_gives_way_to_it() {
    let mut panels = first_launch();
    let last = OpenLevel::of(&crate::level::campaign::packs()[0], 7).unwrap();
    panels.state_mut().act([GoTo(Box::new(last))]);
    panels.run_steps(2);
    assert_shows(&panels, &["Ask the coach"]);
    for label in ["Coach", "Hint", "Go ahead"] {
        click(&mut panels, &[label]);
        assert_eq!(panels.query_by_label_contains("Ask the coach").is_some(), label == "Hint");
    }
}

#[test]
fn after_a_win_outside_the_chapters_continue_still_names_its_level() {
    let mut panels = opened(opening(factory(&[".."], (1, 2))), vec2(1280.0, 720.0));
    click(&mut panels, &["Go 1", "Back"]);
    assert!(texts(&panels).iter().any(|text| text.text() == "First steps, 1: Power on"));
}
