//! Levels, the forms that they are written in, and where they come from.

pub mod alias;
mod answer;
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
pub mod grading;
mod hand_in;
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

pub use answer::{Answer, Contest};
pub use cover::{Cover, MAX_LEVELS, Terms};
pub use fault::{CodeFault, Fault, Place, Places, ReadError, Spanned};
pub use hand_in::{Entry, HandIn, ProfileMark};
pub use named::{Challenge, Level, LevelAndRun};
pub use read::{Format, Reading, read, read_levels};
pub use scan::MAX_CASES;
pub use setup::{Key, Kind, Mark, Setup};
pub use warnings::warnings;
pub use words::{MAX_NAME, MAX_NOTE, Words, slug};

#[cfg(test)]
mod tests;
