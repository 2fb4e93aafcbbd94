//! What a player sees who arrives by a friend's link, with nothing stored.

use bevy_egui::egui::vec2;

use super::panels::{Panels, assert_shows, click, in_panels, opened, shows};
use super::*;
use crate::game::board::{Demonstration, ShownLayer};
use crate::level::{campaign, code, commands};

fn arriving(home: &Path, link: &str) -> Panels {
    let mut game = Game::at(home, Opening::Menu);
    game.paste(link);
    in_panels(game, vec2(390.0, 844.0))
}

fn built_in(name: &str) -> Level {
    campaign::entries().find(|entry| entry.name == name).unwrap().level().unwrap().clone()
}

fn demonstrations(game: &mut Game) -> usize {
    let world = game.app.world_mut();
    world.query::<&Demonstration>().iter(world).count()
}

#[test]
fn the_author_the_note_each_machine_and_the_controls_are_shown_and_then_never_again() {
    let home = tempfile::tempdir().unwrap();
    let level =
        Level { author: "Mina".into(), note: "For you.".into(), ..factory(&[".>.*", "###."], (2, 4)) };
    let link = code::write(&level, None);
    let mut panels = arriving(home.path(), &link);
    assert_shows(&panels, &["For you.", "onto the green goal"]);
    assert!(super::panels::texts(&panels).iter().any(|text| text.text() == "by Mina"));
    for tip in ["Stop on a parcel", "Stop on a belt"] {
        click(&mut panels, &["Got it"]);
        assert_shows(&panels, &[tip]);
        assert_eq!(demonstrations(panels.state_mut()), 1);
    }
    click(&mut panels, &["Got it"]);
    assert_shows(&panels, &["A Go drives"]);
    click(&mut panels, &["Go 3"]);
    assert_shows(&panels, &["Left and Right turn"]);
    click(&mut panels, &["Turn right"]);

    let again = arriving(home.path(), &link);
    assert!(!["Got it", "A Go drives", "Left and Right turn"].into_iter().any(|tip| shows(&again, tip)));
}

#[test]
fn a_machine_far_from_the_robot_is_introduced_only_when_the_robot_comes_near() {
    let home = tempfile::tempdir().unwrap();
    let mut panels = arriving(home.path(), &code::write(&factory(&[".....~.."], (1, 8)), None));
    assert!(!shows(&panels, "too hot"));
    click(&mut panels, &["Go 2"]);
    assert_shows(&panels, &["too hot"]);
}

#[test]
fn a_link_with_a_run_gives_its_score_and_enter_plays_before_watching() {
    let run = commands::read_short(AT_PAR).map(Answer::Run);
    let mut panels = opened(Opening::Alias(code::write(&sample(), run.as_ref())), vec2(390.0, 844.0));
    assert_shows(&panels, &["Their score is 9"]);
    let game = panels.state_mut().perform(&[MAIN]).settle();
    assert_eq!(
        (game.screen(), game.record(&sample()).is_some_and(|record| record.revealed)),
        ("Play", false)
    );
}

#[test]
fn the_demonstration_of_a_switch_moves_the_gates_and_leaves_them_as_they_were() {
    for ends_early in [false, true] {
        let (mut game, _home) = playing(factory(&["..o=."], (1, 5)));
        let is_flipped = |game: &Game| game.on_board::<ShownLayer>().is_flipped;
        game.perform(&[MAIN]).until(is_flipped);
        if ends_early {
            game.perform(&[MAIN]).frame();
        } else {
            game.settle().settle().settle().settle();
        }
        assert!(!is_flipped(&game) && game.commands().is_empty());
    }
}

#[test]
fn a_player_who_has_won_a_chapters_level_is_not_taught_what_was_on_it() {
    let (mut game, home) = in_menu();
    game.paste("builtin:all-aboard").win(0).settle();
    std::fs::remove_file(home.path().join("resume.ron")).unwrap();
    let panels = arriving(home.path(), "builtin:free-turn");
    assert_shows(&panels, &["Stop on a turntable"]);
    assert!(!shows(&arriving(home.path(), "builtin:bakery"), "Got it"));
}

#[test]
fn a_link_to_a_built_in_level_opens_it_in_its_chapter_unless_it_was_changed() {
    let (mut game, _home) = in_menu();
    let link = game.paste("builtin:sick-bay").perform(&[SHARE, COPY_LEVEL]).copied();
    assert_eq!(code::read(&link).unwrap().level.hint, "");
    let (mut friend, _home) = in_menu();
    assert_eq!(friend.paste(&link).open_level().level, built_in("sick-bay"));
    assert_eq!(friend.win(0).settle().choose("back main").open_level().level.name, "Breakdown lane");

    let changed = Level { note: "Beat this.".into(), ..built_in("sick-bay") };
    assert_eq!(friend.paste(&code::write(&changed, None)).open_level().level, changed);
}

#[test]
fn a_run_that_was_declined_can_be_watched_after_a_restart_and_after_a_win() {
    let run = Answer::Run(commands::read("23").unwrap().into_iter().map(|read| read.0).collect());
    let (mut game, home) = in_menu();
    game.paste(&code::write(&built_in("good-morning"), Some(&run)));
    assert_eq!(game.screen(), "Confirm");
    game.choose("back");

    let mut game = Game::at(home.path(), Opening::Menu);
    game.choose("main").steer("32").settle().choose("watch-shared").settle();
    assert_eq!((game.screen(), game.commands()), ("Review", "23".into()));
}
