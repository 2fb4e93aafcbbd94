//! Which files are Parbot's to change or remove. Every other file is the user's own, whatever levels it holds.

use crate::level::source::Source;
use crate::level::{Cover, Level, ron};

/// A file that Parbot can read as RON of its own.
pub enum ParbotsFile {
    Level(Level),
    /// A folder's `pack.ron`.
    Cover(Cover),
    /// A whole pack in one file.
    Pack(Cover),
}

impl ParbotsFile {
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

pub fn level_in(bytes: &[u8]) -> Option<Level> {
    match ParbotsFile::read(bytes)? {
        ParbotsFile::Level(level) => Some(level),
        ParbotsFile::Cover(_) | ParbotsFile::Pack(_) => None,
    }
}

/// Whether a level may be saved over a file: one that holds a RON level, or nothing but blanks.
pub fn may_be_saved_over(bytes: &[u8]) -> bool {
    level_in(bytes).is_some() || bytes.trim_ascii().is_empty()
}

pub fn text_of(bytes: &[u8]) -> Option<String> {
    Some(Source::decode(String::new(), bytes.to_vec()).ok()?.text)
}
