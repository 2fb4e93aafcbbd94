//! Work in the editor that has not been saved.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Document;

/// Drafts by an identifier that stays with each while it is edited. Later ones sort last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drafts(pub BTreeMap<u64, Draft>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// The level, as a share code.
    pub code: String,
    /// The file that Save writes to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<PathBuf>,
    /// A CRC-32 of that file's text when editing began, to tell if it has changed since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file_sum: Option<u32>,
}

impl Document for Drafts {
    const NAME: &'static str = "drafts";
    const VERSION: u32 = 1;

    fn absorb(&mut self, later: Self) {
        self.0.extend(later.0);
    }
}
