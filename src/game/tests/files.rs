//! Level files that change or vanish while they are open, and files that are opened in a browser.

use std::fs;

use super::*;
use crate::level::ron;

fn renamed(name: &str) -> String {
    ron::write(&Level { name: name.into(), ..sample() })
}

#[test]
fn saving_asks_before_it_replaces_hand_edits_that_cannot_be_read() {
    let comma_missing = renamed("By hand").replace("hand\",", "hand\"").into_bytes();
    for edits in [comma_missing, b"Puzzle(name: \"\xb7\xce\")".to_vec()] {
        let (mut game, file, _home) = on_file();
        fs::write(&file, &edits).unwrap();
        game.until(|game| game.has::<FileError>());
        assert_eq!(game.edit().perform(&[SAVE]).screen(), "Confirm");
        assert_eq!(fs::read(&file).unwrap(), edits);
    }
}

#[test]
fn saving_asks_nothing_after_a_change_that_the_board_has_followed() {
    let (mut game, file, _home) = on_file();
    fs::write(&file, renamed("By hand")).unwrap();
    game.until(|game| game.case().level.name == "By hand");
    assert_eq!(game.edit().dab(1, 6).perform(&[SAVE]).screen(), "Editor");
    assert_eq!(ron::read(&fs::read_to_string(&file).unwrap()).unwrap(), game.case().level);
}

#[test]
fn a_file_opened_in_a_browser_keeps_its_comments_and_back_shows_what_was_saved() {
    let (mut game, home) = in_menu();
    game.act([Open::File("mine.ron".into(), format!("// Mine.\n{}", renamed("Mine")).into())]);
    let edited = game.edit().dab(1, 6).perform(&[SAVE, MAIN]).case().level;
    assert!(fs::read_to_string(home.path().join("levels/mine.ron")).unwrap().starts_with("// Mine."));
    assert_eq!(game.perform(&[BACK]).case().level, edited);
}

#[test]
fn a_name_with_a_dot_in_it_is_saved_as_ron() {
    let (mut game, home) = in_menu();
    for (typed, file) in [("maze v1.2", "maze v1.2.ron"), ("maze.RON", "maze.RON")] {
        game.perform(&[NEW, SAVE_AS]).type_in(PATH, typed).perform(&[MAIN, BACK]);
        assert!(home.path().join("levels").join(file).is_file(), "{typed}");
    }
}

#[test]
fn a_progress_file_given_to_open_leads_to_import() {
    let (mut game, _home) = in_menu();
    game.act([Open::Path(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/1/progress.ron").into())]);
    assert_eq!((game.screen(), game.stored(&sample())), ("Confirm", None));
    assert_eq!(game.perform(&[MAIN]).stored(&sample()).unwrap().best().unwrap().score, 9);
}

#[test]
fn a_file_is_still_followed_after_its_folder_is_deleted_and_made_again() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("class/week/a.ron");
    let write = |name: &str| {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, renamed(name)).unwrap();
    };
    write("First");
    let mut game = Game::at(home.path(), opening_file(&file));
    for name in ["Second", "Third"] {
        fs::remove_dir_all(home.path().join("class")).unwrap();
        game.until(|game| game.has::<FileError>());
        write(name);
        game.until(|game| game.case().level.name == name);
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_the_open_file_is_a_fault_and_blocks_nothing() {
    let (mut game, file, home) = on_file();
    let pipe = home.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    fs::rename(pipe, &file).unwrap();
    game.until(|game| game.has::<FileError>());
    assert_eq!(game.steer("R1").edit().perform(&[SAVE]).screen(), "Confirm");
    assert_eq!(game.perform(&[BACK, BACK, BACK, MAIN]).commands(), "R1");
}
