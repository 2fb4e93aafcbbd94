//! Helpers for the tests that run the real binary.

#![allow(dead_code, reason = "each test uses a part")]

use std::path::Path;
use std::process::Command;

use serde_json::Value;

pub const SAMPLE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/1-first-steps/8-factory-floor.ron");
pub const TOWN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/sandboxes/1-town-square.ron");

/// A command that runs the binary in English, with everything that it stores kept under `home`.
pub fn parbot(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parbot"));
    command.current_dir(home).env("PARBOT_HOME", home).env("LANGUAGE", "en").env_remove("WAYLAND_DISPLAY");
    command
}

/// Runs the binary with `input` on its standard input. Returns the exit status, standard output and standard
/// error.
pub fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    let output = assert_cmd::Command::from_std(parbot(home.path()))
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// Runs the binary as [`run`] does, asserts that it succeeded with nothing on standard error, and returns its
/// standard output.
pub fn answer(arguments: &[&str], input: &str) -> String {
    let (status, out, err) = run(arguments, input);
    assert_eq!((status, err.as_str()), (0, ""));
    out
}

/// Asserts that the JSON object in `line` has every key of `wanted`, with the same value. It may have others
/// too.
#[track_caller]
pub fn assert_holds(line: &str, wanted: Value) {
    let object: Value = serde_json::from_str(line).unwrap();
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(object.get(key), Some(value), "{key}");
    }
}
