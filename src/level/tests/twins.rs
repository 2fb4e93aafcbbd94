//! Twins in RON, in codes, in keys and in the editor's changes.

use proptest::prelude::*;

use super::*;
use crate::rules::examples::{any_twins, seeded};
use crate::search::par;

const STORED_RON: &str = include_str!("../../../tests/stored/3/twins.ron");
const STORED_CODE: &str = include_str!("../../../tests/stored/3/twins.code");

#[test]
fn the_stored_samples_open_whole_and_are_written_as_they_were() {
    let level = ron::read(STORED_RON).unwrap();
    assert_eq!(par(level.setup.puzzle().unwrap()), Some(3));
    assert_eq!(code::read(STORED_CODE).unwrap().level, level);
    assert_eq!(
        (ron::write(&level), code::write(&level, None)),
        (STORED_RON.into(), STORED_CODE.trim().into())
    );
}

#[test]
fn the_key_covers_the_twin_and_judge_text_refuses_one() {
    let key = |text: &str| ron::read(text).unwrap().key();
    assert_ne!(key(STORED_RON), key(&STORED_RON.replace("South", "West")));
    assert_ne!(key(STORED_RON), key(&STORED_RON.replace("row: 2, col: 1", "row: 1, col: 2")));
    assert!(judge::write(&edit::toggle_twin(&sample().setup).unwrap()).is_err());
}

#[test]
fn saving_adds_and_removes_the_twin_with_its_version_and_keeps_comments() {
    let twins = Level { setup: edit::toggle_twin(&sample().setup).unwrap(), ..sample() };
    let saved = ron::rewrite(&format!("// Mine.\n{RON}"), &twins);
    assert!(saved.starts_with("// Mine.") && saved.contains("version: 3"), "{saved}");
    assert_eq!(ron::read(&saved).unwrap(), twins);
    let again = ron::rewrite(&saved, &sample());
    assert_eq!(again, format!("// Mine.\n{RON}"));
}

#[test]
fn a_shared_cell_or_too_large_a_board_is_an_error_with_its_place() {
    let wide = |cols: usize| STORED_RON.replace("..>.", &".".repeat(cols)).replace("..##", &".".repeat(cols));
    assert!(reading(wide(512)).is_ok());
    for (text, cause) in [
        (STORED_RON.replace("row: 2, col: 1", "row: 1, col: 1"), "same cell"),
        (STORED_RON.replace("row: 2, col: 2", "row: 1, col: 4"), "same cell"),
        (STORED_RON.replace("row: 2, col: 2", "row: 2, col: 3"), "wall"),
        (wide(513), "at most 1024 cells"),
    ] {
        let error = reading(&text).unwrap_err();
        assert!(error.to_string().contains(cause) && error.position().is_some(), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn twins_survive_every_format_and_keep_their_par_when_turned_or_mirrored(puzzle in any_twins(2..6)) {
        let level = Level::new("Twins", Setup::Puzzle(puzzle.clone()));
        prop_assert_eq!(&ron::read(&ron::write(&level)).unwrap(), &level);
        prop_assert_eq!(&code::read(&code::write(&level, None)).unwrap().level, &level);
        for setup in [edit::rotate(&level.setup), edit::mirror(&level.setup)] {
            prop_assert_eq!(par(setup.puzzle().unwrap()), par(&puzzle));
        }
    }
}
