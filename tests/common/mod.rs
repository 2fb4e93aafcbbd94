//! What the tests of the real binary share.

use std::path::Path;
use std::process::Command;

pub const SAMPLE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/1-first-steps/8-factory-floor.ron");
pub const TOWN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/sandboxes/1-town-square.ron");

/// The binary, in English, with everything that it stores under `home`.
pub fn parbot(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parbot"));
    command.current_dir(home).env("PARBOT_HOME", home).env("LANGUAGE", "en").env_remove("WAYLAND_DISPLAY");
    command
}
