//! A whole test of a program: tries the boards in order, diagnoses the first failure, and shrinks the failing
//! board.

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use super::mistake::Mistake;
use super::models::Model;
use super::program::Program;
use super::response::{Response, Verdict};
use super::trial::{Case, Trial, cores, try_all};
use super::{boards, naming, shrink};
use crate::level::{Kind, Setup};
use crate::search::generate::Dice;

/// The default time limit for one board.
const LIMIT: Duration = Duration::from_secs(3);
/// The default time limit for a board with more than [`SMALL`] cells.
const LIMIT_WHEN_LARGE: Duration = Duration::from_secs(8);
const SMALL: usize = 400;
/// After this long, shrinking stops and reports the smallest failing board found so far.
const SHRINKING: Duration = Duration::from_secs(20);

pub struct Exam<'a> {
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
    Naming,
    Shrinking { rows: usize, cols: usize },
}

pub struct Report {
    /// How many boards the program passed before its first failure, or in all if it failed none.
    pub passed: usize,
    /// True if the program printed anything besides its answer on any board.
    pub is_noisy: bool,
    pub failing: Option<Failing>,
}

/// The smallest board on which the program was seen to fail, and how it failed.
pub struct Failing {
    pub setup: Setup,
    /// The board as the judge's input text.
    pub input: String,
    pub expected: u32,
    pub response: Response,
    pub verdict: Verdict,
    /// The known mistake that explains the failure, if one does.
    pub mistake: Option<Mistake>,
    /// True if the program gave the same answer on every board, which suggests that it does not read its
    /// input.
    pub ignores_its_input: bool,
}

impl Exam<'_> {
    pub fn run(&self) -> io::Result<Report> {
        let dice = &mut Dice::new(self.seed);
        let mut trials = self.try_the_boards(&boards::all(self.kind, dice))?;
        let passed = trials.iter().take_while(|trial| trial.verdict().is_none()).count();
        let is_noisy =
            trials.iter().any(|trial| matches!(trial.response, Response::Number { is_alone: false, .. }));
        let Some((first, verdict)) =
            trials.get(passed).and_then(|trial| Some((trial.clone(), trial.verdict()?)))
        else {
            return Ok(Report { passed, is_noisy, failing: None });
        };

        (self.report_stage)(Stage::Naming);
        let is_stuck = |trial: &Trial| trial.verdict() == Some(Verdict::Timeout);
        let ask = |cases: &[Case]| try_all(self.program, cases, |case| self.limit(case), is_stuck);
        let models =
            if is_stuck(&first) { Vec::new() } else { naming::find(self.kind, &mut trials, dice, ask)? };

        let alike = trials.iter().filter(|trial| trial.verdict() == Some(verdict));
        let least = alike.min_by_key(|trial| trial.case.size()).unwrap_or(&first).clone();
        let smallest = self.shrink(least, &models, &trials[..passed])?;
        let mistake = models.first().map(|model| model.mistake).or(naming::of_a_crash(&smallest));
        let answer = smallest.response.number();
        let ignores_its_input = answer.is_some()
            && trials.iter().all(|trial| trial.response.number() == answer)
            && trials.iter().any(|trial| trial.case != smallest.case);
        let Trial { case: Case { setup, input, expected }, response, .. } = smallest;
        let failing = Failing { setup, input, expected, response, verdict, mistake, ignores_its_input };
        Ok(Report { passed, is_noisy, failing: Some(failing) })
    }

    fn limit(&self, case: &Case) -> Duration {
        self.limit.unwrap_or(if case.setup.board().area() > SMALL { LIMIT_WHEN_LARGE } else { LIMIT })
    }

    /// Runs the program on each case in order, up to and including the first that it fails.
    fn try_the_boards(&self, cases: &[Case]) -> io::Result<Vec<Trial>> {
        let mut trials: Vec<Trial> = Vec::new();
        // The sample is run alone first. A program that compiles itself on its first run would otherwise have
        // several copies doing so at once.
        let (sample, rest) = cases.split_at(1);
        for batch in [sample].into_iter().chain(rest.chunks(12 * cores())) {
            (self.report_stage)(Stage::Trying { done: trials.len(), count: cases.len() });
            trials.extend(try_all(
                self.program,
                batch,
                |case| self.limit(case),
                |trial| trial.verdict().is_some(),
            )?);
            if trials.last().is_some_and(|trial| trial.verdict().is_some()) {
                break;
            }
        }
        Ok(trials)
    }

    /// Shrinks a failing board greedily: moves to the first smaller board that fails in the same way, and
    /// repeats until there is none or time runs out. If the mistake is known, only boards that its `models`
    /// get wrong are tried.
    fn shrink(&self, failed: Trial, models: &[Model], passed: &[Trial]) -> io::Result<Trial> {
        // If the failure is a timeout, giving every smaller board the full time limit would take minutes. So
        // those get a short limit, and only the final board is run again with the full one.
        let is_stuck = matches!(failed.response, Response::Timeout(_));
        let usual = passed.iter().map(|trial| trial.time).max();
        let haste =
            usual.map_or(self.limit(&failed.case) / 4, |time| (5 * time).max(Duration::from_millis(250)));
        let limit = |case: &Case| if is_stuck { haste.min(self.limit(case)) } else { self.limit(case) };
        let fails_alike = |trial: &Trial| {
            trial.verdict() == failed.verdict()
                && (models.is_empty() || models.iter().any(|model| model.foretells(trial)))
        };

        let (began, mut least) = (Instant::now(), failed.clone());
        let mut tried: HashSet<String> = passed.iter().map(|trial| trial.case.input.clone()).collect();
        'shrinking: loop {
            let case = least.case.clone();
            (self.report_stage)(Stage::Shrinking {
                rows: case.setup.board().rows(),
                cols: case.setup.board().cols(),
            });
            let mut smaller = shrink::smaller(&case)
                .filter(|case| models.is_empty() || models.iter().any(|model| model.fails(case)));
            while began.elapsed() < SHRINKING {
                let batch: Vec<Case> =
                    smaller.by_ref().filter(|case| !tried.contains(&case.input)).take(cores()).collect();
                let mut trials = try_all(self.program, &batch, limit, fails_alike)?;
                tried.extend(trials.iter().map(|trial| trial.case.input.clone()));
                match trials.pop() {
                    Some(trial) if fails_alike(&trial) => {
                        least = trial;
                        continue 'shrinking;
                    }
                    Some(_) => {}
                    None => break,
                }
            }
            break;
        }
        if !is_stuck || least.case == failed.case {
            return Ok(least);
        }
        let again = try_all(self.program, &[least.case], |case| self.limit(case), |_| true)?.pop();
        Ok(again.filter(fails_alike).unwrap_or_else(|| failed.clone()))
    }
}
