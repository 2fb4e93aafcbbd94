//! Where an edited level came from, and the file that it is saved to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::platform;
use crate::game::shell::OpenLevel;
use crate::level::pack::Slot;
use crate::level::{Level, ron};
use crate::store::drafts::text_sum;

/// A level as it was before any editing, and where it came from.
#[derive(Clone, Debug)]
pub struct Origin {
    pub level: Level,
    /// The RON text that the level was read from. `None` if it came in another format.
    pub text: Option<Arc<str>>,
    /// The level's file, unless that file holds other levels too.
    pub file: Option<PathBuf>,
}

impl Origin {
    pub fn of(open: &OpenLevel) -> Self {
        let file = open.slot().and_then(Slot::own_file).map(Path::to_owned);
        Self { level: open.level.clone(), text: open.text.clone(), file }
    }

    /// The file that Save writes to. `None` unless the level was read from RON, so that a file of judge text
    /// or codes is never overwritten with RON.
    pub fn own_file(&self) -> Option<LevelFile> {
        Some(LevelFile { path: self.file.clone()?, sum: Some(text_sum(self.text.as_ref()?)) })
    }
}

/// The file that a level is saved to, with a checksum that shows whether something else has changed it.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub path: PathBuf,
    /// A CRC-32 of the text that the level was read from, or last saved as. `None` if the file has not been
    /// created yet.
    pub sum: Option<u32>,
}

impl LevelFile {
    /// The file's current text, or `None` if it cannot be read.
    pub fn text(&self) -> Option<String> {
        platform::FILES.read(&self.path).ok().map(|source| source.text)
    }

    /// True if the file holds something other than the text that the editor last read or wrote, which saving
    /// would overwrite. An empty file does not count.
    pub fn has_changed(&self) -> bool {
        match self.text() {
            Some(text) => !text.trim().is_empty() && Some(text_sum(&text)) != self.sum,
            None => platform::FILES.exists(&self.path),
        }
    }
}

/// Writes `level` as RON, keeping the author's comments. They are taken from the current text of `file`, or
/// failing that from `origin`, the text that the level was read from.
pub fn text_of(level: &Level, file: Option<&LevelFile>, origin: Option<&str>) -> String {
    let current = file.and_then(LevelFile::text).filter(|text| ron::is_ron(text));
    match current.as_deref().or(origin) {
        Some(old) => ron::rewrite(old, level),
        None => ron::write(level),
    }
}
