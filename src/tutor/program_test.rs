//! A whole test of a program: tries the boards in order, diagnoses the first failure, and shrinks the failing
//! board.

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use super::cases::{CaseResult, TestCase, cores, try_all};
use super::model::Model;
use super::program::Program;
use super::response::{FailureKind, Response};
use super::{boards, diagnosis, shrink};
use crate::level::{Kind, Setup};
use crate::search::generate::Dice;
use crate::search::mistakes::Mistake;

/// The default time limit for one board.
const TIME_LIMIT: Duration = Duration::from_secs(3);
/// The default time limit for a board with more than [`SMALL_AREA`] cells.
const TIME_LIMIT_WHEN_LARGE: Duration = Duration::from_secs(8);
const SMALL_AREA: usize = 400;
/// After this long, shrinking stops and reports the smallest failing board found so far.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub struct ProgramTest<'a> {
    pub program: &'a Program,
    /// Which problem the program solves: a puzzle is the robot, and a sandbox is the car.
    pub kind: Kind,
    /// The seed of the random boards.
    pub seed: u64,
    /// The time limit for each board, if the user has set one.
    pub limit: Option<Duration>,
    /// Called as the test advances, to show progress.
    pub report_stage: &'a (dyn Fn(Stage) + Sync),
}

/// What the test is doing at present.
#[derive(Clone, Copy)]
pub enum Stage {
    Trying { done: usize, count: usize },
    Diagnosing,
    Shrinking { rows: usize, cols: usize },
}

pub struct Report {
    /// How many boards the program passed before its first failure, or in all if it failed none.
    pub passed: usize,
    /// True if the program printed anything besides its answer on any board.
    pub is_noisy: bool,
    pub failing: Option<FailingCase>,
}

/// The smallest board on which the program was seen to fail, and how it failed.
pub struct FailingCase {
    pub setup: Setup,
    /// The board as the judge's input text.
    pub input: String,
    pub expected: u32,
    pub response: Response,
    pub failure: FailureKind,
    /// The known mistake that explains the failure, if one does.
    pub mistake: Option<Mistake>,
    /// True if the program gave the same answer on every board, which suggests that it does not read its
    /// input.
    pub ignores_its_input: bool,
}

impl ProgramTest<'_> {
    pub fn run(&self) -> io::Result<Report> {
        let dice = &mut Dice::new(self.seed);
        let mut results = self.try_the_boards(&boards::all(self.kind, dice))?;
        let passed = results.iter().take_while(|result| !result.has_failed()).count();
        let is_noisy =
            results.iter().any(|result| matches!(result.response, Response::Number { is_alone: false, .. }));
        let Some((first, failure)) =
            results.get(passed).and_then(|result| Some((result.clone(), result.failure()?)))
        else {
            return Ok(Report { passed, is_noisy, failing: None });
        };

        (self.report_stage)(Stage::Diagnosing);
        let timed_out = |result: &CaseResult| result.failure() == Some(FailureKind::Timeout);
        let ask = |cases: &[TestCase]| try_all(self.program, cases, |case| self.limit(case), timed_out);
        let models = if timed_out(&first) {
            Vec::new()
        } else {
            diagnosis::matching_models(self.kind, &mut results, dice, ask)?
        };

        let alike = results.iter().filter(|result| result.failure() == Some(failure));
        let least = alike.min_by_key(|result| result.case.size()).unwrap_or(&first).clone();
        let smallest = self.shrink(least, &models, &results[..passed])?;
        let mistake =
            models.first().map(|model| model.mistake).or(diagnosis::mistake_behind_crash(&smallest));
        let answer = smallest.response.number();
        let ignores_its_input = answer.is_some()
            && results.iter().all(|result| result.response.number() == answer)
            && results.iter().any(|result| result.case != smallest.case);
        let CaseResult { case: TestCase { setup, input, expected }, response, .. } = smallest;
        let failing = FailingCase { setup, input, expected, response, failure, mistake, ignores_its_input };
        Ok(Report { passed, is_noisy, failing: Some(failing) })
    }

    fn limit(&self, case: &TestCase) -> Duration {
        self.limit.unwrap_or(if case.setup.board().area() > SMALL_AREA {
            TIME_LIMIT_WHEN_LARGE
        } else {
            TIME_LIMIT
        })
    }

    /// Runs the program on each case in order, up to and including the first that it fails.
    fn try_the_boards(&self, cases: &[TestCase]) -> io::Result<Vec<CaseResult>> {
        let mut results: Vec<CaseResult> = Vec::new();
        // The sample is run alone first. A program that compiles itself on its first run would otherwise have
        // several copies doing so at once.
        let (sample, rest) = cases.split_at(1);
        for batch in [sample].into_iter().chain(rest.chunks(12 * cores())) {
            (self.report_stage)(Stage::Trying { done: results.len(), count: cases.len() });
            results.extend(try_all(self.program, batch, |case| self.limit(case), CaseResult::has_failed)?);
            if results.last().is_some_and(CaseResult::has_failed) {
                break;
            }
        }
        Ok(results)
    }

    /// Shrinks a failing board greedily: moves to the first smaller board that fails in the same way, and
    /// repeats until there is none or time runs out. If the mistake is known, only boards that its `models`
    /// get wrong are tried.
    fn shrink(&self, failed: CaseResult, models: &[Model], passed: &[CaseResult]) -> io::Result<CaseResult> {
        // If the failure is a timeout, giving every smaller board the full time limit would take minutes. So
        // those get a short limit, and only the final board is run again with the full one.
        let timed_out = matches!(failed.response, Response::Timeout(_));
        let slowest_pass = passed.iter().map(|result| result.time).max();
        let short_limit = slowest_pass
            .map_or(self.limit(&failed.case) / 4, |time| (5 * time).max(Duration::from_millis(250)));
        let limit =
            |case: &TestCase| if timed_out { short_limit.min(self.limit(case)) } else { self.limit(case) };
        let fails_alike = |result: &CaseResult| {
            result.failure() == failed.failure()
                && (models.is_empty() || models.iter().any(|model| model.predicts(result)))
        };

        let began = Instant::now();
        let mut tried: HashSet<String> = passed.iter().map(|result| result.case.input.clone()).collect();
        let mut first_smaller_failure = |case: &TestCase| -> io::Result<Option<CaseResult>> {
            let board = case.setup.board();
            (self.report_stage)(Stage::Shrinking { rows: board.rows(), cols: board.cols() });
            let mut smaller = shrink::smaller(case)
                .filter(|case| models.is_empty() || models.iter().any(|model| model.fails(case)));
            while began.elapsed() < SHRINKING_TIME {
                let batch: Vec<TestCase> =
                    smaller.by_ref().filter(|case| !tried.contains(&case.input)).take(cores()).collect();
                let mut results = try_all(self.program, &batch, limit, fails_alike)?;
                tried.extend(results.iter().map(|result| result.case.input.clone()));
                let Some(last) = results.pop() else { break };
                if fails_alike(&last) {
                    return Ok(Some(last));
                }
            }
            Ok(None)
        };
        let mut least = failed.clone();
        while let Some(smaller) = first_smaller_failure(&least.case)? {
            least = smaller;
        }
        if !timed_out || least.case == failed.case {
            return Ok(least);
        }
        let again = try_all(self.program, &[least.case], |case| self.limit(case), |_| true)?.pop();
        Ok(again.filter(fails_alike).unwrap_or_else(|| failed.clone()))
    }
}
