//! Where an edited level came from, and the file that it is saved to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::platform;
use crate::game::shell::OpenLevel;
use crate::level::pack::Slot;
use crate::level::{Level, ron};
use crate::store::drafts::text_sum;

/// A level as it was before any editing.
#[derive(Clone, Debug)]
pub struct Origin {
    pub level: Level,
    /// The RON that it was read from.
    pub text: Option<Arc<str>>,
    pub file: Option<PathBuf>,
}

impl Origin {
    pub fn of(open: &OpenLevel) -> Self {
        let file = open.slot().and_then(Slot::own_file).map(Path::to_owned);
        Self { level: open.level.clone(), text: open.text.clone(), file }
    }

    /// The file that Save writes to. One that held judge text or codes is never overwritten with RON.
    pub fn own_file(&self) -> Option<LevelFile> {
        Some(LevelFile { path: self.file.clone()?, sum: Some(text_sum(self.text.as_ref()?)) })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub path: PathBuf,
    /// A CRC-32 of the text that the level was read from, or last saved as. `None` for a file still to be made.
    pub sum: Option<u32>,
}

impl LevelFile {
    /// What the file holds now, if that can be read.
    pub fn text(&self) -> Option<String> {
        platform::FILES.read(&self.path).ok().map(|source| source.text)
    }

    /// Whether saving would replace something that the editor has not seen.
    pub fn has_changed(&self) -> bool {
        match self.text() {
            Some(text) => !text.trim().is_empty() && Some(text_sum(&text)) != self.sum,
            None => platform::FILES.exists(&self.path),
        }
    }
}

/// `level` as RON, with the comments of its `file` as that is now, or else of the text that it came from.
pub fn text_of(level: &Level, file: Option<&LevelFile>, origin: Option<&str>) -> String {
    let current = file.and_then(LevelFile::text).filter(|text| ron::is_ron(text));
    match current.as_deref().or(origin) {
        Some(old) => ron::rewrite(old, level),
        None => ron::write(level),
    }
}
