//! Nothing that a user made is lost by what they do in the Workshop.

use std::fs;

use bevy_egui::egui::vec2;

use super::panels::{Panels, assert_shows, click, in_panels};
use super::workshop::{names, on_a_pack, snapshot};
use super::*;
use crate::game::screens::editor::NAME;
use crate::game::screens::packs::ShowPack;
use crate::level::{code, ron};

fn rename(panels: &mut Panels, old: &str, new: &str) {
    click(panels, &[&format!("More for {old}"), "Rename"]);
    panels.state_mut().type_in(NAME, new).choose("main");
    panels.run_steps(3);
}

fn show_afresh(panels: &mut Panels, folder: &Path) {
    panels
        .state_mut()
        .act([super::super::platform::FilesChanged])
        .act([ShowPack(Home::Path(folder.to_owned()))]);
    panels.run_steps(3);
}

#[test]
fn renaming_the_level_of_a_program_leaves_the_program() {
    let (mut panels, folder, _home) = on_a_pack();
    let program = "# 1 2\n# 0 0\n# 1 1 1\n# 1 2 1\nprint('my work')\n";
    fs::write(folder.join("1726.py"), program).unwrap();
    show_afresh(&mut panels, &folder);
    rename(&mut panels, "1726", "Corridor");
    assert_eq!(fs::read_to_string(folder.join("1726.py")).unwrap(), program);
    assert!(names(&folder).contains(&"Corridor".to_owned()));
}

#[test]
fn undoing_a_move_destroys_no_level_that_has_been_saved_since() {
    let (mut panels, folder, home) = on_a_pack();
    let levels = home.path().join("levels");
    panels.state_mut().choose("back new save main back");
    show_afresh(&mut panels, &levels);
    click(&mut panels, &["More for Untitled", "Move to a pack", "class"]);
    panels.state_mut().choose("new").dab(1, 1).choose("save main back");
    let before = snapshot(&levels);
    panels.state_mut().choose("undo");
    assert_eq!((snapshot(&levels), names(&folder).len()), (before, 4));
}

#[test]
fn a_removed_pack_leaves_other_files_and_comes_back_whole_after_quitting() {
    let (mut panels, folder, home) = on_a_pack();
    fs::create_dir(folder.join("hand-ins")).unwrap();
    for (file, text) in [("marks.csv", "name,mark\n"), ("plan.docx", "PK"), ("hand-ins/minji.txt", HANDED_IN)]
    {
        fs::write(folder.join(file), text).unwrap();
    }
    let before = snapshot(&folder);
    panels.state_mut().choose("remove-pack main");
    assert_eq!(snapshot(&folder).len(), 3);
    assert_eq!(
        (panels.state().screen(), panels.state().resource::<KnownPacks>().users_packs().count()),
        ("Menu", 1)
    );

    let mut later = in_panels(Game::at(home.path(), Opening::Menu), vec2(390.0, 844.0));
    click(&mut later, &["Workshop", "Recently removed", "Restore"]);
    assert_eq!(snapshot(&folder), before);
    assert_shows(&later, &["There is nothing here now"]);
}

#[test]
fn a_discarded_draft_and_a_removed_lesson_can_be_restored() {
    let (mut game, home) = in_menu();
    let draft = game.choose("new").dab(1, 1).case().level;
    game.choose("back").paste(LESSON).choose("back remove-pack main");
    let mut panels = in_panels(game, vec2(1280.0, 720.0));
    click(&mut panels, &["Discard", "Discard", "Recently removed", "Restore", "Restore"]);
    assert_eq!(ron::read(&fs::read_to_string(home.path().join("levels/untitled.ron")).unwrap()), Ok(draft));
    assert_eq!(panels.state().read::<crate::store::received_packs::ReceivedPacks>().packs.len(), 1);
}

#[test]
fn rename_and_move_act_on_the_file_as_it_is_when_they_are_confirmed() {
    let (mut panels, folder, home) = on_a_pack();
    let newer = |name: &str| format!("// Newer.\n{}", ron::write(&Level { name: name.into(), ..town() }));
    click(&mut panels, &["More for A", "Rename"]);
    fs::write(folder.join("A.ron"), newer("A")).unwrap();
    panels.state_mut().type_in(NAME, "First").choose("main");
    assert_eq!(fs::read_to_string(folder.join("A.ron")).unwrap(), newer("First"));
    panels.run_steps(3);
    click(&mut panels, &["More for B", "Move to a pack"]);
    fs::write(folder.join("B.ron"), newer("B")).unwrap();
    click(&mut panels, &["Your levels"]);
    assert_eq!(fs::read_to_string(home.path().join("levels/b.ron")).unwrap(), newer("B"));
}

#[test]
fn a_name_is_kept_whole_and_its_level_is_listed() {
    let (mut game, home) = in_menu();
    for name in ["#4 Corner", "Week 3/4"] {
        game.choose("new save").type_in(PATH, name).choose("main back");
    }
    let loose = game.resource::<KnownPacks>().users_packs().next().unwrap().clone();
    assert_eq!(
        loose.levels().map(|(level, _)| level.name.as_str()).collect::<Vec<_>>(),
        ["#4 Corner", "Week 3/4"]
    );
    assert_eq!(snapshot(&home.path().join("levels")).len(), 2);
}

#[test]
fn a_change_is_undone_only_on_its_packs_screen_and_can_be_redone() {
    let (mut panels, folder, _home) = on_a_pack();
    click(&mut panels, &["More for A", "Duplicate"]);
    let game = panels.state_mut();
    game.perform(&[BACK, UNDO, BACK, UNDO]);
    assert_eq!(names(&folder).len(), 4);
    assert_eq!(
        game.act([ShowPack(Home::Path(folder.clone()))]).choose("undo").notices(),
        "Undid duplicating “A”."
    );
    assert_eq!(names(&folder).len(), 3);
    game.choose("redo");
    assert_eq!(names(&folder), ["A", "A copy", "B", "C"]);
}

#[test]
fn a_draft_follows_its_level_through_a_rename_and_a_move() {
    let (mut panels, _, home) = on_a_pack();
    click(&mut panels, &["More for A", "Edit"]);
    let painted = panels.state_mut().dab(1, 6).case().level;
    panels.state_mut().choose("back");
    panels.run_steps(3);
    rename(&mut panels, "A", "First");
    click(&mut panels, &["More for First", "Move to a pack", "Your levels"]);
    assert_eq!(panels.state_mut().open_draft().choose("save").screen(), "Editor");
    let saved = ron::read(&fs::read_to_string(home.path().join("levels/first.ron")).unwrap()).unwrap();
    assert_eq!(saved, Level { name: "First".into(), ..painted });
}

#[test]
fn a_draft_that_was_begun_in_a_pack_is_saved_there_after_a_reload() {
    let (mut panels, folder, home) = on_a_pack();
    panels.state_mut().choose("new").dab(1, 1);
    Game::at(home.path(), Opening::Menu).open_draft().choose("save main");
    assert_eq!(names(&folder), ["A", "B", "C", "Untitled"]);
}

#[test]
fn the_comments_of_a_file_opened_in_a_browser_outlast_a_reload() {
    for reloads_in_the_editor in [true, false] {
        let (mut game, home) = in_menu();
        game.act([Open::File("mine.ron".into(), format!("// Mine.\n{}", ron::write(&sample())).into())]);
        let mut later;
        if reloads_in_the_editor {
            game.edit().dab(1, 6);
            later = Game::at(home.path(), Opening::Menu);
            later.open_draft();
        } else {
            game.steer("R").settle();
            later = Game::at(home.path(), Opening::Menu);
            later.choose("main").edit();
        }
        later.choose("save main");
        assert!(
            fs::read_to_string(home.path().join("levels/factory-floor.ron")).unwrap().starts_with("// Mine.")
        );
    }
}

#[test]
fn saving_over_a_file_that_is_no_level_saves_beside_it() {
    let (mut game, file, home) = on_file();
    game.edit().dab(1, 6);
    fs::write(&file, "My notes").unwrap();
    game.choose("save main");
    assert_eq!(fs::read_to_string(file).unwrap(), "My notes");
    assert!(fs::read_to_string(home.path().join("내 레벨-2.ron")).unwrap().contains(".....#"));
}

#[test]
fn every_code_of_a_pasted_list_keeps_its_run() {
    let (mut game, home) = in_menu();
    let second = factory(&["....."], (1, 5));
    let runs = [(sample(), AT_PAR), (second, "22")];
    let codes = runs.map(|(level, run)| {
        code::write(&level, crate::level::commands::read_short(run).map(Answer::Run).as_ref())
    });
    game.paste(&codes.join("\n")).choose("back next").steer("L").settle();
    let mut later = Game::at(home.path(), Opening::Menu);
    assert_eq!(
        later.choose("main watch-shared watch-shared").until(|game| game.screen() == "Review").commands(),
        "22"
    );
}

#[test]
fn with_no_room_for_a_copy_a_level_is_removed_only_if_the_user_agrees() {
    let (mut panels, folder, home) = on_a_pack();
    fs::write(home.path().join("removed"), "in the way").unwrap();
    click(&mut panels, &["More for A", "Remove"]);
    assert_eq!(names(&folder).len(), 3);
    click(&mut panels, &["Go on without a copy"]);
    assert_eq!(names(&folder), ["B", "C"]);
}
