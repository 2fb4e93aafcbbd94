//! A whole test of a program: tries the boards in order, diagnoses the first failure, and shrinks the failing
//! board.

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use super::cases::{CaseResult, TestCase, cores, try_all};
use super::error::TestError;
use super::limits::Limits;
use super::model::Model;
use super::program::Program;
use super::response::{FailureKind, Response};
use super::symptom::Symptom;
use super::{boards, diagnosis, likely, samples, shrink};
use crate::level::Kind;
use crate::search::generate::Dice;
use crate::search::mistakes::Mistake;

/// After this long, shrinking stops and reports the smallest failing board found so far.
const SHRINKING_TIME: Duration = Duration::from_secs(20);
/// A program that takes longer than this on the sample will take minutes to test.
const SLOW_START: Duration = Duration::from_millis(500);

pub struct ProgramTest<'a> {
    pub program: &'a Program,
    /// Which problem the program solves, if the user has said: a puzzle is the robot, and a sandbox is the car.
    pub kind: Option<Kind>,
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
    TryingTheSample,
    /// The program has passed the sample, but so slowly that the test will be long.
    StartsSlowly,
    Trying {
        done: usize,
        count: usize,
    },
    Diagnosing,
    Shrinking {
        rows: usize,
        cols: usize,
    },
}

pub struct Report {
    /// What the program did on the judge's sample of the problem that it was tested for.
    pub sample: CaseResult,
    /// How many boards the program passed before its first failure, or in all if it failed none.
    pub passed: usize,
    /// The smallest board on which the program printed something besides its answer.
    pub noisy: Option<CaseResult>,
    pub failing: Option<FailingCase>,
}

impl Report {
    /// The problem that the program was tested for.
    pub fn kind(&self) -> Kind {
        self.sample.case.setup.kind()
    }

    /// Why a judge would reject the program, or `None` if it would not.
    pub fn verdict(&self) -> Option<FailureKind> {
        match &self.failing {
            Some(failing) => failing.result.failure(),
            None => self.noisy.is_some().then_some(FailureKind::Noisy),
        }
    }

    /// The board that shows the reason for the verdict.
    pub fn example(&self) -> Option<&CaseResult> {
        self.failing.as_ref().map(|failing| &failing.result).or(self.noisy.as_ref())
    }
}

/// The smallest board on which the program was seen to fail, and what explains that.
pub struct FailingCase {
    pub result: CaseResult,
    /// The known mistake that explains all of the program's answers, if one does.
    pub mistake: Option<Mistake>,
    /// If there is no such mistake, one that explains most of them.
    pub likely: Option<Mistake>,
    pub symptom: Option<Symptom>,
}

impl ProgramTest<'_> {
    pub fn run(&self) -> Result<Report, TestError> {
        (self.report_stage)(Stage::TryingTheSample);
        let limits = Limits::new(self.limit);
        let sample = samples::try_own(self.program, self.kind, limits)?;
        let (kind, limits) = (sample.case.setup.kind(), limits.after(&sample));
        let dice = &mut Dice::new(self.seed);
        let mut results = vec![sample.clone()];
        if !sample.has_failed() {
            if sample.time > SLOW_START {
                (self.report_stage)(Stage::StartsSlowly);
            }
            self.try_the_boards(kind, limits, dice, &mut results)?;
        }
        let passed = results.iter().take_while(|result| !result.has_failed()).count();
        let noisy = results.iter().filter(|result| result.response.is_noisy());
        let noisy = noisy.min_by_key(|result| result.case.size()).cloned();
        let failing = match results.get(passed).cloned() {
            Some(first) => Some(self.explain(&first, results, limits, dice)?),
            None => None,
        };
        Ok(Report { sample, passed, noisy, failing })
    }

    /// Runs the program on each board after the sample, up to and including the first that it fails, and appends
    /// what it did to `results`.
    fn try_the_boards(
        &self,
        kind: Kind,
        limits: Limits,
        dice: &mut Dice,
        results: &mut Vec<CaseResult>,
    ) -> io::Result<()> {
        let (first, rest) = (boards::hand_picked(kind), boards::generated(kind, dice));
        let count = results.len() + first.len() + rest.len();
        let try_each =
            |cases: &[TestCase]| try_all(self.program, cases, |case| limits.on(case), CaseResult::has_failed);
        let has_failed = |results: &[CaseResult]| results.last().is_some_and(CaseResult::has_failed);
        (self.report_stage)(Stage::Trying { done: results.len(), count });
        results.extend(try_each(&first)?);
        // A stack overflows only on a long run, and the large boards come last. One is tried early for that
        // alone, since any other failure is easier to explain from a small board.
        if kind == Kind::Sandbox && !has_failed(results) {
            let early = try_each(&Vec::from_iter(boards::open_room()))?;
            results
                .extend(early.into_iter().filter(|result| diagnosis::mistake_behind_crash(result).is_some()));
        }
        for batch in rest.chunks(12 * cores()) {
            if has_failed(results) {
                break;
            }
            (self.report_stage)(Stage::Trying { done: results.len(), count });
            results.extend(try_each(batch)?);
        }
        Ok(())
    }

    /// Looks for the mistake behind the `first` failure, which is the last of `results`, and for the smallest
    /// board that shows it.
    fn explain(
        &self,
        first: &CaseResult,
        mut results: Vec<CaseResult>,
        limits: Limits,
        dice: &mut Dice,
    ) -> io::Result<FailingCase> {
        (self.report_stage)(Stage::Diagnosing);
        let (kind, passed) = (first.case.setup.kind(), results.len() - 1);
        let ask = |cases: &[TestCase]| {
            try_all(self.program, cases, |case| limits.on(case), CaseResult::has_timed_out)
        };
        let mut models = Vec::new();
        let mut nearest = None;
        if !first.has_timed_out() {
            models = diagnosis::matching_models(kind, &mut results, dice, ask)?;
            if models.is_empty() {
                nearest = likely::nearest_model(kind, &Model::all(kind), &mut results, dice, ask)?;
            }
        }
        let named = models.first().map(|model| model.mistake);
        models.extend(nearest);

        // The board in the report must be one on which the program does what the report says it does.
        let is_an_example = |result: &&CaseResult| match nearest {
            Some(model) => result.failure() == Some(FailureKind::Wrong) && model.predicts(result),
            None => result.failure() == first.failure(),
        };
        let least = results.iter().filter(is_an_example).min_by_key(|result| result.case.size());
        let result = self.shrink(least.unwrap_or(first).clone(), &models, &results[..passed], limits)?;
        Ok(FailingCase {
            mistake: named.or(diagnosis::mistake_behind_crash(&result)),
            likely: nearest.map(|model| model.mistake),
            symptom: Symptom::of(&result, &results),
            result,
        })
    }

    /// Shrinks a failing board greedily: moves to the first smaller board that fails in the same way, and
    /// repeats until there is none or time runs out. If the mistake is known, only boards that its `models`
    /// get wrong are tried.
    fn shrink(
        &self,
        failed: CaseResult,
        models: &[Model],
        passed: &[CaseResult],
        limits: Limits,
    ) -> io::Result<CaseResult> {
        // If the failure is a timeout, giving every smaller board the full time limit would take minutes. So
        // those get a short limit, and only the final board is run again with the full one.
        let timed_out = matches!(failed.response, Response::Timeout(_));
        let slowest_pass = passed.iter().map(|result| result.time).max();
        let short_limit = slowest_pass
            .map_or((limits.on(&failed.case) / 4).min(Duration::from_millis(750)), |time| {
                (5 * time).max(Duration::from_millis(250))
            });
        let limit =
            |case: &TestCase| if timed_out { short_limit.min(limits.on(case)) } else { limits.on(case) };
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
        let again = try_all(self.program, &[least.case], |case| limits.on(case), |_| true)?.pop();
        Ok(again.filter(fails_alike).unwrap_or_else(|| failed.clone()))
    }
}
