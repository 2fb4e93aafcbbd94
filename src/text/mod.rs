//! All wording, from the Fluent files in `assets/text/`.

mod faults;
mod grades;
mod language;
mod machines;
mod names;
mod phrase;
mod printable;
mod report;

pub use grades::spreadsheet;
pub use language::Language;
pub use machines::{explain, tell};
pub use names::{built_in, generated_name, routes, verdict};
pub use phrase::Phrase;
pub(crate) use phrase::say;
pub use printable::printable;
pub use report::{Severity, report};

#[cfg(test)]
mod tests;
