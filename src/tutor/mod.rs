//! `parbot test`: tests a learner's program for one of the two judge problems, the robot (1726) or the
//! cleaning car (14503).
//!
//! - `source` and `java` build a source file into a `program`, with one of the installed `tools`.
//! - `program_test` is the whole test. It runs the judge's `samples`, then the generated `boards` until one
//!   fails, and then makes that board small enough to trace by hand, with `shrink`.
//! - `diagnosis` names the mistake whose `model` gives all of the program's answers, and `likely` one whose
//!   model gives most of them. `symptom` says what else a failure suggests.
//! - `start_failure` recognises a program that never began to run, which is an `error` and not a verdict.
//! - `cases`, `limits`, `response`, `encoding` and `orphans` are the parts of running a program.

mod boards;
mod cases;
mod diagnosis;
mod encoding;
mod error;
mod java;
mod likely;
mod limits;
mod model;
mod orphans;
mod program;
mod program_test;
mod response;
mod samples;
mod shrink;
mod source;
mod start_failure;
mod symptom;
mod tools;

pub use cases::CaseResult;
pub use error::TestError;
pub use program::{MAX_OUTPUT, Program};
pub use program_test::{FailingCase, ProgramTest, Report, Stage};
pub use response::{Exit, FailureKind, Response};
pub use source::Source;
pub use symptom::Symptom;

#[cfg(test)]
mod tests;
