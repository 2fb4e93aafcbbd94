//! Test cases with their right answers, and running a program on many of them in parallel.

use std::io;
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::orphans;
use super::program::Program;
use super::response::{Response, Verdict};
use crate::level::{Setup, judge};
use crate::rules::car;

/// A board that is valid input for the judge, with its right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub setup: Setup,
    /// The board as the judge's input text.
    pub input: String,
    pub expected: u32,
}

impl Case {
    /// `None` for a puzzle that has no solution, or a board that judge text cannot describe.
    pub fn new(setup: Setup) -> Option<Self> {
        let expected = match &setup {
            Setup::Puzzle(puzzle) => crate::search::par(puzzle)?,
            Setup::Sandbox(sandbox) => car::cleaned(sandbox.board(), sandbox.start()),
        };
        Some(Self { input: judge::write(&setup).ok()?, setup, expected })
    }

    /// A key for comparing cases by size: the number of cells, and then the number of walls.
    pub fn size(&self) -> (usize, usize) {
        let board = self.setup.board();
        (board.area(), board.area() - board.floor().count())
    }
}

/// One run of the program on one case.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub response: Response,
    pub time: Duration,
}

impl Trial {
    /// The way in which the program failed, or `None` if it was right.
    pub fn verdict(&self) -> Option<Verdict> {
        self.response.verdict(self.case.expected)
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// Runs the program on `cases` in parallel, and returns the trials in order, up to and including the first
/// for which `is_last` is true. Any later trials are dropped, so the result does not depend on the number of
/// cores.
pub fn try_all(
    program: &Program,
    cases: &[Case],
    limit: impl Fn(&Case) -> Duration + Sync,
    is_last: impl Fn(&Trial) -> bool + Sync,
) -> io::Result<Vec<Trial>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
    let results = Mutex::new(Vec::new());
    let work = || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return;
            }
            let (case, began) = (cases[index].clone(), Instant::now());
            let response = program.run(&case.input, limit(&case));
            let trial = response.map(|response| Trial { case, response, time: began.elapsed() });
            if trial.as_ref().map_or(true, &is_last) {
                end.fetch_min(index + 1, Relaxed);
            }
            if let Ok(mut results) = results.lock() {
                results.push((index, trial));
            }
        }
    };
    orphans::adopt();
    std::thread::scope(|scope| {
        for _ in 0..cores().min(cases.len()) {
            scope.spawn(work);
        }
    });
    orphans::end();
    let mut results = results.into_inner().unwrap_or_default();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().take(end.into_inner()).map(|(_, trial)| trial).collect()
}
