//! Levels as RON.

mod explain;
mod lex;
mod parse;
mod read;
mod value;
mod write;

pub use lex::{MAX_DEPTH, is_ron};
pub use read::read;
pub use write::{rewrite, write};

/// The newest version of the format that this release reads.
pub const VERSION: u64 = 1;
