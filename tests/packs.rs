//! Tests of a teacher's commands, which run the real binary: packs, hand-ins, grades and worksheets.

#![allow(clippy::unwrap_used, reason = "a test's helper fails as the test does")]

mod common;

use std::fs;
use std::path::Path;

use common::{SAMPLE, TOWN, answer, assert_holds, parbot, run};
use serde_json::json;

const LESSON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/2/pack.ron");
const HAND_IN: &str = include_str!("stored/2/hand-in.code");

/// A folder with two levels, whose cover orders `TOWN` before `SAMPLE`.
fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(SAMPLE, folder.path().join("a.ron")).unwrap();
    fs::copy(TOWN, folder.path().join("b.ron")).unwrap();
    fs::write(folder.path().join("pack.ron"), r#"Pack(title: "수업 3", show_par: false, order: ["b.ron"])"#)
        .unwrap();
    folder
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// Makes a hand-in from the progress stored in `tests/stored/1`, in which the sample level was won at par
/// with help.
fn hand_in(pack: &str, name: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("progress.ron"), include_str!("stored/1/progress.ron")).unwrap();
    let mut command = parbot(home.path());
    String::from_utf8(command.args(["progress", pack, "--hand-in", name]).output().unwrap().stdout).unwrap()
}

#[test]
fn a_folder_becomes_one_file_or_one_code_and_each_is_read_as_the_others() {
    let folder = folder();
    let [file, code] = ["ron", "code"].map(|to| answer(&["convert", text(folder.path()), "--to", to], ""));
    assert!(
        file.starts_with("Pack(\n    title: \"수업 3\",\n    show_par: false") && code.lines().count() == 1
    );
    assert_eq!(answer(&["convert", "--to", "code"], &file), code);
    for (pack, input) in [(text(folder.path()), ""), ("-", &file), (code.trim(), "")] {
        let (status, out, err) = run(&["solve", pack, "--json"], input);
        assert!(status == 0 && err.contains("one sandbox is skipped"), "{err}");
        assert_holds(&out, json!({"name": "Factory floor", "par": 9}));
        assert_holds(
            &run(&["clean", pack, "--json"], input).1,
            json!({"name": "Town square", "cleaned": 57}),
        );
    }
}

#[test]
fn a_bad_file_hides_no_answer_but_keeps_its_pack_from_being_handed_out() {
    let folder = folder();
    fs::write(folder.path().join("0.ron"), "Puzzle(").unwrap();
    let (status, out, err) = run(&["solve", text(folder.path()), SAMPLE], "");
    assert!(status == 2 && out == "9\n9\n" && err.contains("0.ron:1"), "{out}{err}");
    let (status, out, _) = run(&["convert", text(folder.path()), "--to", "code"], "");
    assert_eq!((status, out.as_str()), (2, ""));
}

#[test]
fn check_warns_of_a_board_that_appears_twice_and_of_par_0() {
    let (status, _, err) = run(&["check", SAMPLE, LESSON, "-"], "1 2\n0 0\n1 1 1\n1 1 1\n");
    assert!(
        status == 0 && err.contains("also that of “Factory floor”") && err.contains("pack.ron:10:9"),
        "{err}"
    );
    assert!(err.contains("par is 0"));
}

#[test]
fn grade_replays_hand_ins_from_a_folder_and_names_what_it_cannot_count() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("chat.txt"), [b"\xb7\xce\xba\xbf: ", HAND_IN.as_bytes()].concat()).unwrap();
    fs::write(folder.path().join("ann.txt"), hand_in(LESSON, "Ann")).unwrap();
    let (status, lines, err) = run(&["grade", LESSON, text(folder.path()), "--json"], "");
    assert_eq!((status, err.as_str()), (0, "2 students graded, from 2 hand-ins.\n"));
    let lines: Vec<&str> = lines.lines().collect();
    assert_eq!(lines.len(), 6);
    assert_holds(
        lines[0],
        json!({"student": "Ann", "level": "Factory floor", "count": 9, "par": 9, "stars": 3, "assisted": true}),
    );
    assert_holds(lines[1], json!({"count": null, "par": 2, "stars": 0, "assisted": false}));
    assert_holds(lines[3], json!({"student": "김민지", "count": 11, "stars": 2}));

    fs::write(folder.path().join("photo.jpg"), [0xff, 0xd8, 0]).unwrap();
    let (status, table, err) = run(&["grade", LESSON, text(folder.path())], "");
    assert!(
        status == 1 && err.contains("photo.jpg") && table.contains("김민지   11  2*  11  3/3  8/9"),
        "{table}{err}"
    );
    assert!(table.contains("Turn left at row 4, col 2, south, by one student; better: Turn right"));
    assert_eq!(run(&["grade", LESSON, "nowhere.txt"], "").0, 2);
}

#[test]
fn a_spreadsheet_has_a_byte_order_mark_and_keeps_a_formula_as_text() {
    let (_, csv, _) = run(&["grade", LESSON, "-", "--csv"], &(hand_in(LESSON, "=1+2,\"x\"") + HAND_IN));
    let rows = [
        "\u{feff}Student,Factory floor (par 9),배달 (par 2),Yard (par 11),Won,Stars,Assisted on",
        "\"'=1+2,\"\"x\"\"\",9,,,1,3,#1",
        "김민지,11,2,11,3,8,#2",
        "",
    ];
    assert_eq!(csv, rows.join("\r\n"));
}

#[test]
fn score_checks_a_code_against_the_board_that_was_set() {
    let with_run = "pb1-BQUGTiWAJXABDUZhY3RvcnkgZmxvb3IAAAwzAwRBQjAh3J0l";
    assert_holds(&answer(&["score", SAMPLE, with_run, "--json"], ""), json!({"count": 12}));
    assert_holds(&answer(&["score", SAMPLE, HAND_IN.trim(), "--json"], ""), json!({"count": 11}));
    let (status, out, err) = run(&["score", "builtin:machine-shop", with_run], "");
    assert!(status == 1 && out.is_empty() && err.contains("another board"), "{err}");
}

#[test]
fn render_prints_a_pack_on_one_page_and_draws_each_of_its_levels() {
    let folder = tempfile::tempdir().unwrap();
    let render = |level: &str, name: &str, more: &[&str]| {
        answer(&[&["render", level, "-o", text(&folder.path().join(name))], more].concat(), "");
        fs::read(folder.path().join(name)).unwrap_or_default()
    };
    let (sheet, key) = (render(LESSON, "sheet.pdf", &[]), render(LESSON, "key.pdf", &["--answers"]));
    assert!(sheet.starts_with(b"%PDF") && sheet != key && sheet.len() < 100_000);
    assert!(String::from_utf8_lossy(&sheet).contains("/Count 1"));

    let height = |png: Vec<u8>| resvg::tiny_skia::Pixmap::decode_png(&png).unwrap().height();
    assert!(height(render(SAMPLE, "answer.png", &["--answers"])) > height(render(SAMPLE, "board.png", &[])));
    render(LESSON, "each.svg", &[]);
    assert!(
        ["each-1-factory-floor.svg", "each-2-배달.svg", "each-3-yard.svg"]
            .iter()
            .all(|name| folder.path().join(name).exists())
    );
}

#[test]
fn a_name_in_an_svg_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.svg");
    let level =
        fs::read_to_string(SAMPLE).unwrap().replace("Factory floor", r"</text><script>&\u{1}\u{ffff}");
    answer(&["render", "-", "-o", text(&file), "--answers"], &level);
    let svg = fs::read_to_string(file).unwrap();
    assert!(svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script>"));
    assert!(resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).is_ok());
}
