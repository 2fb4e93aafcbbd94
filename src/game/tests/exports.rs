//! Export and Import, on a desktop and in browsers that limit storage or saving files.

use std::fs;

use bevy_egui::egui::vec2;

use super::panels::{assert_shows, click, in_panels};
use super::workshop::{on_a_pack, snapshot};
use super::*;
use crate::game::platform::{Keeping, NewlyInstalled};
use crate::game::screens::share::STUDENT;
use crate::store::gradebooks::Gradebooks;
use crate::store::received_packs::ReceivedPacks;
use crate::store::resume::Resume;
use crate::store::settings::Theme;

fn handing_in_as(name: &str) -> (Game, tempfile::TempDir) {
    let (mut game, home) = in_menu();
    game.paste(LESSON).choose("hand-in").type_in(STUDENT, name).choose("main back back");
    (game, home)
}

#[test]
fn an_export_restores_files_cones_drafts_grades_and_settings_as_they_were() {
    let (mut panels, folder, home) = on_a_pack();
    fs::write(folder.join("notes.txt"), "A stray file").unwrap();
    fs::write(folder.join("old.ron"), b"Puzzle(name: \"\xb7\xce\")").unwrap();
    let game = panels.state_mut();
    game.choose("new").dab(1, 1).choose("back").paste(HANDED_IN).choose("back");
    game.act([Configure(Box::new(Settings { theme: Theme::Light, ..default() }))]);
    game.paste(&crate::level::code::write(&side_street(), None))
        .act([Pointer::Click(pos2(4.5, 3.5))])
        .choose("back");
    let export = game.export();

    let (mut other, other_home) = in_menu();
    assert_eq!(other.act([ImportPath(export)]).screen(), "Menu");
    let bytes =
        |home: &Path| snapshot(&home.join("levels")).into_iter().map(|(_, bytes)| bytes).collect::<Vec<_>>();
    assert_eq!(bytes(other_home.path()), bytes(home.path()));
    assert_eq!(other.read::<Resume>().cones_on(&side_street().key()), [cell(4, 5)]);
    let new_folder = other_home.path().join("levels/class");
    assert_eq!(other.read::<Drafts>().0.values().next().unwrap().folder.as_ref(), Some(&new_folder));
    assert_eq!(other.read::<Gradebooks>().0[&Home::Path(new_folder)].papers.len(), 1);
    assert_eq!(other.settings().theme, Theme::Light);
}

#[test]
fn a_classmates_export_replaces_a_name_in_use_only_if_that_is_agreed() {
    let ((mut ann, _home), (mut bo, _other), (mut fresh, _third)) =
        (handing_in_as("Ann"), handing_in_as("Bo"), in_menu());
    let signature = |game: &Game| {
        (game.read::<ReceivedPacks>().student.clone(), game.read::<ReceivedPacks>().mark.unwrap())
    };
    let (export, own) = (ann.export(), signature(&bo));
    assert_ne!(own.1, signature(&ann).1);
    assert_eq!(signature(bo.act([ImportPath(export.clone())]).choose("back")), own);
    assert_eq!(signature(bo.act([ImportPath(export.clone())]).choose("main")), signature(&ann));
    assert_eq!(signature(fresh.act([ImportPath(export)])), signature(&ann));
}

#[test]
fn what_is_left_out_of_an_export_is_shown() {
    let (mut panels, folder, _home) = on_a_pack();
    fs::write(folder.join("A.ron~"), "An editor's backup").unwrap();
    panels.state_mut().export();
    panels.run_steps(3);
    assert_shows(&panels, &["One file is left out", "A.ron~"]);
}

#[test]
fn the_files_and_the_exports_of_each_release_are_imported() {
    let stored = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored"));
    let (mut game, home) = in_menu();
    game.act([ImportPath(stored.join("2/export"))]);
    assert_eq!(game.stored(&sample()).unwrap().best().unwrap().score, 9);
    assert!(home.path().join("levels/class/pack.ron").exists());

    let (mut game, home) = in_menu();
    game.act([ImportPath(stored.join("3/export.zip"))]);
    let folder = home.path().join("levels/lesson");
    assert_eq!(game.stored(&sample()).unwrap().best().unwrap().score, 9);
    assert_eq!(game.read::<ReceivedPacks>().mark, Some(crate::level::ProfileMark(1726)));
    assert_eq!(game.read::<Gradebooks>().0[&Home::Path(folder.clone())].papers.len(), 2);
    let draft = game.read::<Drafts>().0.values().next().unwrap().clone();
    assert!(draft.folder == Some(folder) && draft.text.unwrap().starts_with("// Mine."));
    assert!(game.read::<Resume>().last.clone().unwrap().text.unwrap().starts_with("// Mine."));
}

#[test]
fn a_stored_entry_of_recently_removed_is_restored() {
    let home = tempfile::tempdir().unwrap();
    let entry = home.path().join(format!("removed/{}-1", jiff::Timestamp::now().as_second()));
    fs::create_dir_all(&entry).unwrap();
    fs::write(entry.join("index.ron"), include_str!("../../../tests/stored/3/removed-index.ron")).unwrap();
    fs::write(entry.join("1.ron"), crate::level::ron::write(&sample())).unwrap();
    let mut panels = in_panels(Game::at(home.path(), Opening::Menu), vec2(1280.0, 720.0));
    click(&mut panels, &["Workshop", "Recently removed", "Restore"]);
    assert!(home.path().join("levels/class/factory-floor.ron").exists());
}

#[test]
fn in_an_apps_browser_nothing_is_called_saved_and_the_clipboard_carries_an_export() {
    let mut game = Game::with(Places { is_in_an_app: true, ..Places::in_memory() }, opening(sample()));
    assert_eq!(game.win(0).choose("export").screen(), "Unsaved");
    assert!(!game.notices().contains(".zip"), "{}", game.notices());
    let text = game.choose("main").copied();
    let (mut app, _home) = in_menu();
    assert_eq!(app.act([NewlyInstalled]).screen(), "Confirm");
    assert!(app.choose("main").paste(&text).stored(&sample()).is_some());

    // The player agreed to import one paste. If that brings nothing, a later export asks as usual.
    let (mut app, _home) = in_menu();
    app.act([NewlyInstalled]).choose("main").act([Open::Nothing]);
    assert_eq!(app.paste(&text).screen(), "Confirm");
    assert!(app.stored(&sample()).is_none());
}

#[test]
fn storage_that_is_at_risk_is_spoken_of_at_a_chapters_end_and_not_in_play() {
    let mut panels = in_panels(
        Game::with(Places::in_memory(), Opening::Alias("builtin:factory-floor".into())),
        vec2(390.0, 844.0),
    );
    assert_eq!(panels.state_mut().act([Keeping::AtRiskOnIos]).win(0).notices(), "");
    assert_eq!(panels.state_mut().choose("main").screen(), "Scorecard");
    panels.run_steps(3);
    click(&mut panels, &["Keep my progress safe"]);
    assert_shows(&panels, &["Add to Home Screen", "Save a backup"]);
    assert!(panels.state_mut().choose("install").copied().starts_with("pb3-"));
}
