//! `parbot test`: tests a learner's program for one of the two judge problems, the robot (1726) or the
//! cleaning car (14503).
//!
//! It runs the program on generated boards until one fails, works out which known mistake explains the
//! program's answers, and shrinks the failing board to a small one that the learner can trace by hand.

mod boards;
mod cases;
mod diagnosis;
mod model;
mod orphans;
mod program;
mod program_test;
mod response;
mod shrink;

pub use program::{MAX_OUTPUT, Program};
pub use program_test::{FailingCase, ProgramTest, Report, Stage};
pub use response::{FailureKind, Response};

#[cfg(test)]
mod tests;
