//! The best results, under each level's key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, merge};
use crate::level::{Key, Setup, commands};
use crate::rules::{Cell, Facing, Pose, Run, Stars, car};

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

    /// Whether it could be true of a level with this `par`, whatever its board.
    fn is_possible(&self, par: u32) -> bool {
        match self {
            Self::Run(letters) => self.score() >= par && commands::read_short(letters).is_some(),
            Self::Start { cleaned, .. } => *cleaned <= par,
        }
    }

    /// Whether playing it on `setup` gives the result that it claims.
    fn replays_on(&self, setup: &Setup) -> bool {
        match (self, setup) {
            (Self::Run(letters), Setup::Puzzle(puzzle)) => {
                let Some(commands) = commands::read_short(letters) else { return false };
                let (run, refusal) = Run::replay(puzzle, &commands);
                run.is_finished() && refusal.is_none()
            }
            (Self::Start { row, col, facing, cleaned }, Setup::Sandbox(sandbox)) => {
                let facing = Facing::ALL.into_iter().find(|each| each.name() == facing);
                let (Some(cell), Some(facing)) = (Cell::new(*row, *col), facing) else { return false };
                let board = sandbox.board();
                board.is_floor(cell) && car::cleaned(board, Pose { cell, facing }) == *cleaned
            }
            (Self::Run(_), Setup::Sandbox(_)) | (Self::Start { .. }, Setup::Puzzle(_)) => false,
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

    /// Keeps only the results that replay on the level's board, and takes a puzzle's par from that board.
    pub fn verify(&mut self, setup: &Setup) {
        self.retain(|outcome| outcome.replays_on(setup));
        if let Some(par) = setup.puzzle().and_then(crate::search::par) {
            self.par = par;
        }
    }

    /// Does what can be done of [`Self::verify`] where the board is not at hand.
    pub fn drop_impossible(&mut self) {
        let par = self.par;
        self.retain(|outcome| outcome.is_possible(par));
    }

    fn retain(&mut self, counts: impl Fn(&Outcome) -> bool) {
        self.unassisted.take_if(|outcome| !counts(outcome));
        self.assisted.take_if(|outcome| !counts(outcome));
    }

    /// Takes the better of each result. A false one must not displace a true one.
    fn combine(&mut self, mut other: Self) {
        self.drop_impossible();
        other.drop_impossible();
        self.name = other.name;
        self.par = other.par;
        self.revealed |= other.revealed;
        keep_better(&mut self.unassisted, other.unassisted);
        keep_better(&mut self.assisted, other.assisted);
    }
}

fn keep_better(kept: &mut Option<Outcome>, new: Option<Outcome>) {
    if let Some(new) = new
        && kept.as_ref().is_none_or(|kept| new.beats(kept))
    {
        *kept = Some(new);
    }
}

impl Progress {
    /// The record of a level, under its present name.
    pub fn record(&mut self, key: &Key, name: &str, par: u32) -> &mut Record {
        let record = self.0.entry(key.clone()).or_default();
        record.name = name.to_owned();
        record.par = par;
        record
    }

    #[cfg(test)]
    pub fn best(&self, key: &Key) -> Option<Best> {
        self.0.get(key)?.best()
    }

    /// Verifies the record of each level whose board is among `known`, and checks the rest as far as it can.
    pub fn verify(&mut self, known: &BTreeMap<&Key, &Setup>) {
        for (key, record) in &mut self.0 {
            match known.get(key) {
                Some(setup) => record.verify(setup),
                None => record.drop_impossible(),
            }
        }
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, changed: &Self) {
        for (key, record) in merge::entries(&mut self.0, &base.0, &changed.0) {
            self.0.entry(key).or_default().combine(record);
        }
    }
}
