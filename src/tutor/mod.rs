//! `parbot test`: tests a learner's program for one of the two judge problems, the robot (1726) or the
//! cleaning car (14503).
//!
//! It runs the program on generated boards until one fails, works out which known mistake explains the
//! program's answers, and shrinks the failing board to a small one that the learner can trace by hand.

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
