//! Tests of the command line, which run the real binary.

#![allow(clippy::unwrap_used, reason = "a test's helper fails as the test does")]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use common::{SAMPLE, TOWN, answer, assert_holds, parbot, run};
use serde_json::json;

const NO_ROUTE: &str = "1 3\n0 1 0\n1 1 1\n1 3 1\n";

#[test]
fn solve_answers_each_case_and_exits_1_if_one_has_no_route() {
    let judge = answer(&["convert", SAMPLE, "--to", "judge"], "");
    assert_eq!(answer(&["solve"], &judge), "9\n");
    assert_eq!(run(&["solve", "-"], &(judge + NO_ROUTE)), (1, "9\n-1\n".into(), String::new()));
    let (_, out, _) = run(&["solve", "--json"], NO_ROUTE);
    assert_holds(&out, json!({"par": null, "commands": []}));
    assert!(answer(&["solve", SAMPLE, "--show"], "").ends_with("Turn right, Go 1, Turn left\n"));
}

#[test]
fn clean_counts_traces_draws_and_finds_the_best() {
    assert_eq!(
        (answer(&["clean", TOWN], ""), answer(&["clean", TOWN, "--best"], "")),
        ("57\n".into(), "59\n".into())
    );
    let strip = "1 3\n0 1 0\n0 0 0\n";
    assert_holds(
        &answer(&["clean", "--json"], strip),
        json!({"cleaned": 3, "reachable": 3, "path": [[1, 2], [1, 1], [1, 2], [1, 3], [1, 2], [1, 1]]}),
    );
    assert!(answer(&["clean", "--trace"], strip).starts_with("0 0 3\n0 1 3\n0 2 1\n"));
    assert!(answer(&["clean", "--show"], strip).starts_with("3\n2 1 3\n"));
}

#[test]
fn score_reviews_a_run_and_says_where_a_bad_one_ends() {
    let losses = json!({"reached": true, "count": 11, "par": 9, "stars": 2, "losses": [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]});
    assert_holds(&answer(&["score", SAMPLE, "LLL1R3R3R1L", "--json"], ""), losses);
    for (commands, status, words) in
        [("R2", 1, "command 2, Go 2, is blocked"), ("R1", 1, "row 4, col 1, west"), ("R hop", 2, "`hop`")]
    {
        let (exit, _, err) = run(&["score", SAMPLE, commands], "");
        assert!(exit == status && err.contains(words), "{exit}: {err}");
    }
}

#[test]
fn a_code_is_a_level_as_an_argument_or_a_file_and_carries_its_run() {
    let code = answer(&["convert", SAMPLE, "--to", "code"], "");
    assert_eq!(
        answer(&["convert", code.trim(), "--to", "ron"], ""),
        answer(&["convert", SAMPLE, "--to", "ron"], "")
    );
    assert_eq!(answer(&["solve"], &code), "9\n");
    assert_eq!(answer(&["solve", &format!("http://localhost/class/#{code}")], ""), "9\n");
    let with_run = "pb1-BQUGTiWAJXABDUZhY3RvcnkgZmxvb3IAAAwzAwRBQjAh3J0l";
    assert_holds(&answer(&["score", with_run, "--json"], ""), json!({"count": 12, "stars": 2}));
    let (_, _, err) = run(&["score", &with_run[..30]], "");
    assert!(err.contains("damaged or cut off"));
}

#[test]
fn bad_input_exits_2_with_its_place_and_no_colour_in_a_pipe() {
    let (status, out, err) = run(&["solve"], "2 2\n0 0\n0\n1 1 1\n1 2 1\n");
    assert!(status == 2 && out.is_empty() && err.contains("<stdin>:3:1") && !err.contains('\u{1b}'), "{err}");
    let any = fs::read_to_string(SAMPLE).unwrap().replace("East", "Any");
    for (arguments, input, cause) in [
        (&["convert", "--to", "judge"][..], any.as_str(), "cannot hold"),
        (&["solve", TOWN], "", "is a sandbox"),
        (&["missing.ron"], "", "no such file"),
        (&["slove", TOWN], "", "did you mean `solve`"),
        (&["solve", "."], "", "no level files"),
        (&["solve"], "99999 99999\n", "limit of 2048"),
        (&["solve"], &format!("Puzzle(map: {}", "[".repeat(100_000)), "limit of 16"),
    ] {
        let (status, _, err) = run(arguments, input);
        assert!(status == 2 && err.contains(cause), "{status}: {err}");
    }
}

#[test]
fn check_reports_every_file_of_a_folder_and_keeps_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let sample = fs::read_to_string(SAMPLE).unwrap().replace("Factory floor", r"\u{1b}[2J\n");
    for (name, text) in [("1.ron", "Puzzle("), ("2 공장.ron", &sample), ("3.txt", NO_ROUTE)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let (status, out, _) = run(&["check", "--json", folder.path().to_str().unwrap()], "");
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!((status, lines.len()), (1, 3));
    assert_holds(lines[0], json!({"ok": false, "line": 1}));
    assert_holds(lines[1], json!({"ok": true, "par": 9, "routes": 1, "distance_trap": 0, "turn_trap": 0}));
    assert_holds(lines[2], json!({"ok": false, "par": null}));
    let (_, table, _) = run(&["check", folder.path().to_str().unwrap()], "");
    assert!(table.lines().count() == 4 && !table.contains('\u{1b}'));
}

#[test]
fn a_seed_gives_the_same_level_every_time() {
    let generate = |seed| answer(&["generate", "--difficulty", "medium", "--seed", seed], "");
    assert!(generate("7") == generate("7") && generate("7") != generate("8"));
    assert_holds(&answer(&["check", "--json", "-"], &generate("7")), json!({"rows": 8, "routes": 1}));
}

#[test]
fn render_draws_a_board_and_a_run_of_bounded_size() {
    let folder = tempfile::tempdir().unwrap();
    let render = |level: &str, input: &str, name: &str| {
        answer(&["render", level, "-o", folder.path().join(name).to_str().unwrap()], input);
        fs::read(folder.path().join(name)).unwrap()
    };
    let frames =
        |gif: Vec<u8>| gif::DecodeOptions::new().read_info(gif.as_slice()).unwrap().into_iter().count();
    let png = resvg::tiny_skia::Pixmap::decode_png(&render(SAMPLE, "", "board.png")).unwrap();
    assert!(
        png.pixels().iter().any(|pixel| (pixel.red(), pixel.green(), pixel.blue()) == (0xff, 0x9a, 0x2e))
    );
    assert!(frames(render(SAMPLE, "", "run.gif")) > 9);
    let wide = format!("100 2000\n50 50 0\n{}", format!("{}\n", "0".repeat(2000)).repeat(100));
    assert!((2..=400).contains(&frames(render("-", &wide, "wide.gif"))));
}

#[test]
fn progress_lists_stored_results() {
    let output = parbot(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/1").as_ref())
        .args(["progress", "--json"])
        .output();
    let out = String::from_utf8(output.unwrap().stdout).unwrap();
    assert_holds(
        out.lines().next().unwrap(),
        json!({"name": "Factory floor", "best": 9, "par": 9, "stars": 3, "assisted": true}),
    );
}

#[test]
fn progress_leaves_out_a_result_that_does_not_replay() {
    let home = tempfile::tempdir().unwrap();
    let stored =
        include_str!("stored/1/progress.ron").replace("R1R3R3R1L\")", "111\")").replace("par: 9", "par: 3");
    fs::write(home.path().join("progress.ron"), stored).unwrap();
    let out =
        String::from_utf8(parbot(home.path()).args(["progress", "--json"]).output().unwrap().stdout).unwrap();
    assert_holds(out.lines().next().unwrap(), json!({"best": 11, "par": 9, "stars": 2, "assisted": false}));
}

#[test]
fn progress_that_cannot_be_read_is_not_called_empty() {
    let home = tempfile::tempdir().unwrap();
    let said = || String::from_utf8(parbot(home.path()).arg("progress").output().unwrap().stderr).unwrap();
    assert!(said().contains("No results yet"));
    fs::write(home.path().join("progress.ron"), "(version: 1, da").unwrap();
    assert!(said().contains("cannot be read") && !said().contains("No results yet"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("big"),
        format!("400 400\n200 200 0\n{}", format!("{}\n", "0".repeat(400)).repeat(400)),
    )
    .unwrap();
    let mut child = parbot(home.path())
        .args(["clean", "--trace", "big"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "200 199 3");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn an_endless_stream_is_refused_at_the_limit() {
    let home = tempfile::tempdir().unwrap();
    let mut child =
        parbot(home.path()).arg("solve").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while child.stdin.as_mut().unwrap().write_all(&[b'0'; 1 << 16]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("limit of 32 MiB")
    );
}

#[cfg(unix)]
#[test]
fn a_folder_that_links_to_itself_is_read_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(SAMPLE, folder.path().join("1.ron")).unwrap();
    std::os::unix::fs::symlink(folder.path(), folder.path().join("again")).unwrap();
    let (_, out, err) = run(&["check", folder.path().to_str().unwrap()], "");
    assert_eq!(out.matches("Factory floor").count(), 1, "{out}");
    assert!((out + &err).contains("leads back to a folder"));
}

#[test]
fn help_has_examples_and_completions_name_the_commands() {
    assert!(
        answer(&["--help"], "").contains("Examples:")
            && answer(&["completions", "bash"], "").contains("--difficulty")
    );
}

#[test]
fn files_as_learners_keep_them_give_their_answers_with_at_most_one_warning() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/as-saved");
    for (command, name) in [
        ("clean", "car-answer-between"),
        ("clean", "car-count-first"),
        ("clean", "car-hash-comments"),
        ("solve", "robot-slash-comments"),
    ] {
        let file = folder.join(name);
        let (status, out, err) = run(&[command, file.with_extension("in").to_str().unwrap()], "");
        let expected = fs::read_to_string(file.with_extension("out")).unwrap();
        assert!(status == 0 && out.lines().eq(expected.lines()), "{name}: {out}{err}");
        assert!(err.matches("warning").count() <= 1, "{err}");
    }
}

#[test]
fn the_codes_that_convert_prints_are_read_back_as_a_pack() {
    let judge = answer(&["convert", SAMPLE, "--to", "judge"], "");
    let codes = answer(&["convert", "--to", "code"], &judge.repeat(3));
    assert_eq!(answer(&["solve"], &codes), "9\n9\n9\n");
}

#[test]
fn score_lines_up_its_table() {
    let table = answer(&["score", SAMPLE, "LLL1R3R3R1L"], "");
    assert!(table.starts_with("  1  Turn left   +2  better: Turn right\n  2  Turn left\n"), "{table}");
}

#[test]
fn a_piped_run_past_the_limit_is_refused() {
    let (status, out, err) = run(&["score", SAMPLE, "-", "--json"], &"L".repeat(5_000_001));
    assert!(status == 2 && out.is_empty(), "{err}");
    assert!(err.contains("limit of 5000000 commands") && err.contains(":1:5000001"), "{err}");
}

#[cfg(unix)]
#[test]
fn an_argument_may_name_a_pipe() {
    assert_eq!(answer(&["solve", "/dev/stdin"], &fs::read_to_string(SAMPLE).unwrap()), "9\n");
}

/// Runs the binary with its memory limited to 200 MB, and returns its exit status. If it needs more it
/// aborts, and the status is `None`.
#[cfg(target_os = "linux")]
fn status_in_200_megabytes(arguments: &[&str], input: &str) -> Option<i32> {
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", r#"ulimit -d 195000 && exec "$0" "$@" >/dev/null"#, env!("CARGO_BIN_EXE_parbot")]);
    shell.args(arguments).write_stdin(input).output().unwrap().status.code()
}

#[cfg(target_os = "linux")]
#[test]
fn the_longest_run_is_scored_in_200_megabytes() {
    let turns = "L".repeat(5_000_000);
    assert_eq!(status_in_200_megabytes(&["score", SAMPLE, "-"], &turns), Some(1));
    assert_eq!(status_in_200_megabytes(&["score", SAMPLE, "-", "--json"], &turns), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn the_largest_open_board_is_checked_in_200_megabytes() {
    let grid = format!("{}\n", "0".repeat(2048)).repeat(2048);
    let text = format!("2048 2048\n{grid}1 1 1\n2048 2048 4\n");
    assert_eq!(status_in_200_megabytes(&["check", "-"], &text), Some(0));
}

#[test]
fn generate_takes_machines_and_prints_several_as_a_pack() {
    let generate = |more: &[&str]| answer(&[&["generate", "--with", "parcels,no-go-1"], more].concat(), "");
    let one = generate(&["--seed", "6"]);
    assert!(one.contains('*') && one.contains("commands: [Go2, Go3, TurnLeft, TurnRight]"), "{one}");
    let pack = generate(&["--seed", "5", "--count", "3"]);
    let codes: Vec<&str> = pack.lines().collect();
    assert_eq!((codes.len(), answer(&["convert", codes[1], "--to", "ron"], "")), (3, one));
}

#[test]
fn a_built_in_level_is_taken_by_name_unless_a_file_has_that_name() {
    assert_eq!(answer(&["solve", "builtin:factory-floor"], "").trim(), "9");
    assert_eq!(answer(&["clean", "builtin:town-square"], "").trim(), "57");
    let home = tempfile::tempdir().unwrap();
    let run =
        |name: &str| common::parbot(home.path()).current_dir(&home).args(["solve", name]).output().unwrap();
    let misspelt = run("builtin:factory-flor");
    assert!(
        misspelt.status.code() == Some(2)
            && String::from_utf8_lossy(&misspelt.stderr).contains("builtin:factory-floor")
    );
    if cfg!(unix) {
        std::fs::write(home.path().join("builtin:factory-floor"), "1 2\n0 0\n1 1 1\n1 2 1\n").unwrap();
        assert_eq!(run("builtin:factory-floor").stdout, b"1\n");
    }
}

#[test]
fn a_daily_puzzle_is_the_generators_and_a_date_must_exist() {
    let board = |arguments: &[&str]| answer(arguments, "").split_once("map:").unwrap().1.to_owned();
    assert_eq!(
        board(&["convert", "daily:2027-01-04", "--to", "ron"]),
        board(&["generate", "--difficulty", "easy", "--with", "turntables", "--seed", "20270104"])
    );
    assert!(answer(&["solve", "daily:today"], "").trim().parse::<u32>().unwrap() >= 5);
    let home = tempfile::tempdir().unwrap();
    let refused = common::parbot(home.path()).args(["solve", "daily:2027-02-30"]).output().unwrap();
    assert!(
        refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("not a date")
    );
}

#[test]
fn a_trace_has_the_distance_of_every_pose_in_the_judges_numbering() {
    let trace = answer(&["solve", "--trace"], "1 4\n0 0 1 0\n1 1 1\n1 2 1\n");
    let distances =
        ["1 1 1 0", "1 1 2 2", "1 1 3 1", "1 1 4 1", "1 2 1 1", "1 2 2 3", "1 2 3 2", "1 2 4 2", "1 4 1 -1"];
    assert!(trace.starts_with(&distances.join("\n")) && trace.lines().count() == 12, "{trace}");
    let (status, _, err) =
        run(&["solve", "--trace", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/2/level.ron")], "");
    assert!(status == 2 && err.contains("has machines"), "{err}");
}

#[test]
fn par_in_cones_is_printed_or_minus_one_and_too_much_road_is_refused() {
    assert_eq!(answer(&["clean", "--cones", "builtin:side-street"], ""), "1\n");
    assert_holds(
        &answer(&["clean", "--cones", "--json", "builtin:side-street"], ""),
        json!({"par": 1, "cones": [[4, 5]], "answers": 1}),
    );
    assert_holds(
        &answer(&["check", "--json", "builtin:old-quarter"], ""),
        json!({"ok": true, "par": 3, "routes": 1}),
    );
    let sandbox = |map: &str| {
        format!(
            "Sandbox(name: \"S\", map: [{map}], start: (row: 1, col: 7, facing: North), challenge: Cones)"
        )
    };
    let comb = sandbox(&format!("\".............\", {}", "\".###.###.###.\", ".repeat(6)));
    let (status, out, _) = run(&["clean", "--cones"], &comb);
    assert_eq!((status, out.as_str()), (1, "-1\n"));
    assert_holds(&run(&["clean", "--cones", "--json"], &comb).1, json!({"par": null, "cones": []}));
    assert!(run(&["check", "-"], &comb).2.contains("4 cones are not enough"));
    let (status, _, err) = run(&["clean", "--cones"], &sandbox(&format!("\"{}\"", ".".repeat(151))));
    assert!(status == 2 && err.contains("151 cells of road"), "{err}");
    assert!(run(&["convert", "--to", "judge"], &comb).2.contains("no challenge"));
}
