//! Runs, drafts, results and settings are never replaced or lost unless the player asks for that.

use std::fs;

use super::*;
use crate::level::{campaign, code};
use crate::store::settings::{Settings, Theme};

/// Makes every write to the store fail, or work again, by putting a folder in place of its lock file. File
/// permissions would not do, since they do not stop the superuser.
fn fill_disk(home: &Path, is_full: bool) {
    let lock = home.join(".lock");
    if is_full {
        fs::remove_file(&lock).ok();
        fs::create_dir(&lock).unwrap();
    } else {
        fs::remove_dir(&lock).unwrap();
    }
}

fn link(level: &Level) -> Action {
    Open::Text(code::write(level, None)).into()
}

fn import(name: &str, home: &Path) -> Action {
    Import { name: name.into(), bytes: fs::read(home.join(name)).unwrap() }.into()
}

#[test]
fn a_repainted_sandbox_is_a_draft_after_a_cancelled_save() {
    let (mut game, _home) = playing(town());
    let painted = game.dab(2, 2).case().level;
    assert_eq!(game.perform(&[SAVE, BACK, BACK, BACK]).screen(), "Menu");
    assert_eq!(game.drafts(), [painted]);
}

#[test]
fn a_repainted_sandbox_is_a_draft_however_it_is_left() {
    let verbs = |verbs: &[Verb]| verbs.iter().copied().map(Action::from).collect::<Vec<_>>();
    for (leaving, count) in [
        (verbs(&[QUIT]), 1),
        (vec![link(&sample())], 1),
        (verbs(&[EDIT, BACK, BACK]), 1),
        (verbs(&[BACK]), 1),
        (verbs(&[BACK, BACK]), 1),
        (verbs(&[UNDO]), 0),
    ] {
        let (mut game, _home) = playing(town());
        assert_eq!(game.dab(2, 2).act(leaving.clone()).drafts().len(), count, "{leaving:?}");
    }
}

#[test]
fn each_level_keeps_its_unfinished_run_until_it_is_won_or_restarted() {
    let (mut game, home) = playing(sample());
    let other = campaign::packs()[1].slots[0].level().unwrap();
    game.steer("R1R").act([link(other)]).steer("LL");
    assert_eq!(game.act([link(&sample())]).steer("3").settle().commands(), "R1R3");

    let mut later = Game::at(home.path(), opening(other.clone()));
    assert_eq!(later.commands(), "LL");
    assert_eq!(later.perform(&[RESTART]).act([link(&sample())]).steer("R3R1L").screen(), "Review");
    assert_eq!(later.act([link(&sample())]).commands(), "");
    assert_eq!(later.act([link(other)]).commands(), "");
}

#[test]
fn a_levels_card_leads_back_to_its_run() {
    let card = || GoTo(Box::new(OpenLevel::of(&campaign::packs()[1], 0).unwrap()));
    let (mut game, _home) = in_menu();
    assert_eq!(game.act([card()]).steer("LL").perform(&[BACK]).act([card()]).commands(), "LL");
}

#[test]
fn a_run_is_stored_as_cmd_goes_down_while_the_robot_still_moves() {
    let (mut game, _home) = playing(sample());
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    let stored =
        |game: &mut Game| game.read::<crate::store::resume::Resume>().run(&sample().setup.key()).len();
    assert_eq!(stored(game.steer("R1R")), 0);
    game.key(KeyCode::SuperLeft, Key::Super, ButtonState::Pressed, false);
    assert_eq!(stored(game.frame()), 3);
}

#[test]
fn a_forgotten_run_stays_forgotten() {
    let (mut game, _home) = playing(sample());
    game.steer(AT_PAR).perform(&[RESTART]).steer("R1").settle().perform(&[FORGET, MAIN]);
    assert_eq!(game.commands(), "");
    assert_eq!(game.perform(&[BACK, MAIN]).commands(), "");
}

#[test]
fn what_a_full_disk_held_up_is_stored_at_rest_and_is_not_called_kept_meanwhile() {
    let (mut game, home) = playing(sample());
    fill_disk(home.path(), true);
    game.steer(AT_PAR).edit().dab(1, 6).perform(&[BACK]).settle();
    assert!(game.notices().contains("only in this window") && game.drafts().is_empty());
    fill_disk(home.path(), false);
    assert!(game.settle().notices().contains("Everything is stored"));
    assert_eq!((game.drafts().len(), game.stored(&sample()).unwrap().best().unwrap().score), (1, 9));
}

#[test]
fn quitting_stores_what_was_held_up_or_else_asks() {
    for space_returns in [true, false] {
        let (mut game, home) = playing(sample());
        fill_disk(home.path(), true);
        game.steer(AT_PAR);
        if space_returns {
            fill_disk(home.path(), false);
        }
        assert_eq!(game.perform(&[QUIT]).has_quit(), space_returns);
        assert_eq!(game.stored(&sample()).is_some(), space_returns);
        assert!(game.perform(&[QUIT]).has_quit());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_that_is_not_utf8_stops_no_draft_and_no_run() {
    use std::os::unix::ffi::OsStrExt;
    let (_, file, home) = on_file();
    let odd = home.path().join(std::ffi::OsStr::from_bytes(b"\xb7\xce\xba\xbf.ron"));
    fs::rename(file, &odd).unwrap();
    let mut game = Game::at(home.path(), opening_file(&odd));
    game.steer("R1").edit().dab(1, 6).perform(&[BACK, BACK, NEW]).dab(1, 1);
    assert_eq!(game.drafts().len(), 2);
    assert_eq!(Game::at(home.path(), Opening::Menu).perform(&[MAIN]).commands(), "R1");
}

#[test]
fn two_windows_keep_each_others_settings() {
    let (mut one, home) = in_menu();
    let mut other = Game::at(home.path(), Opening::Menu);
    let keys = [("do-hint".to_owned(), "J".to_owned())].into();
    one.act([Configure(Box::new(Settings { keys, ..one.settings() }))]);
    other.act([Configure(Box::new(Settings { theme: Theme::Light, ..other.settings() }))]);
    let settings = Game::at(home.path(), Opening::Menu).settings();
    assert_eq!((settings.theme, settings.keys.len()), (Theme::Light, 1));
}

#[test]
fn a_window_left_open_shows_and_exports_the_others_stars() {
    let (mut one, home) = playing(sample());
    let (mut showing, mut exporting) =
        (Game::at(home.path(), Opening::Menu), Game::at(home.path(), Opening::Menu));
    one.steer(AT_PAR);
    assert_eq!(showing.act([StoreChanged]).stars_in(campaign::judges_sample().unwrap().pack).0, 3);
    let (mut elsewhere, _home) = in_menu();
    assert!(elsewhere.act([ImportPath(exporting.export())]).record(&sample()).is_some());
}

#[test]
fn an_export_never_replaces_the_last_and_another_profile_imports_all_of_it() {
    let (mut one, home) = playing(sample());
    std::fs::create_dir_all(home.path().join("levels")).unwrap();
    std::fs::write(home.path().join("levels/mine.ron"), crate::level::ron::write(&town())).unwrap();
    let (first, second) = (one.export(), one.steer(AT_PAR).export());

    let (mut other, other_home) = in_menu();
    assert_eq!(other.act([ImportPath(first)]).stored(&sample()), None);
    assert_eq!(other.act([ImportPath(second)]).stored(&sample()).unwrap().best().unwrap().score, 9);
    assert!(other_home.path().join("levels/mine.ron").exists());
}

#[test]
fn two_windows_on_one_draft_end_with_one_each() {
    let (mut one, home) = in_menu();
    one.perform(&[NEW]).dab(1, 1);
    let mut other = Game::at(home.path(), Opening::Menu);
    let theirs = other.open_draft().dab(1, 2).case().level;
    let ours = one.dab(1, 3).case().level;
    assert_eq!(one.drafts(), [theirs, ours]);
}

#[test]
fn importing_an_older_draft_keeps_the_newer_and_ties_it_to_no_file() {
    let (mut game, file, home) = on_file();
    let (before, older) = (fs::read(&file).unwrap(), game.edit().dab(1, 6).case().level);
    let exported = import("drafts.ron", home.path());
    let newer = game.dab(1, 5).case().level;
    game.perform(&[BACK, BACK]).act([exported.clone(), exported.clone()]);
    assert_eq!(game.drafts(), [older, newer]);

    let (mut elsewhere, _home) = in_menu();
    assert_eq!(elsewhere.act([exported]).open_draft().perform(&[SAVE]).screen(), "PathDialog");
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn importing_settings_asks_first() {
    let (mut game, _home) = in_menu();
    let settings = import("settings.ron", Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/1")));
    assert_eq!(game.act([settings.clone()]).perform(&[BACK]).settings(), Settings::default());
    assert_eq!(game.act([settings]).perform(&[MAIN]).settings().keys["do-hint"], "Ctrl+H");
}

#[test]
fn keys_pressed_before_the_dialog_for_long_work_shows_reach_the_screen_to_come() {
    let (mut game, _home) = in_menu();
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    game.perform(&[HARD, TURN_LEFT, TURN_LEFT]);
    assert_eq!(game.until(|game| game.screen() == "Play").commands(), "LL");
}

#[test]
fn share_says_that_it_has_copied_only_once_it_has() {
    let (mut game, _home) = playing(sample());
    assert_eq!(game.perform(&[SHARE, COPY_LEVEL]).notices(), "");
    assert!(game.act([Copied { succeeded: false }]).notices().contains("could not be copied"));
}

#[test]
fn a_difficulty_leads_back_to_its_unfinished_puzzle() {
    let (mut game, _home) = in_menu();
    let first = game.perform(&[EASY]).until(|game| game.screen() == "Play").steer("LL").case().level;
    game.act([link(&sample())]).steer("R").perform(&[BACK, EASY]);
    assert_eq!((game.case().level, game.commands()), (first, "LL".into()));
}

#[test]
fn a_run_with_no_result_can_be_forgotten() {
    let (mut game, _home) = playing(sample());
    assert_eq!(game.steer("R1").settle().perform(&[FORGET, MAIN]).commands(), "");
}

#[test]
fn a_full_disk_is_one_notice_and_the_question_on_quitting_ends_when_space_returns() {
    let (mut game, home) = playing(sample());
    fill_disk(home.path(), true);
    assert_eq!(game.steer(AT_PAR).settle().notices().matches("Could not save").count(), 1);
    assert!(!game.perform(&[QUIT]).has_quit());
    fill_disk(home.path(), false);
    assert!(game.until(Game::has_quit).stored(&sample()).is_some());
}
