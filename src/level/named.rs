//! A setup with its words, as files and codes hold it.

use super::{Answer, Contest, Fault, Key, Setup, TextField};
use crate::rules::{Cell, Command};
use crate::search::cones;

/// What a sandbox opens in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    Start,
    Cones,
}

impl Challenge {
    pub const ALL: [Self; 2] = [Self::Start, Self::Cones];
    pub const NAMES: &[&str] = &["Start", "Cones"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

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
    /// Only a sandbox has one.
    pub(crate) challenge: Option<Challenge>,
}

impl Level {
    pub(crate) fn new(name: impl Into<String>, setup: Setup) -> Self {
        Self { name: name.into(), author: String::new(), note: String::new(), setup, challenge: None }
    }

    /// Whether the first version of RON levels holds it whole.
    pub(crate) fn is_plain(&self) -> bool {
        self.setup.is_plain() && self.challenge.is_none()
    }

    /// With too much road for Cones, it is a sandbox like any other.
    pub(crate) fn contest(&self) -> Contest {
        match &self.setup {
            Setup::Puzzle(_) => Contest::Commands,
            Setup::Sandbox(sandbox)
                if self.challenge == Some(Challenge::Cones) && cones::fits(sandbox.board()) =>
            {
                Contest::Cones
            }
            Setup::Sandbox(_) => Contest::Start,
        }
    }

    /// The key under which its results are stored.
    pub(crate) fn key(&self) -> Key {
        let key = self.setup.key();
        if self.contest() == Contest::Cones { key.for_cones() } else { key }
    }

    /// Refuses a name, an author or a note that is past its limit.
    pub(crate) fn check_words(&self) -> Result<(), Fault> {
        TextField::check([&self.name, &self.author, &self.note]).map_err(Fault::TooLong)
    }
}

/// One level of a text, and the run that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelAndRun {
    pub level: Level,
    /// The run that a share code holds.
    pub run: Option<Vec<Command>>,
    /// The cones that it holds in place of one.
    pub cones: Vec<Cell>,
}

impl LevelAndRun {
    pub fn bare(level: Level) -> Self {
        Self { level, run: None, cones: Vec::new() }
    }

    pub fn with(level: Level, attempt: Option<Answer>) -> Self {
        match attempt {
            Some(Answer::Run(commands)) => Self { run: Some(commands), ..Self::bare(level) },
            Some(Answer::Cones(cones)) => Self { cones, ..Self::bare(level) },
            Some(Answer::Start(_)) | None => Self::bare(level),
        }
    }

    /// What came with the level, whether or not it wins.
    pub fn attempt(&self) -> Option<Answer> {
        match &self.run {
            Some(run) if !run.is_empty() => Some(Answer::Run(run.clone())),
            Some(_) | None => (!self.cones.is_empty()).then(|| Answer::Cones(self.cones.clone())),
        }
    }
}
