//! A setup with its words, as files and codes hold it.

use super::{Fault, Setup, Words};
use crate::rules::Command;

/// A puzzle or a sandbox, with the words that go with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Its name. Judge text has none of its own, and takes its file's.
    pub name: String,
    /// Who made it, or nothing.
    pub author: String,
    /// A line shown to the player, or nothing.
    pub note: String,
    /// The board and its pieces.
    pub setup: Setup,
}

impl Level {
    pub(crate) fn new(name: impl Into<String>, setup: Setup) -> Self {
        Self { name: name.into(), author: String::new(), note: String::new(), setup }
    }

    /// Refuses a name, an author or a note that is past its limit.
    pub(crate) fn check_words(&self) -> Result<(), Fault> {
        Words::check([&self.name, &self.author, &self.note]).map_err(Fault::TooLong)
    }
}

/// One level of a text, and the run that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelAndRun {
    pub level: Level,
    /// The run that a share code holds.
    pub run: Option<Vec<Command>>,
}
