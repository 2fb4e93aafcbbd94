//! A teacher's gradebook: it is stored, it accounts for every hand-in, and only someone who has the pack as
//! files gets one.

use std::fs;

use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;

use super::panels::{Panels, assert_shows, click, in_panels};
use super::*;
use crate::game::screens::packs::ShowPack;
use crate::level::{Answer, HandIn, HandInEntry, ProfileMark, code, commands};
use crate::store::received_packs::ReceivedPacks;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/2/pack.ron");

fn hand_in(mark: u64, student: &str) -> String {
    let entries = vec![HandInEntry {
        board: sample().key().board_id(),
        answer: commands::read_short(AT_PAR).map(Answer::Run),
        is_assisted: false,
    }];
    code::write_hand_in(&HandIn {
        student: student.into(),
        profile: Some(ProfileMark(mark)),
        title: String::new(),
        entries,
    })
    .unwrap()
}

/// Starts a game that has imported the lesson into its levels folder, as a teacher would have it.
fn teacher() -> (Game, Home, tempfile::TempDir) {
    let (mut game, home) = in_menu();
    game.act([ImportPath(FILE.into())]);
    (game, Home::Path(home.path().join("levels/pack")), home)
}

fn grading(mut game: Game, pack: &Home, text: &str) -> Panels {
    game.act([ShowPack(pack.clone())]).choose("grade");
    if !text.is_empty() {
        game.paste(text);
    }
    in_panels(game, vec2(1280.0, 720.0))
}

#[test]
fn the_table_outlasts_quitting_takes_late_hand_ins_and_lets_one_or_all_be_removed() {
    let (game, pack, home) = teacher();
    grading(game, &pack, &format!("{}\n{LESSON}", hand_in(1, "Ann")));
    let mut panels = grading(Game::at(home.path(), Opening::Menu), &pack, &hand_in(2, "Bo"));
    assert_shows(&panels, &["2 students graded, from 2 hand-ins. 1 code is a link", "배달, par 2"]);
    click(&mut panels, &["Dismiss", "More for Ann", "Remove from the table"]);

    let mut panels = grading(Game::at(home.path(), Opening::Menu), &pack, "");
    panels.get_by_label("1 student graded, from 1 hand-in.");
    click(&mut panels, &["Remove all", "Remove all"]);
    assert!(panels.query_by_label_contains("graded").is_none());

    let mut panels = in_panels(Game::at(home.path(), Opening::Menu), vec2(1280.0, 720.0));
    click(&mut panels, &["Workshop", "Recently removed"]);
    for _ in 0..3 {
        panels.get_all_by_label("Restore").next().unwrap().click();
        panels.run_steps(4);
    }
    let panels = grading(Game::at(home.path(), Opening::Menu), &pack, "");
    assert_shows(&panels, &["2 students graded, from 2 hand-ins. 1 code is a link"]);
}

#[test]
fn a_student_who_looks_under_share_finds_hand_in() {
    let (mut game, _home) = in_menu();
    assert_eq!(game.paste(LESSON).win(0).choose("share hand-in").screen(), "HandIn");
}

#[test]
fn namesakes_have_a_row_each_until_the_teacher_joins_them() {
    let (game, pack, _home) = teacher();
    let mut panels = grading(game, &pack, &format!("{} {}", hand_in(1, "Ann"), hand_in(2, "Ann")));
    click(&mut panels, &["More for Ann (2)", "These are one student"]);
    assert_shows(&panels, &["1 student graded, from 2 hand-ins."]);
    click(&mut panels, &["More for Ann", "These are different students"]);
    assert_shows(&panels, &["2 students graded"]);
}

#[test]
fn a_file_with_no_hand_in_is_named_even_if_it_is_the_first_of_several_dropped() {
    let (mut game, _, _home) = teacher();
    let files = [("photo.txt", "Sorry".to_owned()), ("ann.txt", hand_in(1, "Ann"))];
    game.act([Open::Several(files.map(|(name, text)| Open::File(name.into(), text.into())).to_vec())]);
    assert_shows(&in_panels(game, vec2(1280.0, 720.0)), &["1 file or mail gave no hand-in", "photo.txt"]);
}

#[test]
fn the_levels_names_stay_in_sight_as_a_whole_class_scrolls() {
    let (game, pack, _home) = teacher();
    let class: String = (1..=33).map(|number| hand_in(number, &format!("Student {number}")) + "\n").collect();
    let mut panels = grading(game, &pack, &class);
    for number in [8, 16, 24, 33] {
        panels.get_by_label(&format!("More for Student {}", number.min(33))).scroll_to_me();
        panels.run_steps(3);
    }
    let heading = panels.get_by_label("Factory floor, par 9").rect();
    assert!(
        heading.top() >= 0.0 && heading.bottom() < panels.get_by_label("More for Student 33").rect().top()
    );
}

#[test]
fn a_teachers_own_link_opens_their_own_pack() {
    let (mut game, pack, _home) = teacher();
    assert_eq!(game.paste(LESSON).open_level().home(), &pack);
    assert!(game.read::<ReceivedPacks>().packs.is_empty());
}

#[test]
fn whoever_has_a_lesson_as_files_may_edit_it_anywhere_and_that_counts_as_help() {
    let (mut game, home) = in_menu();
    game.paste(LESSON);
    let slot = Pack::open(&crate::level::files::OnDisk, FILE.as_ref()).slots.remove(0);
    let mut editing = Game::at(home.path(), Opening::Edit(slot));
    assert_eq!(editing.screen(), "Editor");
    assert!(editing.paste(LESSON).win(0).stored(&sample()).unwrap().best().unwrap().assisted);
}

#[test]
fn grading_a_lesson_that_was_imported_counts_as_help_on_all_its_levels() {
    let (mut game, _, home) = teacher();
    game.paste(HANDED_IN).choose("save-xlsx");
    assert!(fs::read(home.path().join("lesson-3.xlsx")).unwrap().starts_with(b"PK"));
    assert_eq!(game.read::<Progress>().0.values().filter(|record| record.revealed).count(), 3);
    assert!(game.choose("back").paste(LESSON).win(0).stored(&sample()).unwrap().best().unwrap().assisted);
}
