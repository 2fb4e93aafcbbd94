//! How long a program may take on a board.

use std::time::Duration;

use super::cases::{CaseResult, TestCase};

const ON_A_SMALL_BOARD: Duration = Duration::from_secs(3);
const ON_A_LARGE_BOARD: Duration = Duration::from_secs(8);
/// The time added while it is not known how long the program takes to start.
const FOR_AN_UNKNOWN_START: Duration = Duration::from_secs(7);

#[derive(Clone, Copy)]
pub struct Limits {
    /// The limit that the user set, which replaces all the others.
    given: Option<Duration>,
    /// The time added for the program to start.
    start: Duration,
}

impl Limits {
    /// The limits for a program that has not been run yet.
    pub fn new(given: Option<Duration>) -> Self {
        Self { given, start: FOR_AN_UNKNOWN_START }
    }

    /// The limits for a program that gave this result on the sample. Solving that takes no time, so the run
    /// measured the program's start. It is tripled, since later runs share the machine with each other.
    pub fn after(self, sample: &CaseResult) -> Self {
        if sample.has_timed_out() {
            return self;
        }
        Self { start: Duration::from_secs((3 * sample.time).as_secs()), ..self }
    }

    pub fn on(self, case: &TestCase) -> Duration {
        self.given.unwrap_or(self.start + if case.is_large() { ON_A_LARGE_BOARD } else { ON_A_SMALL_BOARD })
    }
}
