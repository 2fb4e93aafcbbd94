//! Testing a learner's program for either judge problem: the boards, running it, shrinking a failure, and its name.

mod boards;
mod exam;
mod mistake;
mod models;
mod naming;
mod orphans;
mod program;
mod response;
mod shrink;
mod trial;

pub use exam::{Exam, Failing, Report, Stage};
pub use mistake::Mistake;
pub use program::{MOST_OUTPUT, Program};
pub use response::{Response, Verdict};

#[cfg(test)]
mod tests;
