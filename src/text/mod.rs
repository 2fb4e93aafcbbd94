//! All wording, from the Fluent files in `assets/text/`.

mod faults;
mod grades;
mod language;
mod machines;
mod names;
mod phrase;
mod printable;
mod report;
mod workshop;

#[cfg(not(target_family = "wasm"))]
pub use grades::as_xlsx;
pub use grades::{as_csv, closing_count};
pub use language::Language;
pub use machines::{explain, tell};
pub use names::{built_in, generated_name, par_or_dash, routes, verdict};
pub use phrase::Phrase;
pub(crate) use phrase::say;
pub use printable::printable;
pub use report::{Severity, report};

#[cfg(test)]
mod tests;
