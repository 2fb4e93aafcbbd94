//! The report on a tested program, in words.

use super::arguments::TestArguments;
use super::{advice, drawing, quote};
use crate::level::{Kind, Level, Setup, code};
use crate::search::mistakes::{CarModel, Mistake, RobotModel};
use crate::text::{Language, Phrase, say};
use crate::tutor::{CaseResult, Exit, FailingCase, FailureKind, MAX_OUTPUT, Report, Response};

/// The most cells that a board may have for the report to print it as input.
const MAX_PRINTED_CELLS: usize = 2500;
/// The lessons of the course that show a whole program, for a failure whose mistake is not known.
const ROBOT_PROGRAM_LESSON: usize = 9;
const CAR_PROGRAM_LESSON: usize = 10;

/// The report as one line, for a list of several files.
pub fn in_brief(report: &Report) -> Phrase {
    let verdict = match report.verdict() {
        None => say!("test-brief-passed", count = report.passed),
        Some(FailureKind::Wrong) => say!("test-brief-wrong"),
        Some(FailureKind::NoAnswer) => say!("test-brief-no-answer"),
        Some(FailureKind::Crash) => say!("test-brief-crash"),
        Some(FailureKind::Timeout) => say!("test-brief-timeout"),
        Some(FailureKind::Noisy) => say!("test-brief-noisy"),
    };
    let brief = say!("test-brief", problem = problem(report), verdict = verdict);
    match &report.failing {
        Some(FailingCase { mistake: Some(mistake), .. }) => {
            say!("test-brief-named", brief = brief, name = mistake.name().to_owned())
        }
        Some(FailingCase { likely: Some(mistake), .. }) => {
            say!("test-brief-likely", brief = brief, name = mistake.name().to_owned())
        }
        Some(_) | None => brief,
    }
}

pub fn in_full(report: &Report, arguments: &TestArguments, language: Language) -> String {
    let say = |phrase: Phrase| language.say(&phrase);
    let (count, problem) = (report.passed, problem(report));
    let mut parts = Vec::new();
    if let Some(failing) = &report.failing {
        parts.push(say(opening(report)));
        parts.extend(example(&failing.result, language));
        parts.extend(advice::on(report, failing, arguments).into_iter().map(say));
        let mistake = failing.mistake.or(failing.likely);
        let demo = demo_command(&failing.result.case.setup, mistake, language);
        parts.push(format!("{}\n  {demo}", say(say!("test-watch"))));
        let (words, lesson) = match mistake {
            Some(mistake) => (say!("test-lesson"), mistake.lesson()),
            None if report.kind() == Kind::Puzzle => (say!("test-lesson-program"), ROBOT_PROGRAM_LESSON),
            None => (say!("test-lesson-program"), CAR_PROGRAM_LESSON),
        };
        parts.push(format!("{}\n  parbot learn {lesson}", say(words)));
    } else if let Some(noisy) = &report.noisy {
        parts.push(say(say!("test-noisy", count = count, problem = problem)));
        parts.extend(example(noisy, language));
        parts.push(say(say!("test-prints-more")));
    } else {
        parts.push(say(say!("test-passed", count = count, problem = problem)));
    }
    parts.join("\n\n")
}

fn problem(report: &Report) -> Phrase {
    say!(if report.kind() == Kind::Puzzle { "test-problem-robot" } else { "test-problem-car" })
}

/// The first paragraph on a failure, which says how the sample went.
fn opening(report: &Report) -> Phrase {
    let (sample, problem) = (&report.sample, problem(report));
    let expected = sample.case.expected;
    if !sample.has_failed() {
        say!("test-failed-later", problem = problem, count = report.passed - 1)
    } else if let Some(text) = sample.response.number() {
        say!("test-failed-sample-wrong", problem = problem, expected = expected, got = format!("{text:.40}"))
    } else {
        say!("test-failed-sample", problem = problem, expected = expected)
    }
}

/// The paragraphs that show a board: its input, its drawing, and the two answers.
fn example(result: &CaseResult, language: Language) -> Vec<String> {
    let (case, board) = (&result.case, result.case.setup.board());
    let mut parts = vec![if board.area() <= MAX_PRINTED_CELLS {
        case.input.trim_end().to_owned()
    } else {
        language.say(&say!("test-too-large-to-print", rows = board.rows(), cols = board.cols()))
    }];
    let mut answers = language.say(&say!("test-expected", answer = case.expected));
    if let Some(drawing) = drawing::draw(&case.setup, language) {
        parts.push(drawing.picture);
        if !drawing.commands.is_empty() {
            answers += &format!(" ({})", drawing.commands.join(", "));
        }
    }
    let (words, written) = what_it_did(&result.response);
    answers += &format!("\n{}", language.say(&words));
    if !written.trim().is_empty() {
        answers += &format!("\n{}", quote::last_lines(written));
    }
    parts.push(answers);
    parts
}

/// A sentence on what the program did, and what it wrote that is worth quoting after that.
fn what_it_did(response: &Response) -> (Phrase, &str) {
    match response {
        Response::Number { output, .. } if response.is_noisy() => (say!("test-got-output"), output),
        Response::Number { text, .. } => (say!("test-got", answer = format!("{text:.40}")), ""),
        Response::NoNumber { output } => (say!("test-got-no-number"), output),
        Response::Crash { exit, errors } => (say!("test-got-crash", status = status(*exit)), errors),
        Response::Timeout(limit) => (say!("test-got-timeout", seconds = limit.as_secs_f64().to_string()), ""),
        Response::TooMuchOutput => (say!("test-got-flood", megabytes = MAX_OUTPUT >> 20), ""),
    }
}

fn status(exit: Exit) -> Phrase {
    match exit {
        // Windows' own statuses are negative, and its documentation lists them in hexadecimal.
        Exit::Code(code) if code < 0 => say!("test-exit-status", code = format!("{code:#X}")),
        Exit::Code(code) => say!("test-exit-status", code = code.to_string()),
        Exit::BadMemoryAccess => say!("test-exit-bad-access"),
        #[cfg(unix)]
        Exit::Signal(signal) => {
            let name = signal_hook::low_level::signal_name(signal);
            say!("test-exit-signal", signal = name.map_or_else(|| signal.to_string(), str::to_owned))
        }
    }
}

/// The command that opens the failing board, with the mistake beside the right run if it has a model.
fn demo_command(setup: &Setup, mistake: Option<Mistake>, language: Language) -> String {
    let level = code::write(&Level::new(language.say(&say!("test-board")), setup.clone()), None);
    let has_a_model =
        |mistake: &Mistake| !RobotModel::of(*mistake).is_empty() || !CarModel::of(*mistake).is_empty();
    match mistake.filter(has_a_model) {
        Some(mistake) => format!("parbot demo --search --mistake {} {level}", mistake.name()),
        None if setup.kind() == Kind::Puzzle => format!("parbot demo --search --paused {level}"),
        None => format!("parbot demo --paused {level}"),
    }
}
