//! `parbot test`: tests a learner's program with [`crate::tutor`], and prints the report.

use std::ffi::OsString;
use std::io;
use std::path::{Component, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::output::{self, Failure, Out, YesOrNo};
use super::{clean, solve};
use crate::level::{Kind, Level, Setup, code};
use crate::search::job::finish;
use crate::search::mistakes::Mistake;
use crate::store::disk::write_atomically;
use crate::text::{Language, Phrase, Severity, printable, say};
use crate::tutor::{FailingCase, FailureKind, MAX_OUTPUT, Program, ProgramTest, Report, Response, Stage};

/// The most columns that a failing board may have for the report to draw it.
const MAX_DRAWN_COLUMNS: usize = 26;
/// How many of the last lines of the program's output or errors the report shows.
const LAST_LINES: usize = 10;

/// The signal that is sent when the terminal closes, on the systems that have one.
#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parbot test -- python3 robot.py
  parbot test --car -- ./a.out
  parbot test --input-file input.txt --save failing.txt -- node main.js

COMMAND is run directly, with no shell, some hundreds of times, and with all your rights.
The exit status is 0 if every board passes, 1 if one fails, and 2 if COMMAND cannot be started.")]
pub struct TestArguments {
    /// Test the cleaning car (14503), and not the robot (1726)
    #[arg(long)]
    car: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Another seed gives other random boards
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The time for each board [default: 3, and 8 for the largest]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Write the failing board to this file, which must be new or hold an earlier board
    #[arg(long, value_name = "FILE", value_parser = parse_save_file)]
    save: Option<PathBuf>,
    /// The file that the program reads. It is written in a scratch folder, in which the program then runs
    #[arg(long, value_name = "NAME", value_parser = parse_input_file)]
    input_file: Option<PathBuf>,
    /// The program, and its arguments
    #[arg(required = true, last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

/// Parses the value of `--timeout`.
fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0, such as 2 or 0.5")
}

/// Parses the value of `--input-file`, refusing a path that would lead out of the scratch folder.
fn parse_input_file(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    if path.file_name().is_some()
        && path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    {
        Ok(path)
    } else {
        Err("it must be a name such as input.txt or data/input.txt, so that no file of yours is written over")
    }
}

/// Parses the value of `--save`. An existing file is accepted only if it holds nothing but numbers, as a
/// saved board does, so that a mistyped command cannot overwrite the learner's source code.
fn parse_save_file(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_a_board =
        |bytes: Vec<u8>| bytes.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
    if path.is_file() && !std::fs::read(&path).is_ok_and(is_a_board) {
        return Err("that file holds something other than a board, and would be written over");
    }
    Ok(path)
}

/// What `--json` prints.
#[derive(Serialize)]
struct TestReportJson<'a> {
    ok: bool,
    verdict: Option<FailureKind>,
    input: Option<&'a str>,
    expected: Option<u32>,
    got: Option<&'a str>,
    mistake: Option<&'static str>,
    passed: usize,
    noisy: bool,
}

pub fn run(arguments: &TestArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    let language = Language::of_the_system();
    let Report { passed, is_noisy, failing } = run_test(arguments, language)?;
    let failing = failing.as_ref();
    if arguments.json {
        out.json(&TestReportJson {
            ok: failing.is_none(),
            verdict: failing.map(|failing| failing.failure),
            input: failing.map(|failing| failing.input.as_str()),
            expected: failing.map(|failing| failing.expected),
            got: failing.and_then(|failing| failing.response.number()),
            mistake: failing.and_then(|failing| failing.mistake).map(Mistake::name),
            passed,
            noisy: is_noisy,
        })?;
    } else if let Some(failing) = failing {
        out.line(explain(failing, passed, arguments, language).join("\n\n"))?;
    } else {
        out.line(language.say(&say!("test-passed", count = passed)))?;
    }
    out.flush()?;
    if is_noisy {
        output::print_message(Severity::Warning, &language.say(&say!("test-noisy")).into());
    }
    if let (Some(file), Some(failing)) = (&arguments.save, failing) {
        write_atomically(file, failing.input.as_bytes()).map_err(|error| {
            say!("cli-cannot-write", file = file.display().to_string(), cause = error.to_string())
        })?;
    }
    Ok(failing.is_none().into())
}

/// Runs the test, with a progress bar.
fn run_test(arguments: &TestArguments, language: Language) -> Result<Report, Failure> {
    let mut words = arguments.command.iter().cloned();
    let program = Program {
        command: words.next().unwrap_or_default(),
        arguments: words.collect(),
        input_file: arguments.input_file.clone(),
        is_interrupted: Arc::default(),
    };
    // The learner's program runs in its own process group, which Ctrl+C does not reach. Catch the signals
    // here, so that the program is killed before Parbot exits.
    for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(HANG_UP) {
        signal_hook::flag::register(signal, program.is_interrupted.clone()).map_err(Failure::Output)?;
    }

    let bar = ProgressBar::new(1).with_finish(ProgressFinish::AndClear);
    bar.set_style(
        ProgressStyle::with_template("{bar:30} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    let report_stage = |stage: Stage| {
        let words = match stage {
            Stage::Trying { done, count } => {
                bar.set_length(count as u64);
                bar.set_position(done as u64);
                say!("test-trying", number = done + 1, count = count)
            }
            Stage::Diagnosing => say!("test-naming"),
            Stage::Shrinking { rows, cols } => say!("test-shrinking", rows = rows, cols = cols),
        };
        bar.set_message(language.say(&words));
    };
    let kind = if arguments.car { Kind::Sandbox } else { Kind::Puzzle };
    let test = ProgramTest {
        program: &program,
        kind,
        seed: arguments.seed,
        limit: arguments.timeout,
        report_stage: &report_stage,
    };
    test.run().map_err(|error| {
        if error.kind() == io::ErrorKind::Interrupted {
            return Failure::Interrupted;
        }
        let command = program.command.to_string_lossy().into_owned();
        Phrase::from(language.say(&say!("test-cannot-start", command = command, cause = error.to_string())))
            .into()
    })
}

/// The paragraphs of the report on a failing board.
fn explain(
    failing: &FailingCase,
    passed: usize,
    arguments: &TestArguments,
    language: Language,
) -> Vec<String> {
    let say = |phrase: Phrase| language.say(&phrase);
    let FailingCase { setup, input, expected, response, mistake, .. } = failing;
    let is_drawn = setup.board().cols() <= MAX_DRAWN_COLUMNS;
    let mut parts = vec![say(say!("test-failed", count = passed)), input.trim_end().to_owned()];
    let mut answers = vec![say(say!("test-expected", answer = *expected))];
    let (drawing, key, demo_command) = match setup {
        Setup::Puzzle(puzzle) => {
            let run = finish(async |meter| crate::search::solution(puzzle, meter).await);
            let commands: Vec<String> =
                run.iter().flat_map(|run| run.commands()).map(|&command| say(command.into())).collect();
            if is_drawn && !commands.is_empty() {
                answers[0] += &format!(" ({})", commands.join(", "));
            }
            (solve::draw(puzzle, run.as_ref()), say!("test-robot-key"), "demo --search --paused")
        }
        Setup::Sandbox(sandbox) => (
            clean::draw(sandbox, &[]),
            say!("test-car-key", facing = sandbox.start().facing),
            "demo --paused",
        ),
    };
    if is_drawn {
        parts.push(format!("{}\n{}", indented(drawing.iter().map(String::as_str)), say(key)));
    }
    let (words, written) = match response {
        Response::Number { text, .. } => (say!("test-got", answer = format!("{text:.40}")), ""),
        Response::NoNumber { output } => (say!("test-got-no-number"), output.as_str()),
        Response::Crash { status, errors } => {
            (say!("test-got-crash", status = status.to_string()), errors.as_str())
        }
        Response::Timeout(limit) => (say!("test-got-timeout", seconds = limit.as_secs_f64().to_string()), ""),
        Response::TooMuchOutput => (say!("test-got-flood", megabytes = MAX_OUTPUT >> 20), ""),
    };
    answers.push(say(words));
    let lines: Vec<&str> = written.trim_end().lines().collect();
    if !lines.is_empty() {
        answers.push(indented(lines[lines.len().saturating_sub(LAST_LINES)..].iter().copied()));
    }
    parts.push(answers.join("\n"));
    parts.extend(advice(failing, arguments).map(say));
    if passed == 0 && mistake.is_none() {
        parts.push(say(say!(if setup.kind() == Kind::Puzzle {
            "test-was-the-robot"
        } else {
            "test-was-the-car"
        })));
    }
    let level = code::write(&Level::new(say(say!("test-board")), setup.clone()), None);
    parts.push(format!("{}\n  parbot {demo_command} {level}", say(say!("test-watch"))));
    parts
}

/// A message that gives the likeliest cause of the failure, and what to do about it.
fn advice(failing: &FailingCase, arguments: &TestArguments) -> Option<Phrase> {
    const NO_FILE: [&str; 2] = ["FileNotFound", "ENOENT"];
    if let Some(mistake) = failing.mistake {
        return Some(say!(mistake.message()));
    }
    // Suggest `--input-file` only to someone who has not already given it.
    let uses_stdin = arguments.input_file.is_none();
    match &failing.response {
        Response::Number { is_alone: false, .. } => Some(say!("test-prints-more")),
        Response::Number { text, .. } if text.contains('.') => Some(say!("test-not-whole")),
        Response::Number { .. } if uses_stdin && failing.ignores_its_input => Some(say!("test-reads-a-file")),
        Response::Number { .. } => {
            let trace = if failing.setup.kind() == Kind::Puzzle { "solve" } else { "clean" };
            Some(say!("test-no-name", command = format!("parbot {trace} --trace board.txt")))
        }
        Response::Crash { errors, .. } => {
            let lacks_a_file = NO_FILE.iter().any(|sign| errors.contains(sign));
            (uses_stdin && lacks_a_file).then(|| say!("test-reads-a-file"))
        }
        Response::NoNumber { .. } | Response::Timeout(_) | Response::TooMuchOutput => None,
    }
}

/// Formats lines as an indented block. They may come from the learner's program, so long lines are cut short,
/// and characters that could control the terminal are made harmless.
fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let line = |line: &str| format!("  {:.300}", printable(&line.replace('\t', "    ")));
    lines.map(line).collect::<Vec<_>>().join("\n")
}
