//! Work in the editor that has not been saved.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Document, merge};

/// Drafts by the time at which each was stored.
///
/// A draft is never changed. Its next version takes a new identifier and removes the old one, so two
/// windows that take up the same draft end with one each.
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
    /// A CRC-32 of that file's text as the level was read from it, to tell if it has changed since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file_sum: Option<u32>,
}

impl Drafts {
    /// An identifier that sorts after all the others: `now`, unless a clock has run ahead.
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

    /// Adds drafts from another machine. Their paths mean nothing here, so they belong to no file.
    pub fn import(&mut self, others: &Self) {
        for (&id, Draft { code, .. }) in &others.0 {
            if self.0.values().all(|own| own.code != *code) {
                self.add(id, Draft { code: code.clone(), file: None, file_sum: None });
            }
        }
    }
}

impl Document for Drafts {
    const NAME: &'static str = "drafts";
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, changed: &Self) {
        for (id, draft) in merge::entries(&mut self.0, &base.0, &changed.0) {
            if self.0.values().all(|own| *own != draft) {
                self.add(id, draft);
            }
        }
    }
}
