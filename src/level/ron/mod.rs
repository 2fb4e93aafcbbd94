//! Levels as RON.

mod edits;
mod explain;
mod lex;
mod parse;
mod read;
mod value;
mod write;

pub use lex::{MAX_DEPTH, is_ron};
pub use read::{read, span_of_cell};
pub use write::{rewrite, write};

/// The newest version of the format that this release reads. It adds machines and `commands`.
pub const VERSION: u64 = 2;
