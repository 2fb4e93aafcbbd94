//! Tests that a level reads the same in any of the forms in which people save it.

use super::*;
use crate::rules::examples::sample_sandbox;

#[track_caller]
fn assert_sample(bytes: impl AsRef<[u8]>) {
    let reading = reading(bytes).unwrap();
    assert_eq!((reading.first.level.setup, reading.others.len()), (sample().setup, 0));
}

#[test]
fn white_space_and_line_ends_change_nothing() {
    for text in [RON, JUDGE] {
        assert_sample(text);
        assert_sample(text.trim_end());
        assert_sample(format!("\u{feff}{text}"));
        for (plain, saved) in
            [("\n", "\r\n"), ("\n", "\r"), ("\n", "\n\n"), ("\n", "  \n"), (" ", "\t"), (" ", "\u{a0}")]
        {
            assert_sample(text.replace(plain, saved));
        }
    }
}

#[test]
fn utf16_with_a_mark_is_read_in_either_order() {
    for text in [RON, JUDGE].map(|text| format!("\u{feff}{text}")) {
        assert_sample(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        assert_sample(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    }
}

#[test]
fn ron_takes_comments_any_letter_case_and_korean() {
    assert_sample(format!("// Mine.\n/* (old) */{}", RON.replace("map: [", "map: [ // \"rows\"")));
    assert_sample(RON.replace("South", "SOUTH").replace("East", "east"));
    assert_eq!(reading(RON.replace("Factory floor", "공장 바닥")).unwrap().first.level.name, "공장 바닥");
}

#[test]
fn judge_rows_may_have_commas_or_no_gaps_or_run_together() {
    let rows = |gap: &str| {
        JUDGE
            .lines()
            .map(|line| if line.len() == 11 { line.replace(' ', gap) } else { line.into() } + "\n")
            .collect::<String>()
    };
    assert_sample(rows(""));
    assert_sample(rows(","));
    assert_sample(rows(", "));
    assert_sample(JUDGE.replace('\n', " "));
}

#[test]
fn titles_and_answers_are_skipped_with_one_warning_at_the_first() {
    let reading = reading(format!("\n예제 입력 1\n{JUDGE}\n9\n{JUDGE}답: 9\n")).unwrap();
    let warnings: Vec<_> =
        reading.warnings.iter().map(|warning| (warning.fault(), warning.position())).collect();
    assert_eq!(warnings, [(&Fault::Skipped { lines: 3 }, Some((2, 1)))]);
    assert_eq!(reading.cases().count(), 2);
}

#[test]
fn the_kind_of_judge_text_is_told_from_its_content() {
    let sandbox = Setup::Sandbox(sample_sandbox());
    assert_eq!(reading(judge::write(&sandbox).unwrap()).unwrap().first.level.setup, sandbox);
}

#[test]
fn saving_keeps_the_comments_of_a_file_written_by_hand() {
    let old = format!(
        "// Top.\n{}// End.\n",
        RON.replace("\".#....\",", "\".#....\", // The trap.").replace("South),", "South), /* Here. */")
    );
    for setup in [
        edit::mirror(&sample().setup),
        edit::resize(&sample().setup, crate::rules::Facing::South, -3).unwrap(),
        edit::switch_kind(&sample().setup),
    ] {
        let level = Level { note: "New.".into(), setup, ..sample() };
        let new = ron::rewrite(&old, &level);
        assert_eq!(ron::read(&new).unwrap(), level);
        assert!(
            ["// Top.", "// The trap.", "/* Here. */", "// End."].iter().all(|comment| new.contains(comment)),
            "{new}"
        );
    }
}

#[test]
fn a_command_list_has_three_forms() {
    use crate::rules::Command::*;
    for text in ["Go 3, Turn left", "G3 L", "3L", "go3 TURN LEFT", "3l\n", r#"["Go 3", "Turn left"]"#] {
        assert_eq!(
            commands::read(text).unwrap().into_iter().map(|(command, _)| command).collect::<Vec<_>>(),
            [Go3, TurnLeft]
        );
    }
}

#[test]
fn every_example_in_the_manual_loads() {
    let manual = include_str!("../../../docs/levels.md");
    let blocks =
        manual.split("```").filter_map(|block| block.strip_prefix("ron\n").or(block.strip_prefix("judge\n")));
    let answers: Vec<u32> = blocks
        .map(|text| match reading(text).unwrap().first.level.setup {
            Setup::Puzzle(puzzle) => crate::search::par(&puzzle).unwrap(),
            Setup::Sandbox(sandbox) => crate::rules::car::cleaned(sandbox.board(), sandbox.start()),
        })
        .collect();
    assert_eq!(answers, [3, 4, 7, 1, 9, 1]);
}

/// The sample level's RON, with its values in other spellings that RON allows.
fn unusual_ron() -> String {
    RON.replace("start: (row: 4, col: 2", "// Here.\n    start: Pose(row: 0x4, /* two */ col: 0b10")
        .replace("goal: (row: 2, col: 4", "r#goal: Goal (row: +2, col: 4u8")
        .replace("East", "r#East")
        .replace("South", "r\"South\"")
        .replace("map:", "version: 0o1, author: Some(r#\"\"#), note: None, r#map:")
}

#[test]
fn any_spelling_that_ron_allows_is_read() {
    assert_eq!(reading(unusual_ron()).unwrap().first.level, sample());
}

#[test]
fn saving_over_unusual_ron_changes_only_what_changed() {
    let old = unusual_ron();
    let turned = Level { setup: edit::turn(&sample().setup, crate::rules::Piece::Start), ..sample() };
    assert_eq!(ron::rewrite(&old, &turned), old.replace("r\"South\"", "West"));
}
