//! Levels, the forms that they are written in, and where they come from.

pub mod alias;
mod bytes;
pub mod campaign;
pub mod code;
pub mod commands;
pub mod cone_list;
pub mod containers;
mod cover;
pub mod daily;
pub mod edit;
mod fault;
pub mod files;
pub mod folder;
pub mod games;
pub mod grading;
mod hand_in;
pub mod judge;
mod named;
pub mod pack;
mod parsing;
mod read;
pub mod ron;
mod setup;
mod skipped;
pub mod source;
mod text_field;
mod warnings;

pub use cover::{Cover, MAX_LEVELS, Terms};
pub use fault::{CodeFault, Fault, PositionFinder, ReadError, Spanned, TextPosition};
pub use games::{Answer, Game, StoredAnswer};
pub use hand_in::{Entry, HandIn, ProfileMark};
pub use named::{Level, LevelAndRun};
pub use parsing::MAX_CASES;
pub use read::{Format, Reading, read, read_levels};
pub use setup::{Key, Kind, Mark, Setup};
pub use text_field::{MAX_NAME, MAX_NOTE, TextField, slug};
pub use warnings::warnings;

#[cfg(test)]
mod tests;
