//! The `hint` field, in RON and in codes.

use super::*;

const STORED_RON: &str = include_str!("../../../tests/stored/3/level.ron");
const STORED_CODE: &str = include_str!("../../../tests/stored/3/hint.code");

#[test]
fn the_stored_samples_open_whole_and_are_written_as_they_were() {
    let level = ron::read(STORED_RON).unwrap();
    assert_eq!(level.hint, "Count to \"three\".");
    assert_eq!(code::read(STORED_CODE).unwrap().level, level);
    assert_eq!(
        (ron::write(&level), code::write(&level, None)),
        (STORED_RON.into(), STORED_CODE.trim().into())
    );
}

#[test]
fn a_hint_is_no_part_of_the_key() {
    assert_eq!(Level { hint: "Go left.".into(), ..sample() }.key(), sample().key());
}

#[test]
fn saving_adds_and_removes_the_hint_with_its_version_and_keeps_comments() {
    let plain = format!("// Mine.\n{}", ron::write(&sample()));
    let hinted = ron::rewrite(&plain, &Level { hint: "Go left.".into(), ..sample() });
    assert!(
        hinted.starts_with("// Mine.")
            && hinted.contains("version: 3")
            && hinted.contains("hint: \"Go left.\"")
    );
    let again = ron::rewrite(&hinted, &sample());
    assert!(
        again.starts_with("// Mine.") && again.contains("version: 1") && !again.contains("hint"),
        "{again}"
    );
}
