//! Reads and writes levels and packs as RON, the format of level files.
//!
//! `parse` runs the `ron` crate to find the span of each value in the text, and `read` turns those spans into
//! a level. Keeping spans lets an error point at the faulty value, and lets `write` change one value of a
//! file without disturbing its layout or its comments.

mod edits;
mod explain;
mod lex;
mod pack;
mod parse;
mod read;
mod value;
mod write;

pub use lex::{MAX_DEPTH, first_token, has_comments, is_pack, is_ron, names_its_kind};
pub use pack::{PackText, read_pack, unindented, write_cover, write_pack};
pub use read::{read, span_of_cell};
pub use write::{rewrite, write};

use crate::rules::Tile;

/// The newest version of the format that this release reads. Version 2 added machines and the fields
/// `commands` and `challenge`, and version 3 added `hint` and `twin`.
///
/// A tile that needs a later version raises this by itself.
pub const VERSION: u64 = {
    let (mut newest, mut index) = (3, 0);
    while index < Tile::ALL.len() {
        let needed = Tile::ALL[index].row().ron_version;
        if needed > newest {
            newest = needed;
        }
        index += 1;
    }
    newest
};
