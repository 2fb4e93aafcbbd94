//! Lessons, which are packs that limit help, as a student and a teacher see them.

use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;

use super::panels::{assert_shows, click, opened};
use super::*;
use crate::game::screens::coach::Demo;
use crate::game::screens::packs::ShowPack;
use crate::game::screens::share::STUDENT;
use crate::level::code::{self, Content};
use crate::level::files::OnDisk;
use crate::store::received_packs::ReceivedPacks;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/2/pack.ron");
const TWO_OVER: &str = "LLL1R3R3R1L";

fn student() -> (Game, tempfile::TempDir) {
    let (mut game, home) = in_menu();
    game.paste(LESSON);
    (game, home)
}

#[track_caller]
fn assert_gives_no_help(game: &mut Game) {
    for verb in [HINT, SOLUTION, SEARCH, ROUTES, EDIT] {
        assert_eq!(game.perform(&[verb, verb]).screen(), "Play");
        assert!(game.notices().contains("no help"), "{verb:?}");
    }
    assert_eq!(game.act([Demo { paused: true, search: false }]).choose("add-to-pack").screen(), "Play");
}

#[test]
fn a_pasted_pack_is_kept_until_it_is_removed_and_next_stays_inside_it() {
    let (mut game, home) = student();
    assert_eq!(game.win(0).perform(&[NEXT]).case().level.name, "배달");
    assert_eq!(game.steer("1").perform(&[BACK]).screen(), "Pack");

    let mut game = Game::at(home.path(), Opening::Menu);
    assert_eq!(game.perform(&[MAIN, NEXT]).open_level().level.name, "Yard");
    assert_eq!(game.paste(LESSON).case().level.name, "배달");
    assert_eq!(game.read::<ReceivedPacks>().packs.len(), 1);
    assert_eq!(game.choose("back remove-pack main").screen(), "Menu");
    assert!(game.read::<ReceivedPacks>().packs.is_empty() && game.stored(&sample()).is_some());
}

#[test]
fn a_stored_satchel_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("satchel.ron"), include_str!("../../../tests/stored/2/satchel.ron"))
        .unwrap();
    let mut game = Game::at(home.path(), Opening::Menu);
    assert_eq!(
        game.resource::<KnownPacks>().users_packs().next().unwrap().code().unwrap(),
        LESSON_TODAY.trim()
    );
    assert_eq!(game.read::<ReceivedPacks>().student, "김민지");
    assert_eq!(game.paste(LESSON_TODAY).read::<ReceivedPacks>().packs.len(), 1);
}

#[test]
fn a_lesson_gives_no_help_by_any_path_until_the_level_is_won() {
    let (mut game, home) = student();
    assert_gives_no_help(&mut game);
    let with_a_run = code::write(&sample(), crate::solve(&sample_puzzle()).map(Answer::Run).as_ref());
    assert_eq!(game.paste(&with_a_run).screen(), "Play");
    assert_gives_no_help(&mut game);
    game.act([Configure(Box::new(Settings { show_commands_left: true, ..default() }))]);
    assert_eq!(game.record(&sample()), None);
    assert_eq!(game.paste(LESSON).choose("back copy-to-edit").screen(), "Pack");
    assert!(game.notices().contains("only once you have won"));

    let slot = Slot { file: None, ..Pack::open(&OnDisk, FILE.as_ref()).slots.remove(0) };
    assert_eq!(Game::at(tempfile::tempdir().unwrap().path(), Opening::Edit(slot)).screen(), "Menu");
    assert_gives_no_help(&mut Game::at(home.path(), opening(sample())));
    assert_eq!(game.choose("main").steer(TWO_OVER).perform(&[SOLUTION, SOLUTION]).screen(), "Solution");
}

#[test]
fn forgetting_in_a_lesson_locks_the_level_again_and_keeps_the_mark_of_help() {
    let (mut game, _home) = student();
    game.steer(TWO_OVER).perform(&[SOLUTION, SOLUTION, BACK]).choose("forget main");
    assert_gives_no_help(&mut game);
    assert!(game.steer(AT_PAR).stored(&sample()).unwrap().best().unwrap().assisted);
}

#[test]
fn a_lesson_hides_par_and_the_commands_left_until_the_level_is_won() {
    let mut panels = opened(opening_file(FILE.as_ref()), vec2(1280.0, 720.0));
    panels.state_mut().act([Configure(Box::new(Settings { show_commands_left: true, ..default() }))]);
    click(&mut panels, &["Hints"]);
    assert_shows(&panels, &["Par ?", "gives no help"]);
    assert!(["to go", "at 9"].iter().all(|words| panels.query_by_label_contains(words).is_none()));
    panels.state_mut().perform(&[BACK]).steer(TWO_OVER).perform(&[RESTART]);
    panels.run_steps(3);
    assert_shows(&panels, &["Par 9"]);
}

#[test]
fn a_name_is_asked_for_once_and_a_hand_in_is_copied_or_saved() {
    let (mut game, home) = student();
    game.steer(TWO_OVER).choose("hand-in");
    assert_eq!(game.perform(&[MAIN]).screen(), "HandIn");
    let copied = game.type_in(STUDENT, " 김 민지 ").choose("main").copied();
    let Ok(Content::HandIn(hand_in)) = code::read_any(&copied) else { panic!("{copied}") };
    let answered: Vec<bool> = hand_in.entries.iter().map(|entry| entry.answer.is_some()).collect();
    assert_eq!((hand_in.student.as_str(), answered), ("김 민지", vec![true, false, false]));

    Game::at(home.path(), Opening::Menu).paste(LESSON).choose("hand-in save-file");
    assert_eq!(std::fs::read_to_string(home.path().join("lesson-3-김-민지.txt")).unwrap().trim(), copied);
}

#[test]
fn after_a_win_share_includes_the_run_and_can_copy_the_whole_pack() {
    let (mut game, _home) = student();
    assert_eq!(code::read(&game.steer("R1").choose("share main").copied()).unwrap().run(), None);
    assert_eq!(
        code::read(&game.steer(&AT_PAR[2..]).choose("share main").copied()).unwrap().run().unwrap().len(),
        9
    );
    assert!(game.choose("share copy-pack").copied().ends_with(LESSON_TODAY.trim()));
}

#[test]
fn pasted_hand_ins_make_a_table_whose_runs_can_be_watched_and_earn_the_teacher_nothing() {
    let mut panels = opened(opening_file(FILE.as_ref()), vec2(1280.0, 720.0));
    panels.state_mut().paste(&format!("Minji: {HANDED_IN}\nBo: {}", &HANDED_IN[..40]));
    panels.run_steps(3);
    assert_shows(
        &panels,
        &[
            "김민지: won 3, stars 8",
            "1 code is not counted",
            "Most common slip: Turn left at row 4, col 2, south",
        ],
    );
    click(&mut panels, &["김민지, Factory floor: 11 / par 9"]);
    assert_eq!((panels.state().screen(), panels.state().commands().as_str()), ("Review", TWO_OVER));
    assert_eq!(panels.state_mut().perform(&[SOLUTION]).screen(), "Solution");
    panels.state_mut().perform(&[BACK, BACK]);
    panels.run_steps(3);
    click(&mut panels, &["김민지, Yard: 11 / par 11"]);
    assert_eq!(panels.state().screen(), "Challenge");
    assert_eq!(panels.state_mut().perform(&[BACK]).screen(), "Grades");
    assert!(panels.state().resource::<Stored<Progress>>().0.values().all(|record| record.best().is_none()));
}

#[test]
fn a_student_learns_no_par_and_sees_no_run_by_grading() {
    let mut panels = opened(Opening::Menu, vec2(1280.0, 720.0));
    let home = Home::Received(ReceivedPacks::name_of(LESSON_TODAY.trim()));
    panels.state_mut().paste(LESSON).act([ShowPack(home)]).paste(HANDED_IN);
    panels.run_steps(3);
    click(&mut panels, &["김민지, Factory floor: 11 / par ?"]);
    assert_eq!(panels.state().screen(), "Grades");
    assert!(["Commonest", "Save as CSV"].iter().all(|words| panels.query_by_label_contains(words).is_none()));
}
