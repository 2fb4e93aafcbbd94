//! Making and arranging packs.

use std::fs;

use bevy_egui::egui::{self, vec2};
use egui_kittest::kittest::Queryable;

use super::panels::{Panels, click, in_panels};
use super::*;
use crate::game::screens::editor::NAME;
use crate::game::screens::packs::{ShowPack, TITLE};
use crate::level::files::OnDisk;
use crate::level::ron;

pub fn names(folder: &Path) -> Vec<String> {
    Pack::open(&OnDisk, folder).levels().map(|(level, _)| level.name.clone()).collect()
}

/// The path and bytes of every file under `folder`.
pub fn snapshot(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let files =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(|file| file.unwrap().into_path());
    files.filter_map(|file| Some((file.clone(), fs::read(file).ok()?))).collect()
}

/// Opens the page of a pack with the levels A, B and C. The pack is a folder made by hand, so it has no
/// cover.
pub fn on_a_pack() -> (Panels, PathBuf, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("levels/class");
    fs::create_dir_all(&folder).unwrap();
    for name in ["A", "B", "C"] {
        fs::write(
            folder.join(format!("{name}.ron")),
            format!("// Mine.\n{}", ron::write(&Level { name: name.into(), ..sample() })),
        )
        .unwrap();
    }
    let mut panels = in_panels(Game::at(home.path(), Opening::Menu), vec2(1280.0, 720.0));
    click(&mut panels, &["Workshop", "Open pack"]);
    (panels, folder, home)
}

#[test]
fn a_pack_is_made_titled_and_filled_in_the_order_of_saving() {
    let (mut game, home) = in_menu();
    assert_eq!(game.choose("new-pack").type_in(TITLE, "Lesson 1: 회전").choose("main").screen(), "Pack");
    for name in ["Zigzag", "About turn"] {
        game.choose("new save").type_in(PATH, name).choose("main back");
    }
    game.act([GoTo(Box::new(OpenLevel::alone(town(), crate::game::shell::Role::Played)))]);
    let folder = home.path().join("levels/lesson-1-회전");
    assert_eq!(names(&folder), ["Zigzag", "About turn"]);

    game.choose("add-to-pack new-pack").type_in(TITLE, "Towns").choose("main");
    assert_eq!(
        (game.screen(), names(&home.path().join("levels/towns"))),
        ("Sandbox", vec!["Town".to_owned()])
    );
    let code = game.act([ShowPack(Home::Path(folder))]).choose("share main").copied();
    assert_eq!(game.paste(&code).open_level().pack().title().unwrap(), "Lesson 1: 회전");
}

#[test]
fn levels_are_reordered_renamed_duplicated_moved_and_deleted_and_undo_restores_every_byte() {
    let (mut panels, folder, home) = on_a_pack();
    let before = snapshot(&home.path().join("levels"));
    click(&mut panels, &["More for C", "Move earlier", "More for A", "Move later"]);
    assert_eq!(names(&folder), ["C", "A", "B"]);
    click(&mut panels, &["More for A", "Rename"]);
    panels.state_mut().type_in(NAME, "First").choose("main");
    panels.run_steps(3);
    click(&mut panels, &["More for First", "Duplicate", "More for C", "Remove"]);
    assert_eq!(names(&folder), ["First", "First copy", "B"]);
    assert!(fs::read_to_string(folder.join("first-copy.ron")).unwrap().starts_with("// Mine."));
    click(&mut panels, &["More for B", "Move to a pack", "Your levels"]);
    assert!(names(&folder).len() == 2 && home.path().join("levels/b.ron").exists());
    assert_eq!(panels.state_mut().choose("remove-pack main").screen(), "Menu");
    assert!(!folder.exists());

    panels.state_mut().choose("undo").act([ShowPack(Home::Path(folder))]).choose(&["undo"; 6].join(" "));
    assert_eq!(snapshot(&home.path().join("levels")), before);
}

#[test]
fn undo_leaves_alone_a_file_that_has_changed_since() {
    let (mut panels, folder, _home) = on_a_pack();
    click(&mut panels, &["More for A", "Duplicate"]);
    fs::write(folder.join("a-copy.ron"), ron::write(&town())).unwrap();
    assert!(panels.state_mut().choose("undo").notices().contains("left as it is"));
    assert!(names(&folder).contains(&"Town".to_owned()));
}

#[test]
fn the_author_of_a_lesson_can_edit_and_print_it_and_saving_can_choose_its_pack() {
    let (mut panels, folder, home) = on_a_pack();
    click(&mut panels, &["Title and rules", "Hints, solution and editor · Once a level is won", "Done"]);
    assert!(!Pack::open(&OnDisk, &folder).terms().help);
    panels
        .state_mut()
        .choose("print")
        .until(|_| home.path().join("class.pdf").exists())
        .until(|game| game.screen() == "Pack");
    assert!(!home.path().join("class-answers.pdf").exists());
    panels.run_steps(3);
    click(&mut panels, &["More for A", "Edit"]);
    panels.state_mut().dab(1, 6).choose("save-as");
    panels.run_steps(3);
    click(&mut panels, &["Your levels", "Save"]);
    assert!(home.path().join("levels/A.ron").exists());
    panels.state_mut().choose("back print").until(|_| home.path().join("class-answers.pdf").exists());
}

#[test]
fn a_level_of_a_pack_file_is_never_saved_over_that_file() {
    let home = tempfile::tempdir().unwrap();
    let (file, text) = (
        home.path().join("two.ron"),
        format!("Pack(title: \"Two\", levels: [{0}, {0}])", ron::write(&sample())),
    );
    fs::write(&file, &text).unwrap();
    let mut game = Game::at(home.path(), opening_file(&file));
    assert_eq!(game.edit().dab(1, 6).choose("save").screen(), "PathDialog");
    game.choose("main");
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn an_exported_pack_is_imported_whole_and_can_be_edited_again() {
    let (mut panels, _, _home) = on_a_pack();
    click(&mut panels, &["More for C", "Move earlier"]);
    let export = panels.state_mut().export();
    let (mut other, other_home) = in_menu();
    let folder = other_home.path().join("levels/class");
    other.act([ImportPath(export)]).act([ShowPack(Home::Path(folder.clone()))]).choose("cover");
    assert_eq!(names(&folder), ["A", "C", "B"]);
}

/// Presses the mouse button at one place, and lets it go at another.
pub fn drag_between(panels: &mut Panels, from: egui::Pos2, to: egui::Pos2) {
    let button = |pos, pressed| egui::Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: egui::Modifiers::NONE,
    };
    let moved = egui::Event::PointerMoved;
    for event in [moved(from), button(from, true), moved(from.lerp(to, 0.5)), moved(to), button(to, false)] {
        panels.event(event);
        panels.run_steps(2);
    }
}

#[test]
fn a_card_is_dragged_or_moved_by_keys_to_another_place() {
    let (mut panels, folder, _home) = on_a_pack();
    let [first, last] =
        ["A", "C"].map(|name| panels.get_by_label(&format!("{name} · 0 stars · par 9")).rect().center());
    drag_between(&mut panels, first, last);
    assert_eq!((panels.state().screen(), names(&folder).concat()), ("Pack", "BCA".into()));
    panels.get_by_label("A · 0 stars · par 9").focus();
    for _ in 0..2 {
        panels.run_steps(3);
        panels.key_press_modifiers(egui::Modifiers::SHIFT, egui::Key::ArrowLeft);
    }
    panels.run_steps(3);
    assert_eq!(names(&folder).concat(), "ABC");
}

#[test]
fn the_picker_moves_the_users_own_levels_and_copies_built_in_ones_and_undo_takes_all_back() {
    let (mut panels, folder, home) = on_a_pack();
    click(&mut panels, &["More for C", "Move earlier"]);
    panels.state_mut().choose("back new-pack").type_in(TITLE, "Best").choose("main");
    let (before, best) = (snapshot(&home.path().join("levels")), home.path().join("levels/best"));
    panels.run_steps(3);
    click(&mut panels, &["Add levels", "B · 0 stars · par 9", "A · 0 stars · par 9"]);
    panels.get_by_label_contains("Good morning").click_accesskit();
    panels.run_steps(3);
    click(&mut panels, &["Add 3 levels"]);
    assert_eq!(
        (names(&best), names(&folder)),
        (["B", "A", "Good morning"].map(String::from).into(), vec!["C".into()])
    );
    panels.state_mut().choose("undo");
    assert_eq!(snapshot(&home.path().join("levels")), before);
    panels.run_steps(3);
    click(&mut panels, &["Add levels", "Copy my levels", "B · 0 stars · par 9", "Add 1 level"]);
    assert_eq!((names(&best).len(), names(&folder).len()), (1, 3));
}

#[test]
fn a_level_that_cannot_be_won_is_marked_and_share_names_it() {
    let (mut panels, folder, _home) = on_a_pack();
    let shut = Level { name: "Shut".into(), ..factory(&[".#."], (1, 3)) };
    fs::write(folder.join("D.ron"), ron::write(&shut)).unwrap();
    panels.state_mut().app.world_mut().resource_mut::<KnownPacks>().read();
    panels.run_steps(3);
    panels.get_by_label("Shut · 0 stars · Cannot be won");
    panels.get_by_label("1 level cannot be won.");
    click(&mut panels, &["Share"]);
    panels.get_by_label("Before you share: nobody can win “Shut”.");
}

#[test]
fn the_card_of_a_level_of_cones_has_its_par_and_a_plain_sandbox_has_none() {
    let (mut panels, folder, _home) = on_a_pack();
    let town = r#"map: ["...", "..."], start: (row: 1, col: 1, facing: East)"#;
    fs::write(folder.join("D.ron"), format!(r#"Sandbox(name: "Town", {town})"#)).unwrap();
    fs::write(folder.join("E.ron"), format!(r#"Sandbox(name: "Coned", challenge: Cones, {town})"#)).unwrap();
    panels.state_mut().app.world_mut().resource_mut::<KnownPacks>().read();
    panels.run_steps(3);
    panels.get_by_label("Town · 0 stars");
    panels.get_by_label("Coned · 0 stars · par 0");
}

#[test]
fn hand_in_and_grade_have_buttons_only_on_a_lesson_whose_cards_may_hide_par() {
    let (mut panels, _, _home) = on_a_pack();
    assert!(panels.query_by_label("Hand in").is_none() && panels.query_by_label("Grade").is_none());
    click(&mut panels, &["Par hidden until a level is won"]);
    for label in ["Hand in", "Grade", "A · 0 stars"] {
        panels.get_by_label(label);
    }
}

#[test]
fn an_empty_workshop_begins_from_a_generated_level_or_from_one_that_is_won() {
    let (mut game, _home) = playing(sample());
    game.paste("builtin:factory-floor").win(0).choose("back");
    while game.screen() != "Menu" {
        game.choose("back");
    }
    let mut panels = in_panels(game, vec2(1280.0, 720.0));
    panels.state_mut().choose("workshop");
    panels.run_steps(3);
    click(&mut panels, &["Remix a level"]);
    assert!(panels.query_by_label_contains("Good morning").is_none());
    panels.get_all_by_label("Factory floor · 3 stars · par 9").last().unwrap().click();
    panels.run_steps(3);
    assert_eq!(panels.state().drafts(), [Level { name: "Factory floor remix".into(), ..sample() }]);
    let game = panels.state_mut().choose("back generate").until(|game| game.screen() == "Editor");
    assert!(crate::par(game.case().level.setup.puzzle().unwrap()).unwrap() >= 7);
}

#[test]
fn a_level_takes_the_name_of_its_first_file_and_a_browsers_file_is_listed_by_its_name() {
    let (mut game, home) = playing(town());
    game.dab(2, 2).choose("save").type_in(PATH, "Harbour.ron").choose("main");
    assert_eq!(names(&home.path().join("levels")), ["Harbour"]);
    let two = [sample(), town()].map(|level| crate::level::code::write(&level, None)).join("\n");
    for (name, text) in [("one.ron", ron::write(&sample())), ("two.txt", two)] {
        game.act([Open::File(name.into(), text.into_bytes())]);
        assert_eq!(game.open_level().pack().title().unwrap(), name);
    }
}

#[test]
fn a_card_and_share_say_that_a_level_has_changes_that_are_not_saved() {
    let (mut panels, folder, _home) = on_a_pack();
    let slot = panels.state().resource::<KnownPacks>().find(&Home::Path(folder)).unwrap().slots[1].clone();
    panels.state_mut().act([crate::game::screens::editor::EditSlot(Box::new(slot))]);
    if panels.state().screen() == "Confirm" {
        panels.state_mut().choose("main");
    }
    panels.state_mut().dab(1, 1).choose("back");
    panels.run_steps(3);
    assert_eq!(panels.query_all_by_label_contains("· Unsaved changes").count(), 1);
    click(&mut panels, &["Share"]);
    assert_eq!(panels.query_all_by_label_contains("changes to “B” are not saved").count(), 1);
}
