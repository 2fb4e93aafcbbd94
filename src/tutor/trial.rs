//! Boards with their right answers, and trying a program on many at once.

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

/// A board that the judge could set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub setup: Setup,
    pub input: String,
    pub expected: u32,
}

impl Case {
    /// `None` for a puzzle with no route.
    pub fn new(setup: Setup) -> Option<Self> {
        let expected = match &setup {
            Setup::Puzzle(puzzle) => crate::search::par(puzzle)?,
            Setup::Sandbox(sandbox) => car::cleaned(sandbox.board(), sandbox.start()),
        };
        Some(Self { input: judge::write(&setup).ok()?, setup, expected })
    }

    /// Its cells, and then its walls.
    pub fn size(&self) -> (usize, usize) {
        let board = self.setup.board();
        (board.area(), board.area() - board.floor().count())
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub response: Response,
    pub time: Duration,
}

impl Trial {
    pub fn verdict(&self) -> Option<Verdict> {
        self.response.verdict(self.case.expected)
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// Tries `cases` on every core, up to and with the first that `is_last`. The result does not depend on the cores.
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
