//! What `parbot test --json` prints for each program.

use serde::Serialize;

use crate::level::Kind;
use crate::search::mistakes::Mistake;
use crate::tutor::{FailureKind, Report};

#[derive(Default, Serialize)]
pub struct ReportJson<'a> {
    file: Option<&'a str>,
    problem: Option<&'static str>,
    ok: bool,
    verdict: Option<FailureKind>,
    input: Option<&'a str>,
    expected: Option<u32>,
    got: Option<&'a str>,
    mistake: Option<&'static str>,
    likely: Option<&'static str>,
    passed: usize,
    noisy: bool,
    error: Option<&'a str>,
}

impl<'a> ReportJson<'a> {
    pub fn of(file: Option<&'a str>, report: &'a Report) -> Self {
        let (example, failing) = (report.example(), report.failing.as_ref());
        Self {
            file,
            problem: Some(if report.kind() == Kind::Puzzle { "robot" } else { "car" }),
            ok: report.verdict().is_none(),
            verdict: report.verdict(),
            input: example.map(|example| example.case.input.as_str()),
            expected: example.map(|example| example.case.expected),
            got: example.and_then(|example| example.response.number()),
            mistake: failing.and_then(|failing| failing.mistake).map(Mistake::name),
            likely: failing.and_then(|failing| failing.likely).map(Mistake::name),
            passed: report.passed,
            noisy: report.noisy.is_some(),
            error: None,
        }
    }

    /// The object for a file that could not be tested.
    pub fn of_error(file: &'a str, error: &'a str) -> Self {
        Self { file: Some(file), error: Some(error), ..Self::default() }
    }
}
