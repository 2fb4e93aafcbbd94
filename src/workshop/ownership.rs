//! Decides which files Parbot may change or remove: only valid files in its own RON format.
//!
//! Any other file belongs to the user, even if levels can be read from it, such as a program with a test case
//! in a comment.

use crate::level::source::Source;
use crate::level::{Cover, Level, ron};

/// A valid file in Parbot's own RON format.
pub enum ParbotsFile {
    Level(Level),
    /// A folder's `pack.ron`, which has the pack's title, rules and order but none of its levels.
    Cover(Cover),
    /// A whole pack in one file.
    Pack(Cover),
}

impl ParbotsFile {
    /// `None` if the bytes are not Parbot's RON, or have an error in them.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let text = text_of(bytes)?;
        if !ron::is_ron(&text) {
            return None;
        }
        if !ron::is_pack(&text) {
            return ron::read(&text).ok().map(Self::Level);
        }
        let pack = ron::read_pack(&text).ok()?;
        Some(if pack.levels.is_some() { Self::Pack(pack.cover) } else { Self::Cover(pack.cover) })
    }
}

/// The level in a file, if the file is Parbot's RON for a single level.
pub fn level_in(bytes: &[u8]) -> Option<Level> {
    match ParbotsFile::read(bytes)? {
        ParbotsFile::Level(level) => Some(level),
        ParbotsFile::Cover(_) | ParbotsFile::Pack(_) => None,
    }
}

/// True if a file is a folder's `pack.ron`.
pub fn is_a_cover(bytes: &[u8]) -> bool {
    matches!(ParbotsFile::read(bytes), Some(ParbotsFile::Cover(_)))
}

/// True if a level may be saved over a file with these bytes: the file is a RON level, or is blank.
pub fn may_be_saved_over(bytes: &[u8]) -> bool {
    level_in(bytes).is_some() || bytes.trim_ascii().is_empty()
}

/// A file's bytes as text, or `None` if they cannot be decoded.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    Some(Source::decode(String::new(), bytes.to_vec()).ok()?.text)
}
