//! The three stages of a hint, and the warning that the robot is stranded.

use bevy_egui::egui::vec2;

use super::panels::{Panels, assert_shows, click, let_time_pass, on_sample, panels, shows, steer};
use super::*;

fn on_desktop(level: Level) -> Panels {
    panels(level, vec2(1280.0, 720.0))
}

fn is_revealed(panels: &Panels) -> bool {
    let game = panels.state();
    game.record(&game.open_level().level).is_some_and(|record| record.revealed)
}

#[test]
fn the_first_hint_is_free_the_second_asks_and_the_third_shows_the_rest() {
    let mut panels = on_sample();
    steer(&mut panels, "R1LL");
    click(&mut panels, &["Hints", "Hint"]);
    assert_shows(&panels, &["Undo 2 commands", "stops on the cell with the ring"]);
    assert_eq!(panels.state().outlines().len(), 1);
    click(&mut panels, &["More"]);
    assert!(!is_revealed(&panels) && !shows(&panels, "Best next command"));
    click(&mut panels, &["Go ahead"]);
    assert!(is_revealed(&panels) && shows(&panels, "Best next command: Turn left"));
    click(&mut panels, &["More"]);
    assert_shows(&panels, &["rest of the way: 7 commands"]);
}

#[test]
fn a_written_hint_takes_the_place_of_the_ring_and_leaves_the_win_unassisted() {
    let mut panels = on_desktop(Level { hint: "Try the { $top }.".into(), ..sample() });
    click(&mut panels, &["Hints", "Hint"]);
    assert!(shows(&panels, "Try the { $top }.") && panels.state().outlines().is_empty());
    steer(&mut panels, AT_PAR);
    let_time_pass(&mut panels);
    assert_shows(&panels, &["3 stars · Par!"]);
    assert!(panels.state().record(&sample()).unwrap().unassisted.is_some());
}

#[test]
fn a_win_at_par_after_the_second_hint_says_that_it_had_help() {
    let mut panels = on_sample();
    panels.state_mut().perform(&[HINT, HINT, HINT]).steer(AT_PAR);
    let_time_pass(&mut panels);
    assert!(shows(&panels, "Par, with help") && !shows(&panels, "Par!"));
}

#[test]
fn a_lesson_with_no_help_refuses_even_the_first_hint() {
    let (mut game, _home) = in_menu();
    game.paste(LESSON).perform(&[HINT]);
    assert_eq!(game.notices(), crate::text::say!("help-withheld").to_string());
    assert!(!shows(&super::panels::in_panels(game, vec2(1280.0, 720.0)), "ring"));
}

#[test]
fn nothing_asks_or_is_marked_in_a_play_test() {
    let (mut game, _home) = in_menu();
    game.perform(&[NEW, PLAY_TEST]).perform(&[HINT, HINT, HINT]).frame();
    assert!(!game.notices().contains("gives") && game.resource::<Stored<Progress>>().0.is_empty());
    assert_eq!(game.settle().outlines().len(), 1);
}

#[test]
fn a_stranded_robot_is_told_so_at_once_and_offered_undo_at_no_cost() {
    let mut panels = on_desktop(factory(&[".v.", "#v#", "#v#", "#v#", "#v#"], (1, 3)));
    steer(&mut panels, "1");
    assert_shows(&panels, &["The robot is stuck"]);
    click(&mut panels, &["Undo"]);
    assert!(!shows(&panels, "The robot is stuck") && !is_revealed(&panels));
}

#[test]
fn the_first_hint_in_cones_is_free_too() {
    let mut panels = on_desktop(Level { hint: "Watch the corner.".into(), ..side_street() });
    click(&mut panels, &["Hint"]);
    assert!(shows(&panels, "Watch the corner.") && !is_revealed(&panels));
    click(&mut panels, &["More", "Go ahead"]);
    assert!(shows(&panels, "Put a cone") && is_revealed(&panels));
}
