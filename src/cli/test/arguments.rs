//! The arguments of `parbot test`, and what is said when they are wrong.

use std::error::Error;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use clap::error::{ContextKind, ErrorKind};

use crate::level::Kind;
use crate::text::{Phrase, say};
use crate::tutor::Source;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parbot test robot.py
  parbot test --json hand-ins/*.cpp
  parbot test --car ./a.out
  parbot test --input-file input.txt --save failing.txt main.js
  parbot test -- java -cp out Main

A source file (.py, .c, .cpp, .java or .js) is built once, in a temporary folder. Anything else is a command,
which is run with no shell. Put -- before a command that has flags of its own.
Your program is run some hundreds of times, with all your rights.
The exit status is 0 if it passes, 1 if a judge would reject it, and 2 if it does not build or start.")]
pub struct TestArguments {
    /// Test for the cleaning car (14503) [default: the problem whose sample the program answers]
    #[arg(long)]
    car: bool,
    /// Test for the robot (1726)
    #[arg(long, conflicts_with = "car")]
    robot: bool,
    /// Print one JSON object for each program
    #[arg(long)]
    pub json: bool,
    /// Another seed gives other random boards
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = parse_seed)]
    pub seed: u64,
    /// The time for each board [default: 3, 8 for the largest, and more if the program starts slowly]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
    /// Write the failing board to this file, which must be new or hold an earlier board
    #[arg(long, value_name = "FILE", value_parser = parse_save_file)]
    pub save: Option<PathBuf>,
    /// The file that the program reads. It is written in a scratch folder, in which the program then runs
    #[arg(long, value_name = "NAME", value_parser = parse_input_file)]
    pub input_file: Option<PathBuf>,
    /// Source files, or one command and its arguments
    #[arg(required = true, value_name = "FILE or COMMAND")]
    pub words: Vec<OsString>,
}

impl TestArguments {
    /// The problem that the user asked for, if any.
    pub fn kind(&self) -> Option<Kind> {
        if self.car { Some(Kind::Sandbox) } else { self.robot.then_some(Kind::Puzzle) }
    }

    /// The source files to test, or `None` if the words are a command.
    pub fn sources(&self) -> Option<Vec<Source>> {
        self.words.iter().map(|word| Source::new(Path::new(word))).collect()
    }
}

/// Parses the value of `--seed`.
fn parse_seed(text: &str) -> Result<u64, BadValue> {
    text.parse().map_err(|_| BadValue("test-usage-seed"))
}

/// Parses the value of `--timeout`.
fn parse_seconds(text: &str) -> Result<Duration, BadValue> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or(BadValue("test-usage-seconds"))
}

/// Parses the value of `--input-file`, refusing a path that would lead out of the scratch folder.
fn parse_input_file(text: &str) -> Result<PathBuf, BadValue> {
    let path = PathBuf::from(text);
    if path.file_name().is_some()
        && path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    {
        Ok(path)
    } else {
        Err(BadValue("test-usage-input-file"))
    }
}

/// Parses the value of `--save`. An existing file is accepted only if it holds nothing but numbers, as a
/// saved board does, so that a mistyped command cannot overwrite the learner's source code.
fn parse_save_file(text: &str) -> Result<PathBuf, BadValue> {
    let path = PathBuf::from(text);
    let is_a_board =
        |bytes: Vec<u8>| bytes.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
    if path.is_file() && !std::fs::read(&path).is_ok_and(is_a_board) {
        return Err(BadValue("test-usage-save"));
    }
    Ok(path)
}

/// The id of the message that says why an option's value is refused.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadValue(&'static str);

/// What is wrong with the arguments, as a message that can be translated, which `clap`'s own cannot. `None` if
/// the "error" is a request for help.
pub fn explain(error: &clap::Error) -> Option<Phrase> {
    let context = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (option, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let kind = error.kind();
    if !error.use_stderr() {
        None
    } else if let Some(BadValue(reason)) = error.source().and_then(|source| source.downcast_ref()) {
        Some(say!("test-usage-bad-value", option = option, value = value, reason = say!(*reason)))
    } else if kind == ErrorKind::MissingRequiredArgument {
        Some(say!("test-usage-no-program"))
    } else if kind == ErrorKind::UnknownArgument {
        Some(say!("test-usage-unknown-option", option = option))
    } else if kind == ErrorKind::InvalidValue && value.is_empty() {
        Some(say!("test-usage-no-value", option = option))
    } else if kind == ErrorKind::ArgumentConflict && context(ContextKind::PriorArg) != option {
        Some(say!("test-usage-conflict", option = option, other = context(ContextKind::PriorArg)))
    } else {
        Some(say!("test-usage-other"))
    }
}
