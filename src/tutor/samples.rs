//! Runs a program on the judge's samples, which shows whether it starts and which problem it is for.

use std::io;
use std::time::Duration;

use super::boards;
use super::cases::{CaseResult, try_all};
use super::error::TestError;
use super::limits::Limits;
use super::model::Model;
use super::program::Program;
use super::start_failure;
use crate::level::Kind;

/// How much a program's response to a sample looks like an attempt at that problem, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    NoNumber,
    AnyNumber,
    /// The answer is within a factor of two of the right one, or a known mistake gives it.
    Plausible,
    Right,
}

/// The program's result on the sample of its own problem. That is `kind`, or if `kind` is `None` the problem
/// whose sample the program answers better.
///
/// The samples are run one at a time. A program that compiles itself on its first run would otherwise have
/// several copies doing so at once.
pub fn try_own(program: &Program, kind: Option<Kind>, limits: Limits) -> Result<CaseResult, TestError> {
    let first = try_sample(program, kind.unwrap_or(Kind::Puzzle), limits, Duration::MAX)?;
    if let Some(error) = start_failure::shown_by(&first.response) {
        return Err(error);
    }
    if kind.is_some() {
        return Ok(first);
    }
    let robot = first;
    // A robot's program may never end on the car's input, so one that seems to be a robot's is not waited for.
    let patience =
        if robot.has_failed() { Duration::MAX } else { Duration::from_millis(500) + 3 * robot.time };
    let car = try_sample(program, Kind::Sandbox, limits.after(&robot), patience)?;
    // The robot's answer is small enough for a car's program to give by chance. The car's is not, so the car
    // wins a tie between good answers.
    let is_car = fit(&car) > fit(&robot) || fit(&car) == fit(&robot) && fit(&car) >= Fit::Plausible;
    Ok(if is_car { car } else { robot })
}

fn try_sample(program: &Program, kind: Kind, limits: Limits, patience: Duration) -> io::Result<CaseResult> {
    let cases = Vec::from_iter(boards::sample(kind));
    let mut results = try_all(program, &cases, |case| limits.on(case).min(patience), |_| true)?;
    results.pop().ok_or_else(|| io::Error::other("the sample is not among the built-in levels"))
}

fn fit(result: &CaseResult) -> Fit {
    if !result.has_failed() {
        return Fit::Right;
    }
    let Some(text) = result.response.number() else { return Fit::NoNumber };
    let Ok(answer) = text.parse::<u32>() else { return Fit::AnyNumber };
    let case = &result.case;
    let is_near = (case.expected / 2..=case.expected * 2).contains(&answer);
    if is_near || Model::all(case.setup.kind()).iter().any(|model| model.answer(&case.setup) == Some(answer))
    {
        Fit::Plausible
    } else {
        Fit::AnyNumber
    }
}
