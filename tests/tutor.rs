//! Tests of `parbot test`, on the programs in `tests/learners`.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test's helper fails as the test does")]

mod common;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use common::{answer, assert_holds, parbot, run};
use serde_json::{Value, json};

const LEARNERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/learners");
const OF_THE_ROBOT: [&str; 6] =
    ["u_turn", "marks_cells", "jumps_walls", "stops_at_seen", "facing_numbers", "ignores_goal_facing"];
const OF_THE_CAR: [&str; 5] =
    ["turns_right", "east_west_swapped", "looks_ahead_first", "start_not_cleaned", "flood_fill"];

/// The path of the real Python interpreter. `python3` may be a version manager's wrapper, which is slow to
/// start.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let output = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
});

fn python(name: &str) -> Vec<String> {
    vec![PYTHON.clone(), "-S".into(), format!("{LEARNERS}/{name}.py")]
}

fn compiled(name: &str, folder: &Path) -> Vec<String> {
    let program = folder.join(name).display().to_string();
    assert!(
        Command::new("cc")
            .args(["-O1", "-o", &program, &format!("{LEARNERS}/{name}.c")])
            .status()
            .unwrap()
            .success()
    );
    vec![program]
}

/// Runs `parbot test` on `program`, passing it `words`. The timeout is generous unless `flags` set it, so
/// that a busy machine cannot change a verdict.
fn test(flags: &[&str], program: &[String], words: &[&str]) -> (i32, String, String) {
    let ample: &[&str] = if flags.contains(&"--timeout") { &[] } else { &["--timeout", "60"] };
    let program: Vec<&str> = program.iter().map(String::as_str).collect();
    run(&[&["test"], ample, flags, &["--"], &program, words].concat(), "")
}

/// Asserts that `program` fails when it makes the mistake `slip`, and that the report names `mistake`. Also
/// checks the report's example: Parbot gives the expected answer for that input, and the program gives the
/// wrong one.
fn assert_fails(flags: &[&str], program: &[String], slip: &str, mistake: Option<&str>) -> Value {
    let (status, out, _) = test(&[flags, &["--json"]].concat(), program, &[slip]);
    assert_eq!(status, 1, "{slip}");
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(report["mistake"].as_str(), mistake, "{program:?} {slip}: {out}");
    let input = report["input"].as_str().unwrap();
    let right = answer(&[if flags.contains(&"--car") { "clean" } else { "solve" }], input);
    assert_eq!(right.trim(), report["expected"].to_string());
    if let Some(got) = report["got"].as_str() {
        let output = assert_cmd::Command::new(&program[0])
            .args(&program[1..])
            .arg(slip)
            .write_stdin(input)
            .output()
            .unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().trim() == got && got != right.trim());
    }
    report
}

fn cells(report: &Value) -> usize {
    report["input"]
        .as_str()
        .unwrap()
        .split_whitespace()
        .take(2)
        .map(|side| side.parse::<usize>().unwrap())
        .product()
}

#[test]
fn right_programs_pass() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, program) in [
        (&["--json"][..], compiled("robot", folder.path())),
        (&["--json", "--car"], compiled("car", folder.path())),
        (&["--json", "--car"], python("car")),
    ] {
        let (status, out, err) = test(flags, &program, &["right"]);
        assert_eq!((status, err.as_str()), (0, ""));
        assert_holds(&out, json!({"ok": true, "verdict": null, "input": null, "mistake": null}));
    }
}

#[test]
fn each_mistake_of_the_robot_is_named_in_either_language_on_a_small_board() {
    let folder = tempfile::tempdir().unwrap();
    for program in [python("robot"), compiled("robot", folder.path())] {
        for slip in OF_THE_ROBOT {
            // The C program queues turns before moves, and then this mistake shows only on larger boards.
            let most = if slip == "stops_at_seen" { 24 } else { 12 };
            assert!(cells(&assert_fails(&[], &program, slip, Some(slip))) <= most, "{slip}");
        }
    }
}

#[test]
fn each_mistake_of_the_car_is_named_in_either_language_on_a_small_board() {
    let folder = tempfile::tempdir().unwrap();
    for program in [python("car"), compiled("car", folder.path())] {
        for slip in OF_THE_CAR {
            assert!(cells(&assert_fails(&["--car"], &program, slip, Some(slip))) <= 25, "{slip}");
        }
    }
}

#[test]
fn the_recursion_limit_is_named_but_endless_recursion_is_not() {
    let report = assert_fails(&["--car"], &python("car"), "recursion_limit", Some("recursion_limit"));
    assert!(report["verdict"] == "crash" && cells(&report) < 2000, "{}", cells(&report));
    assert_eq!(cells(&assert_fails(&["--car"], &python("car"), "recurses_for_ever", None)), 9);
}

#[test]
fn a_mistake_that_is_not_in_the_list_gets_a_board_and_no_name() {
    assert_eq!(cells(&assert_fails(&[], &python("robot"), "go_four", None)), 5);
    assert!(cells(&assert_fails(&[], &python("robot"), "cheap_u_turn", Some("u_turn_costs_one"))) <= 2);
    assert!(
        cells(&assert_fails(&["--car"], &python("car"), "never_reverses", Some("no_reverse_onto_clean")))
            <= 25
    );
}

#[test]
fn ending_on_the_goals_cell_is_not_taken_for_marking_cells() {
    for seed in ["0", "1", "2"] {
        assert_fails(&["--seed", seed], &python("robot"), "adds_last_turns", Some("ignores_goal_facing"));
    }
}

#[test]
fn a_failure_that_is_no_fault_of_the_search_is_told_as_what_it_is() {
    let report = |words: &[&str]| test(&[], &[], words).1;
    assert!(report(&["echo", "9.0"]).contains("whole number"));
    assert!(report(&["echo", "9", "visited", "70"]).contains("prints more than the answer"));
    assert!(!report(&[&PYTHON, "mistyped.py"]).contains("--input-file"));
    assert!(test(&[], &python("car"), &["right"]).1.contains("parbot test --car"));
    assert_eq!(run(&["test", "true", "--car"], "").0, 2);
}

#[test]
fn the_input_file_flag_is_suggested_only_if_it_was_not_given() {
    let always_nine = ["echo", "9"];
    let lacks_a_file = [PYTHON.as_str(), "-S", "-c", "open('no-such-file.txt')"];
    for program in [&always_nine[..], &lacks_a_file[..]] {
        let (_, without_the_flag, _) = test(&[], &[], program);
        assert!(without_the_flag.contains("add --input-file"), "{without_the_flag}");
        let (status, with_the_flag, _) = test(&["--input-file", "input.txt"], &[], program);
        assert!(status == 1 && !with_the_flag.contains("--input-file"), "{with_the_flag}");
    }
}

#[test]
fn saving_writes_over_an_earlier_board_and_nothing_else() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, status) in [("print(9)\n", 2), ("1 2\r\n0 0\r\n1 1 1\r\n1 2 1\r\n", 1)] {
        fs::write(&file, text).unwrap();
        assert_eq!(test(&["--save", file.path().to_str().unwrap()], &[], &["true"]).0, status);
        assert_eq!(fs::read_to_string(&file).unwrap() == text, status == 2);
    }
}

#[test]
fn debug_lines_pass_with_a_warning() {
    let (status, out, err) = test(&[], &python("robot"), &["debug"]);
    assert!(status == 0 && out.contains("passed all") && err.contains("the judge would not"), "{out}{err}");
}

#[test]
fn a_named_file_is_written_in_a_scratch_folder_and_never_over_the_users_own() {
    let home = tempfile::tempdir().unwrap();
    let own = "1 1\n0\n1 1 1\n1 1 2\n";
    fs::write(home.path().join("input.txt"), own).unwrap();
    fs::copy(format!("{LEARNERS}/robot.py"), home.path().join("mine.py")).unwrap();
    let test = |flags: &[&str]| {
        let output = parbot(home.path())
            .arg("test")
            .args(flags)
            .args(["--timeout", "60", "--", &PYTHON, "-S", "mine.py", "named_file"])
            .output()
            .unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    assert!(test(&[]).1.contains("add --input-file"));
    assert_eq!(test(&["--input-file", "input.txt"]).0, 0);
    for name in ["../input.txt", home.path().join("input.txt").to_str().unwrap(), "."] {
        assert_eq!(test(&["--input-file", name]).0, 2, "{name}");
    }
    assert_eq!(fs::read_to_string(home.path().join("input.txt")).unwrap(), own);
}

#[test]
fn the_report_is_in_the_systems_language_and_its_board_can_be_saved_and_opened() {
    let home = tempfile::tempdir().unwrap();
    let program = compiled("robot", home.path());
    let output = parbot(home.path())
        .env("LANGUAGE", "ko")
        .args(["test", "--save", "반례.txt", "--", &program[0], "jumps_walls"])
        .output()
        .unwrap();
    let (out, saved) = (
        String::from_utf8(output.stdout).unwrap(),
        fs::read_to_string(home.path().join("반례.txt")).unwrap(),
    );
    assert!(out.contains(&saved), "{out}");
    // macOS takes the language from its own settings, and ignores the variable.
    assert!(cfg!(target_os = "macos") || out.contains("벽을 뛰어넘습니다"), "{out}");
    let code = out.split("parbot demo --search --paused ").nth(1).unwrap().trim();
    assert_eq!(answer(&["convert", code, "--to", "judge"], ""), saved);
}

#[test]
fn a_command_that_cannot_be_started_is_bad_input_and_no_shell_is_used() {
    let (status, _, err) = run(&["test", "--", "echo 9; true"], "");
    assert!(status == 2 && err.contains("cannot run `echo 9; true`"), "{err}");
    for timeout in ["0", "-1", "NaN", "1e99"] {
        assert_eq!(run(&["test", &format!("--timeout={timeout}"), "--", "true"], "").0, 2);
    }
}

fn assert_none_is_left(notes: &Path) {
    let processes = fs::read_to_string(notes).unwrap();
    assert!(!processes.is_empty());
    for process in processes.split_whitespace() {
        assert!(
            !Command::new("sh")
                .args(["-c", "kill -0 $0", process])
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
    }
}

#[test]
fn programs_that_hang_crash_flood_or_print_nothing_leave_no_process_behind() {
    for (how, timeout, words) in [
        ("hang", "2", "did not end in 2 s"),
        ("crash", "60", "IndexError: off the \\u{1b}[2J board"),
        ("flood", "60", "32 MiB"),
        ("silent", "60", "no number"),
    ] {
        let notes = tempfile::NamedTempFile::new().unwrap();
        let (status, out, _) =
            test(&["--timeout", timeout], &python("unruly"), &[how, notes.path().to_str().unwrap()]);
        assert!(status == 1 && out.contains(words) && out.contains("\n1 1\n0\n"), "{out}");
        assert_none_is_left(notes.path());
    }
}

#[test]
fn an_interrupt_ends_the_program_and_all_its_children() {
    for signal in ["INT", "TERM", "HUP"] {
        let home = tempfile::tempdir().unwrap();
        let notes = home.path().join("notes");
        let mut tester = parbot(home.path())
            .args(["test", "--timeout", "600", "--"])
            .args(python("unruly"))
            .arg("hang")
            .arg(&notes)
            .spawn()
            .unwrap();
        while !fs::read_to_string(&notes).is_ok_and(|notes| notes.ends_with('\n')) {
            assert!(tester.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Command::new("sh").args(["-c", "kill -s $0 $1", signal, &tester.id().to_string()]).status().unwrap();
        assert_eq!(tester.wait().unwrap().code(), Some(130));
        assert_none_is_left(&notes);
    }
}
