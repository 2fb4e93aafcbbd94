//! The editor, and how open levels and the menu follow changes to files.

use std::fs;

use super::*;
use crate::level::{edit, ron};
use crate::rules::examples::pose;

fn first_row(game: &Game) -> String {
    game.on_board::<DrawnSetup>().board().lines().next().unwrap()
}

#[test]
fn a_level_follows_its_file_and_keeps_the_run_unless_the_board_changes() {
    let (mut game, file, _home) = on_file();
    let save = |text: String| crate::store::disk::write_atomically(&file, text.as_bytes()).unwrap();
    game.steer("R1");
    save(ron::write(&Level { name: "Renamed".into(), ..sample() }));
    assert_eq!(game.until(|game| game.case().level.name == "Renamed").commands(), "R1");
    save("Puzzle(".into());
    assert_eq!(game.until(|game| game.has::<FileError>()).commands(), "R1");
    save(ron::write(&Level { setup: edit::mirror(&sample().setup), ..sample() }));
    assert_eq!(game.until(|game| !game.has::<FileError>()).commands(), "");
    assert_eq!(game.settle().drawn(), pose(4, 5, Facing::South));
}

#[test]
fn the_menu_follows_the_levels_folder_and_next_stays_inside_a_pack() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(home.path(), Opening::Menu);
    for (file, text) in [
        ("1.ron", ron::write(&sample())),
        ("2.ron", "Puzzle(".into()),
        ("3.txt", "1 2\n0 0\n1 1 1\n1 2 1".into()),
    ] {
        fs::write(home.path().join("levels").join(file), text).unwrap();
    }
    game.until(|game| {
        game.resource::<KnownPacks>().users_packs().next().is_some_and(|pack| pack.slots.len() == 3)
    });
    game.act([Open::Path(home.path().join("levels"))]);
    assert_eq!(game.perform(&[NEXT, NEXT]).case().level.name, "3");
}

#[test]
fn undo_covers_strokes_pieces_resizing_and_names() {
    let (mut game, _home) = playing(sample());
    assert_eq!(first_row(game.edit().drag((1, 2), (1, 4))), ".###..");
    assert_eq!(first_row(game.perform(&[FLOOR, RECTANGLE]).drag((3, 1), (1, 3))), "...#..");
    assert_eq!(game.drag((4, 2), (5, 5)).drag((5, 5), (5, 5)).drawn(), pose(5, 5, Facing::West));
    game.perform(&[GROW_LEFT, ROTATE]).act([Describe(["A", "B", "C", "D"].map(String::from))]);
    let edited = game.case().level;
    assert_eq!(game.perform(&[UNDO; 7]).case().level, sample());
    assert_eq!(game.perform(&[REDO; 7]).case().level, edited);
}

#[test]
fn a_stroke_that_turns_into_a_pinch_paints_nothing() {
    let (mut game, _home) = playing(sample());
    let pinch = [Pointer::Down { at: pos2(0.5, 0.5), opposite: false }, Pointer::Cancel, Pointer::Up];
    assert_eq!(game.edit().act(pinch).case().level, sample());
}

#[test]
fn the_keys_alone_paint_a_rectangle() {
    let (mut game, _home) = playing(sample());
    game.edit().perform(&[RECTANGLE, CURSOR_UP, APPLY, CURSOR_UP, CURSOR_UP, CURSOR_UP, CURSOR_RIGHT, APPLY]);
    assert_eq!(first_row(&game), ".##...");
}

#[test]
fn saving_keeps_comments_and_asks_if_the_file_has_changed() {
    let (mut game, file, _home) = on_file();
    game.edit().drag((1, 6), (1, 6)).perform(&[SAVE]);
    let saved = fs::read_to_string(&file).unwrap();
    assert!(
        saved.starts_with("// Mine.") && saved.contains(".....#") && game.notices().contains("내 레벨.ron")
    );

    fs::write(&file, "// Theirs.\n".to_owned() + &saved).unwrap();
    assert_eq!(game.drag((1, 5), (1, 5)).perform(&[SAVE]).screen(), "Confirm");
    assert!(!fs::read_to_string(&file).unwrap().contains("....##"));
    assert_eq!(first_row(game.perform(&[MAIN, BACK])), "....##");
}

#[test]
fn a_level_with_no_ron_file_is_saved_as_a_copy() {
    let home = tempfile::tempdir().unwrap();
    let (judge, text) = (home.path().join("input.txt"), "1 2\n0 0\n1 1 1\n1 2 1");
    fs::write(&judge, text).unwrap();
    let mut game = Game::at(home.path(), Opening::Pack(Pack::open(&crate::level::files::OnDisk, &judge)));
    game.edit().perform(&[SAVE]).type_in(PATH, "copy").perform(&[MAIN]);
    assert_eq!(
        ron::read(&fs::read_to_string(home.path().join("levels/copy.ron")).unwrap()).unwrap(),
        game.case().level
    );
    assert_eq!(fs::read_to_string(&judge).unwrap(), text);
}

#[test]
fn importing_merges_results_and_never_replaces_a_level() {
    let (mut game, home) = playing(sample());
    let import = |name: &str, text: &str| Import { name: name.into(), bytes: text.into() };
    let other = ron::write(&Level { name: "Other".into(), ..sample() });
    game.steer(AT_PAR)
        .act([import("progress (1).ron", include_str!("../../../tests/stored/1/progress.ron"))]);
    assert_eq!(game.stored(&sample()).unwrap().unassisted.unwrap().score(), 9);
    game.act([import("a.ron", &ron::write(&sample())), import("a.ron", &other), import("a.ron", &other)]);
    assert_eq!(
        (
            game.resource::<Stored<Progress>>().0.len(),
            fs::read_dir(home.path().join("levels")).unwrap().count()
        ),
        (2, 2)
    );
    assert_eq!(game.act([import("b.ron", "Puzzle(")]).screen(), "Faulty");
}

#[test]
fn a_draft_survives_a_won_play_test_and_a_crash() {
    let (mut game, file, home) = on_file();
    let draft = game.edit().drag((1, 6), (1, 6)).case().level;
    assert_eq!(game.perform(&[PLAY_TEST]).steer(AT_PAR).screen(), "Review");
    assert_eq!((game.perform(&[PLAY_TEST]).screen(), game.stored(&draft)), ("Editor", None));

    let mut later =
        Game::at(home.path(), Opening::Edit(Pack::open(&crate::level::files::OnDisk, &file).slots.remove(0)));
    assert_eq!(later.case().level, draft);
    assert!(later.perform(&[SAVE]).resource::<Stored<Drafts>>().0.is_empty());
}
