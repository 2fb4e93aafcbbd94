//! Test cases with their right answers, and running a program on many of them in parallel.

use std::io;
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::orphans;
use super::program::Program;
use super::response::{FailureKind, Response};
use crate::level::{Setup, judge};
use crate::rules::car;

/// The most rows or columns that a random board has, inside any border.
pub const RANDOM_SIDE: usize = 10;
/// The most cells that a board can have without counting as large.
const SMALL_AREA: usize = 400;

/// A board that is valid input for the judge, with its right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestCase {
    pub setup: Setup,
    /// The board as the judge's input text.
    pub input: String,
    pub expected: u32,
}

impl TestCase {
    /// `None` for a puzzle that has no solution, or a board that judge text cannot describe.
    pub fn new(setup: Setup) -> Option<Self> {
        let expected = match &setup {
            Setup::Puzzle(puzzle) => crate::search::par(puzzle)?,
            Setup::Sandbox(sandbox) => car::cleaned(sandbox.board(), sandbox.start()),
        };
        Some(Self { input: judge::write(&setup).ok()?, setup, expected })
    }

    pub fn is_large(&self) -> bool {
        self.setup.board().area() > SMALL_AREA
    }

    /// True if neither side is longer than a random board's can be, with a car's border.
    pub fn is_as_small_as_the_random_boards(&self) -> bool {
        let board = self.setup.board();
        board.rows().max(board.cols()) <= RANDOM_SIDE + 2
    }

    /// A key for comparing cases by size: the number of cells, and then the number of walls.
    pub fn size(&self) -> (usize, usize) {
        let board = self.setup.board();
        (board.area(), board.area() - board.floor().count())
    }
}

/// One run of the program on one case.
#[derive(Clone, Debug)]
pub struct CaseResult {
    pub case: TestCase,
    pub response: Response,
    pub time: Duration,
}

impl CaseResult {
    /// The way in which the program failed, or `None` if it was right.
    pub fn failure(&self) -> Option<FailureKind> {
        self.response.failure(self.case.expected)
    }

    pub fn has_failed(&self) -> bool {
        self.failure().is_some()
    }

    pub fn has_timed_out(&self) -> bool {
        self.failure() == Some(FailureKind::Timeout)
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// Runs the program on `cases` in parallel, and returns the results in order, up to and including the first
/// for which `is_last` is true. Any later results are dropped, so the outcome does not depend on the number
/// of cores.
pub fn try_all(
    program: &Program,
    cases: &[TestCase],
    limit: impl Fn(&TestCase) -> Duration + Sync,
    is_last: impl Fn(&CaseResult) -> bool + Sync,
) -> io::Result<Vec<CaseResult>> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(cases.len());
    let results = Mutex::new(Vec::new());
    let work = || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return;
            }
            let case = cases[index].clone();
            let began = Instant::now();
            let response = program.run(&case.input, limit(&case));
            let result = response.map(|response| CaseResult { case, response, time: began.elapsed() });
            if result.as_ref().map_or(true, &is_last) {
                end.fetch_min(index + 1, Relaxed);
            }
            if let Ok(mut results) = results.lock() {
                results.push((index, result));
            }
        }
    };
    orphans::adopt();
    std::thread::scope(|scope| {
        for _ in 0..cores().min(cases.len()) {
            scope.spawn(work);
        }
    });
    orphans::kill_all();
    let mut results = results.into_inner().unwrap_or_default();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}
