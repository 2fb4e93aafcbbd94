//! All the text that users read. The messages are in the Fluent files in `assets/text/`.
//!
//! Code builds a [`Phrase`] with `say!`, and a [`Language`] turns it into a string. The other modules here
//! convert the types of the lower layers, such as errors and commands, into phrases.

mod faults;
mod grades;
mod language;
mod levels;
pub mod machines;
mod names;
mod phrase;
mod printable;
mod report;
mod workshop;

#[cfg(not(target_family = "wasm"))]
pub use grades::as_xlsx;
pub use grades::{as_csv, hand_in_summary};
pub use language::Language;
pub use levels::{home_name, level_hint, level_name, level_note, pack_name};
pub use names::{built_in, compared_with_par, generated_name, par_or_dash, route_count, verdict};
pub use phrase::Phrase;
pub(crate) use phrase::say;
pub use printable::printable;
pub use report::{Severity, report};

#[cfg(test)]
mod tests;
