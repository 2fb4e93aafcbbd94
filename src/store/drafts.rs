//! Work in the editor that has not been saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Document, Relocation, merge};

/// The drafts by their identifiers, each of which is the time at which the draft was stored.
///
/// A stored draft is never modified. After an edit, the new version is stored under a new identifier and the
/// old one is removed. So if two windows open the same draft and edit it, both versions are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drafts(pub BTreeMap<u64, Draft>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// The level, as a share code.
    pub code: String,
    /// The file that Save writes to. RON cannot hold a path that is not UTF-8, so such a draft has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<PathBuf>,
    /// A CRC-32 of that file's text when the level was read from it, to detect that the file has since
    /// changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file_sum: Option<u32>,
    /// For a level that has no file yet, the folder of the pack that it will be saved in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<PathBuf>,
    /// The RON that the level was read from, if it has comments, so that Save can keep them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// The checksum of a file's text, as stored in [`Draft::file_sum`].
pub fn text_sum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

impl Drafts {
    /// True if a draft holds changes that have not been saved to `file`.
    pub fn has_changes_for(&self, file: &Path) -> bool {
        self.0.values().any(|draft| draft.file.as_deref() == Some(file))
    }

    /// An identifier that sorts after all the existing ones. It is `now`, unless an existing draft has that
    /// time or a later one, as it may after the clock is changed.
    pub fn next_id(&self, now: u64) -> u64 {
        let after_last = self.0.last_key_value().map_or(0, |(last, _)| last.saturating_add(1));
        now.max(after_last)
    }

    /// Adds a draft as `id`, or under the first free identifier after that.
    pub fn add(&mut self, mut id: u64, draft: Draft) {
        while self.0.contains_key(&id) {
            id = id.wrapping_add(1);
        }
        self.0.insert(id, draft);
    }

    pub fn relocate(&mut self, new_path: Relocation) {
        for draft in self.0.values_mut() {
            draft.file = draft.file.as_deref().and_then(new_path);
            draft.folder = draft.folder.as_deref().and_then(new_path);
        }
    }

    /// Adds the drafts from another computer, except those whose level is already a draft here.
    pub fn import(&mut self, others: &Self) {
        for (&id, draft) in &others.0 {
            if self.0.values().all(|own| own.code != draft.code) {
                self.add(id, draft.clone());
            }
        }
    }
}

impl Document for Drafts {
    const NAME: &'static str = "drafts";
    const VERSION: u32 = 2;

    fn merge(&mut self, base: &Self, changed: &Self) {
        for (id, draft) in merge::entries(&mut self.0, &base.0, &changed.0) {
            if self.0.values().all(|own| *own != draft) {
                self.add(id, draft);
            }
        }
    }
}
