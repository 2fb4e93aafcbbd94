//! The file that a level is saved to.

use std::io;
use std::path::{Path, PathBuf};

use crate::game::platform;
use crate::level::{Level, ron};

#[derive(Clone, Debug)]
pub struct LevelFile {
    pub path: PathBuf,
    /// A CRC-32 of its text when it was last read or written here. `None` if it had none.
    pub sum: Option<u32>,
}

fn text(path: &Path) -> Option<String> {
    platform::read(path).ok().map(|source| source.text)
}

fn sum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

impl LevelFile {
    /// The file at `path`, unless it holds something that saving RON over it would destroy.
    pub fn at(path: PathBuf) -> Option<Self> {
        let text = text(&path);
        let is_fit = text.as_ref().is_none_or(|text| text.trim().is_empty() || ron::is_ron(text));
        is_fit.then(|| Self { path, sum: text.as_deref().map(sum) })
    }

    pub fn has_changed(&self) -> bool {
        platform::exists(&self.path) && text(&self.path).as_deref().map(sum) != self.sum
    }

    /// `level` as RON, with the comments of the file that it came `from`.
    pub fn text_of(level: &Level, from: Option<&Self>) -> String {
        let old = from.and_then(|from| text(&from.path)).filter(|old| ron::is_ron(old));
        old.map_or_else(|| ron::write(level), |old| ron::rewrite(&old, level))
    }

    pub fn save(path: PathBuf, text: &str) -> io::Result<Self> {
        platform::write(&path, text.as_bytes())?;
        Ok(Self { path, sum: Some(sum(text)) })
    }
}
