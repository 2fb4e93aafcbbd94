//! Levels and packs: what they are, the formats that they are written in, and where they come from.
//!
//! - What a level is: `setup.rs` has the board with its start and goal, `named.rs` adds the name and the
//!   note, and `games/` has the games that can be played on it. `edit.rs` changes a level, and `warnings.rs`
//!   finds likely mistakes in one.
//! - Formats: `ron/`, `judge/` and `code/`. `read.rs` works out which one a text is in. `commands.rs` and
//!   `cone_list.rs` read typed answers. `fault.rs` lists all that can be wrong with any of them. `bytes.rs`,
//!   `parsing.rs`, `skipped.rs` and `text_field.rs` are helpers for the formats.
//! - Files: `files.rs` reads them, `source.rs` decodes their text, and `containers/` opens mail and zip
//!   files.
//! - Packs: `pack.rs`, with `cover.rs` for a pack's title and `folder.rs` for listing a folder as one.
//! - Levels that come with the game: `campaign.rs` and `daily.rs`. `alias.rs` has short names for them.
//! - Classes: `hand_in.rs` is what a student sends, and `grading/` grades it.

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
pub mod site;
mod skipped;
pub mod source;
mod text_field;
mod warnings;

pub use cover::{Cover, MAX_LEVELS, Terms};
pub use fault::{CodeFault, Fault, PositionFinder, ReadError, Spanned, TextPosition};
pub use games::{Answer, Game, StoredAnswer};
pub use hand_in::{HandIn, HandInEntry, ProfileMark};
pub use named::{Level, LevelAndRun};
pub use parsing::MAX_CASES;
pub use read::{Format, Reading, read, read_levels};
pub use setup::{BoardId, Key, Kind, Setup};
pub use text_field::{MAX_HINT, MAX_NAME, MAX_NOTE, TextField, slug};
pub use warnings::warnings;

#[cfg(test)]
mod tests;
