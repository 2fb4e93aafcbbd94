//! Tests of levels with machines on the command line, which run the real binary.

#![allow(clippy::unwrap_used, reason = "a test's helper fails as the test does")]

mod common;

use std::fs;

use common::{answer, assert_holds, run};
use serde_json::json;

/// The RON of a level that starts at the top left, facing east, with a goal at (`row`, `col`) that accepts
/// any facing.
fn level(map: &[&str], (row, col): (usize, usize)) -> String {
    let pieces =
        format!("start: (row: 1, col: 1, facing: East), goal: (row: {row}, col: {col}, facing: Any)");
    format!("Puzzle(name: \"Factory\",\nmap: {map:?},\n{pieces})")
}

#[test]
fn each_case_of_the_rules_has_its_par() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/machine-cases")).unwrap();
    let cases: Vec<_> =
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "in").collect();
    assert_eq!(cases.len(), 18);
    for case in cases {
        let (_, par, _) = run(&["solve"], &fs::read_to_string(&case).unwrap());
        assert_eq!(par, fs::read_to_string(case.with_extension("out")).unwrap(), "{case:?}");
    }
}

#[test]
fn solve_draws_the_machines_and_tells_a_ride_from_a_drive() {
    let drawn = answer(&["solve", "--show"], &level(&[".*>>>v", "#~###."], (2, 6)));
    assert_eq!(drawn, "2\nS> *+ >+ >+ >+ v:\n#  ~  #  #  #  G\nGo 1, Go 3\n");
}

#[test]
fn score_has_no_loss_from_the_command_that_strands_and_says_why_one_is_refused() {
    let trap = level(&[".v.~", "#v##", "#v##", "#v##", "#.##"], (1, 3));
    let (status, out, err) = run(&["score", "-", "LR1L", "--json"], &trap);
    assert_holds(&out, json!({"reached": false, "par": 1, "losses": [2, 0, null, null]}));
    assert!(status == 1 && err.contains("from command 3 on"), "{err}");
    assert!(run(&["score", "-", "1"], &trap).1.contains("Go 1  stranded  better: Go 2"));
    assert!(run(&["score", "-", "3"], &trap).2.contains("would stop on the grate at row 1, column 4"));

    let errand = level(&[".*o=."], (1, 5));
    assert!(run(&["score", "-", "3"], &errand).2.contains("would hit the shut gate at row 1, column 4"));
    assert!(run(&["score", "-", "22"], &errand).2.contains("with one parcel still to fetch"));
}

#[test]
fn check_gives_catches_and_idle_machines_up_to_32_cells_a_side() {
    let checked = |map: &[&str]| answer(&["check", "-", "--json"], &level(map, (1, 2)));
    assert_holds(&checked(&["..*~"]), json!({"par": 4, "catches": ["loop", "overshoot"], "idle": [[1, 4]]}));
    assert_holds(&checked(&[&".".repeat(32)]), json!({"catches": [], "idle": []}));
    assert_holds(&checked(&[&".".repeat(33)]), json!({"catches": null, "idle": null}));
}

#[test]
fn check_warns_at_a_gate_with_no_switch_and_at_a_switch_with_no_gate() {
    for (map, warning) in [("..=", "the gate at row 1, column 3 never moves"), ("..o", "does nothing")] {
        let (status, _, err) = run(&["check", "-"], &level(&[map], (1, 2)));
        assert!(status == 0 && err.contains(warning) && err.contains("<stdin>:2:10"), "{err}");
    }
}

#[test]
fn convert_keeps_machines_in_ron_and_codes_and_refuses_judge_text() {
    let ron = answer(&["convert", "--to", "ron"], &level(&[".>*."], (1, 4)));
    let code = answer(&["convert", "--to", "code"], &ron);
    assert!(code.starts_with("pb3-") && ron.contains("version: 2"));
    assert_eq!(answer(&["convert", "--to", "ron"], &code), ron);
    let (status, out, err) = run(&["convert", "--to", "judge"], &ron);
    assert!(status == 2 && out.is_empty() && err.contains("has machines"), "{err}");
}

#[test]
fn render_draws_every_machine_and_a_missing_command() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.png");
    let mut pictures = Vec::new();
    for tile in ".#^>v<LR~*o=-".chars() {
        answer(&["render", "-", "-o", file.to_str().unwrap()], &level(&[&format!("..{tile}")], (1, 2)));
        let picture = fs::read(&file).unwrap();
        assert!(!pictures.contains(&picture), "{tile}");
        pictures.push(picture);
    }
    let broken = level(&["..."], (1, 2)).replace("start:", "commands: [Go1], start:");
    answer(&["render", "-", "-o", file.to_str().unwrap()], &broken);
    assert!(!pictures.contains(&fs::read(&file).unwrap()));
}
