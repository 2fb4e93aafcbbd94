//! Tests of `parbot test`, on the programs in `tests/learners`.

#![allow(clippy::unwrap_used, reason = "a test's helper fails as the test does")]

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use common::{answer, assert_holds, parbot, run};
use serde_json::{Value, json};

const LEARNERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/learners");
const COURSE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/learn");
const OF_THE_ROBOT: [&str; 11] = [
    "u_turn",
    "marks_cells",
    "jumps_walls",
    "stops_at_seen",
    "facing_numbers",
    "ignores_goal_facing",
    "short_gos",
    "go_costs_cells",
    "u_turn_costs_one",
    "rows_and_columns_swapped",
    "skips_a_turn",
];
const OF_THE_CAR: [&str; 6] = [
    "turns_right",
    "east_west_swapped",
    "looks_ahead_first",
    "start_not_cleaned",
    "flood_fill",
    "no_reverse_onto_clean",
];

/// The path of the real Python interpreter. `python3` may be a version manager's wrapper, which is slow to
/// start.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let name = if cfg!(windows) { "python" } else { "python3" };
    let output = Command::new(name).args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
});

fn python(name: &str) -> Vec<String> {
    vec![PYTHON.clone(), "-S".into(), format!("{LEARNERS}/{name}.py")]
}

fn script(text: &str) -> Vec<String> {
    vec![PYTHON.clone(), "-S".into(), "-c".into(), text.into()]
}

fn compiled(name: &str, folder: &Path) -> Vec<String> {
    let program = folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX)).display().to_string();
    let mut compiler = Command::new(if cfg!(windows) { "gcc" } else { "cc" });
    assert!(
        compiler.args(["-O1", "-o", &program, &format!("{LEARNERS}/{name}.c")]).status().unwrap().success()
    );
    vec![program]
}

/// Runs `parbot test` with a generous timeout in a folder that holds `files`, each a name and its contents.
/// Asserts that nothing is added to that folder.
fn test_among(files: &[(&str, &str)], arguments: &[&str]) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
    }
    let output = parbot(home.path()).args(["test", "--timeout", "60"]).args(arguments).output().unwrap();
    assert_eq!(fs::read_dir(&home).unwrap().count(), files.len());
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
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
    assert_eq!(report["likely"], Value::Null, "{slip}");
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
        (&["--json"], compiled("car", folder.path())),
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
    assert!(report["passed"].as_u64().unwrap() < 30, "it should be found before the random boards");
    assert_eq!(cells(&assert_fails(&["--car"], &python("car"), "recurses_for_ever", None)), 9);
}

#[test]
fn a_mistake_that_is_not_in_the_list_gets_a_board_and_no_name() {
    assert_eq!(cells(&assert_fails(&[], &python("robot"), "go_four", None)), 5);
}

#[test]
fn marking_cells_in_dijkstras_algorithm_is_not_taken_for_ending_on_the_goals_cell() {
    let (_, out, _) = test_among(&[], &["--json", &format!("{LEARNERS}/cells_by_heap.cpp")]);
    assert_holds(&out, json!({"mistake": "marks_cells"}));
}

#[test]
fn a_known_mistake_made_in_an_unknown_way_is_likely() {
    let file = format!("{LEARNERS}/cells_by_length.cpp");
    let is_likely = |seed: &&str| {
        let (status, out, _) = test_among(&[], &["--json", "--seed", seed, &file]);
        let report: Value = serde_json::from_str(&out).unwrap();
        assert!(status == 1 && report["mistake"].is_null(), "{out}");
        assert!(report["likely"].is_null() || report["likely"] == "marks_cells", "{out}");
        !report["likely"].is_null()
    };
    // This program is near the limit of what counts as likely, so some sets of boards give it no name.
    let seed = ["0", "1", "2", "3", "4"].into_iter().find(is_likely).unwrap();
    let (_, out, _) = test_among(&[], &["--seed", seed, &file]);
    assert!(out.contains("probably makes") && out.contains("--mistake marks_cells pb3-"), "{out}");
    assert!(out.ends_with("\n  parbot learn 4\n"), "{out}");
}

/// Asserts that the course's two programs with this extension pass, and are told apart.
fn assert_the_course_passes(extension: &str) {
    let files = ["robot", "car"].map(|problem| format!("{COURSE}/{problem}.{extension}"));
    let (status, out, err) = test_among(&[], &["--json", &files[0], &files[1]]);
    assert_eq!((status, out.lines().count()), (0, 2), "{out}{err}");
    for ((line, file), problem) in out.lines().zip(files).zip(["robot", "car"]) {
        assert_holds(line, json!({"file": file, "problem": problem, "ok": true}));
    }
}

#[test]
fn the_courses_python_programs_pass() {
    assert_the_course_passes("py");
}

#[test]
fn the_courses_cpp_programs_pass() {
    assert_the_course_passes("cpp");
}

#[test]
fn the_courses_java_programs_pass() {
    assert_the_course_passes("java");
}

#[test]
fn a_wrong_program_for_the_car_is_told_from_one_for_the_robot() {
    let (status, out, _) = test_among(&[], &[&format!("{LEARNERS}/car.js")]);
    assert!(status == 1 && out.contains("the cleaning car (14503)"), "{out}");
    assert!(out.contains("parbot demo --search --mistake turns_right pb3-"), "{out}");
    assert!(out.ends_with("\n  parbot learn 10\n"), "{out}");
}

#[test]
fn a_java_file_may_have_any_name_and_a_package() {
    let java = "\u{feff}package boj; // 로봇
        public class Main { public static void main(String[] words) { System.out.println(\"ran\"); } }";
    let (status, out, err) = test_among(&[("1726 내 풀이.java", java)], &["1726 내 풀이.java"]);
    assert!(status == 1 && out.contains("no number.\n  ran\n"), "{out}{err}");
}

#[test]
fn several_files_get_a_line_each_and_the_worst_status() {
    let files = [("quiet.c", "int main() {}"), ("broken.py", "def"), ("failing.py", "exit(3)")];
    let (status, out, _) = test_among(&files, &["quiet.c", "failing.py"]);
    assert_eq!(status, 1);
    assert_eq!(out, "quiet.c: the robot (1726), no answer\nfailing.py: the robot (1726), crash\n");
    let (status, out, _) = test_among(&files, &["--json", "broken.py", "quiet.c"]);
    let lines: Vec<&str> = out.lines().collect();
    assert!(status == 2 && lines[0].contains(r#""error":"the program does not start"#), "{out}");
    assert_holds(lines[0], json!({"file": "broken.py", "ok": false, "verdict": null}));
    assert_holds(lines[1], json!({"file": "quiet.c", "verdict": "no_answer", "error": null}));
    assert_eq!(test_among(&files, &["--save", "board.txt", "quiet.c", "failing.py"]).0, 2);
}

#[test]
fn a_program_that_does_not_build_or_start_is_blamed_on_no_board() {
    let files = [
        ("a.py", "if True\n    print(9)"),
        ("a.c", "int main() { return nine; }"),
        ("a.cpp", "int main() { return nine; }"),
        ("a.java", "class Main { int a = nine; }"),
        ("b.java", "class Main {}"),
        ("a.js", "console.log(9"),
    ];
    for (arguments, words) in [
        (&["a.py"][..], "SyntaxError"),
        (&["a.c"], "nine"),
        (&["a.cpp"], "nine"),
        (&["a.java"], "nine"),
        (&["b.java"], "`main` method"),
        (&["a.js"], "SyntaxError"),
        (&["misspelt.py"], "cannot read misspelt.py: there is no such file"),
        (&[&PYTHON, "a.py"], "SyntaxError"),
        (&[&PYTHON, "misspelt.py"], "can't open file"),
        (&["node", "misspelt.js"], "does not start"),
        (&["java", "a.java"], "does not start"),
    ] {
        let (status, out, err) = test_among(&files, arguments);
        assert!(status == 2 && out.is_empty() && err.contains(words), "{arguments:?}: {out}{err}");
    }
}

#[test]
fn a_missing_tool_is_named() {
    let home = tempfile::tempdir().unwrap();
    let file = format!("{COURSE}/robot.cpp");
    let output = parbot(home.path()).env("PATH", home.path()).args(["test", &file]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("g++, clang++"));
}

#[cfg(windows)]
#[test]
fn the_stores_placeholder_for_python_is_not_blamed_on_the_program() {
    let (status, _, err) = test(&[], &script("import sys; sys.exit(9009)"), &[]);
    assert!(status == 2 && err.contains("Microsoft Store"), "{err}");
}

#[test]
fn output_in_cp949_is_shown_as_korean() {
    let program = script(r"import sys; sys.stdout.buffer.write('\ub2f5 \uc5c6\uc74c'.encode('cp949'))");
    assert!(test(&[], &program, &[]).1.contains("  답 없음\n"));
}

#[test]
fn a_program_that_starts_slowly_is_given_the_time() {
    // The program is slow on the sample and on one more board, which keeps this test short.
    let slow = "import sys, time
with open('runs', 'a') as runs:
    is_slow = runs.tell() < 2
    runs.write('.')
time.sleep(3.2 * is_slow)
print(9)";
    let mut arguments = vec!["test", "--json", "--robot", "--"];
    let program = script(slow);
    arguments.extend(program.iter().map(String::as_str));
    assert_holds(&run(&arguments, "").1, json!({"verdict": "wrong", "passed": 1}));
}

#[test]
fn a_small_infinity_a_small_array_and_an_endless_loop_each_get_their_advice() {
    let folder = tempfile::tempdir().unwrap();
    let program = compiled("robot", folder.path());
    for (slip, timeout, advice) in [
        ("small_infinity", "60", "such as 9999"),
        ("small_array", "60", "an array may be too small"),
        ("endless_loop", "2", "probably an endless loop"),
    ] {
        let (status, out, _) = test(&["--timeout", timeout], &program, &[slip]);
        assert!(status == 1 && out.contains("passes the sample") && out.contains(advice), "{out}");
        assert!(out.ends_with("\n  parbot learn 9\n"), "{out}");
    }
}

#[test]
fn ending_on_the_goals_cell_is_not_taken_for_marking_cells() {
    for seed in ["0", "1", "2"] {
        assert_fails(&["--seed", seed], &python("robot"), "adds_last_turns", Some("ignores_goal_facing"));
    }
}

#[test]
fn a_failure_that_is_no_fault_of_the_search_is_told_as_what_it_is() {
    let report = |text: &str| test(&[], &script(text), &[]);
    assert!(report("print(9.0)").1.contains("whole number"));
    assert!(report("[][0]").1.contains("an index outside an array"));
    let (_, out, err) = report("print(9, 'visited', 7)");
    assert_eq!((out + &err).matches("prints more than the answer").count(), 1);
    assert!(test(&["--robot"], &python("car"), &["right"]).1.contains("parbot test --car"));
}

#[test]
fn the_report_says_how_the_sample_went_and_draws_a_goal_that_is_under_the_start() {
    let (_, out, _) = test(&[], &script("print(7)"), &[]);
    assert!(out.contains("fails the sample for the robot (1726): it prints 7, and the answer is 9"), "{out}");
    let drawing = out.lines().find(|line| line.starts_with("  S")).unwrap();
    assert!(out.contains("\n1 1\n0\n") && drawing.contains('G'), "{out}");
}

#[test]
fn the_input_file_flag_is_suggested_only_if_it_was_not_given() {
    for program in [script("print(9)"), script("open('no-such-file.txt')")] {
        let (_, without_the_flag, _) = test(&[], &program, &[]);
        assert!(without_the_flag.contains("add --input-file"), "{without_the_flag}");
        let (status, with_the_flag, _) = test(&["--input-file", "input.txt"], &program, &[]);
        assert!(status == 1 && !with_the_flag.contains("--input-file"), "{with_the_flag}");
    }
}

#[test]
fn saving_writes_over_an_earlier_board_and_nothing_else() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    for (text, status) in [("print(9)\n", 2), ("1 2\r\n0 0\r\n1 1 1\r\n1 2 1\r\n", 1)] {
        fs::write(&file, text).unwrap();
        assert_eq!(test(&["--save", file.to_str().unwrap()], &script(""), &[]).0, status);
        assert_eq!(fs::read_to_string(&file).unwrap() == text, status == 2);
    }
}

#[test]
fn debug_lines_fail_as_they_would_on_the_judge() {
    let (status, out, _) = test(&["--json"], &python("robot"), &["debug"]);
    assert_eq!(status, 1);
    assert_holds(&out, json!({"ok": false, "verdict": "noisy", "noisy": true, "mistake": null}));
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
    // macOS and Windows take the language from their own settings, and ignore the variable.
    assert!(!cfg!(target_os = "linux") || out.contains("벽을 뛰어넘습니다"), "{out}");
    let code =
        out.split("parbot demo --search --mistake jumps_walls ").nth(1).unwrap().lines().next().unwrap();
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

#[cfg(target_os = "linux")]
#[test]
fn mistakes_in_the_arguments_and_errors_of_the_system_are_in_the_systems_language() {
    let home = tempfile::tempdir().unwrap();
    for (arguments, words) in [
        (&[][..], "검사할 프로그램을 적으세요"),
        (&["java", "-cp", "out", "Main"], "명령 앞에 --를"),
        (&["--car", "--robot", "a.py"], "함께 쓸 수 없습니다"),
        (&["--car", "--car", "a.py"], "두 번"),
        (&["a.py", "--seed"], "값이 필요합니다"),
        (&["--timeout", "soon", "a.py"], "0보다 큰"),
        (&["a.py"], "그런 파일이나 폴더가 없습니다"),
        (&["./a.out"], "그런 파일이나 폴더가 없습니다"),
    ] {
        let output = parbot(home.path()).env("LANGUAGE", "ko").arg("test").args(arguments).output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && err.starts_with("오류: ") && err.contains(words), "{err}");
    }
    assert!(answer(&["test", "--help"], "").contains("--robot"));
}

#[cfg(unix)]
fn assert_none_is_left(notes: &Path) {
    let processes = fs::read_to_string(notes).unwrap();
    assert!(!processes.is_empty());
    for process in processes.split_whitespace() {
        assert!(
            !Command::new("sh")
                .args(["-c", "kill -0 $0", process])
                .stderr(std::process::Stdio::null())
                .status()
                .unwrap()
                .success()
        );
    }
}

#[cfg(unix)]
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

#[cfg(unix)]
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
