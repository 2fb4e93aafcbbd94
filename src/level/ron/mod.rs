//! Levels and packs as RON.

mod edits;
mod explain;
mod lex;
mod pack;
mod parse;
mod read;
mod value;
mod write;

pub use lex::{MAX_DEPTH, has_comments, head, is_pack, is_ron, names_its_kind};
pub use pack::{PackText, read_pack, unindented, write_cover, write_pack};
pub use read::{read, span_of_cell};
pub use write::{rewrite, write};

/// The newest version of the format that this release reads. It adds machines and `commands`.
pub const VERSION: u64 = 2;
