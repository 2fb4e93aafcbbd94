//! Levels, the forms that they are written in, and where they come from.

pub mod alias;
pub mod campaign;
pub mod code;
mod code_list;
pub mod commands;
pub mod daily;
pub mod edit;
mod fault;
pub mod judge;
mod named;
pub mod pack;
mod read;
pub mod ron;
mod scan;
mod setup;
mod skipped;
pub mod source;
mod warnings;
mod words;

pub use fault::{CodeFault, Fault, Place, ReadError, Spanned};
pub use named::{Level, LevelAndRun};
pub use read::{Format, Reading, read, read_levels};
pub use scan::MAX_CASES;
pub use setup::{Key, Kind, Setup};
pub use warnings::warnings;
pub use words::{MAX_NAME, MAX_NOTE, Words};

#[cfg(test)]
mod tests;
