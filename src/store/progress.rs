//! The best results, under each level's key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Document;
use crate::level::{Key, commands};
use crate::rules::{Pose, Run, Stars};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(pub BTreeMap<Key, Record>);

/// What is known of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub name: String,
    /// For a sandbox's challenge, the most cells that any start cleans.
    pub par: u32,
    /// Whether help has been seen. Results earned afterwards are assisted.
    #[serde(default)]
    pub revealed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unassisted: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assisted: Option<Outcome>,
}

/// A result, in a form from which it can be replayed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Outcome {
    /// A finished run, with one character for each command.
    Run(String),
    /// A start chosen in a challenge.
    Start { row: usize, col: usize, facing: String, cleaned: u32 },
}

impl Outcome {
    pub fn of_run(run: &Run) -> Self {
        Self::Run(commands::write_short(run.commands()))
    }

    pub fn of_start(Pose { cell, facing }: Pose, cleaned: u32) -> Self {
        Self::Start { row: cell.row(), col: cell.col(), facing: facing.name().to_owned(), cleaned }
    }

    /// Commands given, or cells cleaned.
    pub fn score(&self) -> u32 {
        match self {
            Self::Run(commands) => commands.len() as u32,
            Self::Start { cleaned, .. } => *cleaned,
        }
    }

    fn beats(&self, other: &Self) -> bool {
        match self {
            Self::Run(_) => self.score() < other.score(),
            Self::Start { .. } => self.score() > other.score(),
        }
    }

    fn stars(&self, par: u32) -> Stars {
        match self {
            Self::Run(_) => Stars::for_run(self.score(), par),
            Self::Start { .. } => Stars::for_cleaning(self.score(), par),
        }
    }
}

/// A level's best result of either sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub score: u32,
    pub stars: Stars,
    pub assisted: bool,
}

impl Record {
    /// An assisted result is the best only if it beats the unassisted one.
    pub fn best(&self) -> Option<Best> {
        let assisted = self.assisted.as_ref().filter(|a| self.unassisted.as_ref().is_none_or(|u| a.beats(u)));
        let outcome = assisted.or(self.unassisted.as_ref())?;
        Some(Best { score: outcome.score(), stars: outcome.stars(self.par), assisted: assisted.is_some() })
    }

    pub fn earn(&mut self, outcome: Outcome) {
        keep_better(if self.revealed { &mut self.assisted } else { &mut self.unassisted }, Some(outcome));
    }

    pub fn merge(&mut self, later: Self) {
        (self.name, self.par) = (later.name, later.par);
        self.revealed |= later.revealed;
        keep_better(&mut self.unassisted, later.unassisted);
        keep_better(&mut self.assisted, later.assisted);
    }
}

fn keep_better(kept: &mut Option<Outcome>, new: Option<Outcome>) {
    if let Some(new) = new.filter(|new| kept.as_ref().is_none_or(|kept| new.beats(kept))) {
        *kept = Some(new);
    }
}

impl Progress {
    /// The record of a level, under its present name.
    pub fn record(&mut self, key: &Key, name: &str, par: u32) -> &mut Record {
        let record = self.0.entry(key.clone()).or_default();
        (record.name, record.par) = (name.to_owned(), par);
        record
    }

    pub fn best(&self, key: &Key) -> Option<Best> {
        self.0.get(key)?.best()
    }

    pub fn is_revealed(&self, key: &Key) -> bool {
        self.0.get(key).is_some_and(|record| record.revealed)
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u32 = 1;

    fn absorb(&mut self, later: Self) {
        later.0.into_iter().for_each(|(key, record)| self.0.entry(key).or_default().merge(record));
    }
}
