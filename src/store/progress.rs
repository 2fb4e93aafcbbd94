//! The best results, under each level's key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, merge};
use crate::level::grading::tidy_name;
use crate::level::pack::Pack;
use crate::level::{Answer, Contest, Entry, HandIn, Key, Level, Setup, commands};
use crate::rules::{Cell, Facing, Pose, Run, Stars};
use crate::search::cones;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(pub BTreeMap<Key, Record>);

/// What is known of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub name: String,
    /// In a sandbox, the most cells that any start cleans, or the fewest cones. For cones past what is searched, it is
    /// only the least that par could be: see [`Self::proved_par`].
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
    /// The row and the column of each cone.
    Cones(Vec<(usize, usize)>),
}

impl Outcome {
    pub fn of_run(run: &Run) -> Self {
        Self::Run(commands::write_short(run.commands()))
    }

    pub fn of_start(Pose { cell, facing }: Pose, cleaned: u32) -> Self {
        Self::Start { row: cell.row(), col: cell.col(), facing: facing.name().to_owned(), cleaned }
    }

    pub fn of_cones(cones: &[Cell]) -> Self {
        Self::Cones(cones.iter().map(|cone| (cone.row(), cone.col())).collect())
    }

    /// Commands given, cells cleaned, or cones put down.
    pub fn score(&self) -> u32 {
        match self {
            Self::Run(commands) => commands.len() as u32,
            Self::Start { cleaned, .. } => *cleaned,
            Self::Cones(cones) => cones.len() as u32,
        }
    }

    /// Whether it could be true of a level with this `par`, whatever its board.
    fn is_possible(&self, par: u32) -> bool {
        match self {
            Self::Run(letters) => self.score() >= par && commands::read_short(letters).is_some(),
            Self::Start { cleaned, .. } => *cleaned <= par,
            Self::Cones(_) => self.score() >= par,
        }
    }

    /// `None` if it is misspelt.
    fn answer(&self) -> Option<Answer> {
        match self {
            Self::Run(letters) => commands::read_short(letters).map(Answer::Run),
            Self::Start { row, col, facing, .. } => {
                let facing = Facing::ALL.into_iter().find(|each| each.name() == facing)?;
                Some(Answer::Start(Pose { cell: Cell::new(*row, *col)?, facing }))
            }
            Self::Cones(cones) => {
                cones.iter().map(|&(row, col)| Cell::new(row, col)).collect::<Option<_>>().map(Answer::Cones)
            }
        }
    }

    /// Whether playing it on `setup` gives the result that it claims.
    fn replays_on(&self, setup: &Setup) -> bool {
        self.answer().and_then(|answer| answer.score(setup)) == Some(self.score())
    }

    pub fn contest(&self) -> Contest {
        match self {
            Self::Run(_) => Contest::Commands,
            Self::Start { .. } => Contest::Start,
            Self::Cones(_) => Contest::Cones,
        }
    }

    fn beats(&self, other: &Self) -> bool {
        self.contest().beats(self.score(), other.score())
    }
}

/// A level's best result of either sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub contest: Contest,
    pub score: u32,
    /// `None` where par is not proved.
    pub stars: Option<Stars>,
    pub assisted: bool,
}

impl Best {
    pub fn is_at_par(self) -> bool {
        self.stars == Some(Stars::ALL)
    }

    pub fn star_count(self) -> u8 {
        self.stars.map_or(0, Stars::count)
    }
}

impl Record {
    /// The best result, and whether it is assisted. Such a one is the best only if it beats the other.
    fn best_outcome(&self) -> Option<(&Outcome, bool)> {
        let assisted = self.assisted.as_ref().filter(|a| self.unassisted.as_ref().is_none_or(|u| a.beats(u)));
        Some((assisted.or(self.unassisted.as_ref())?, assisted.is_some()))
    }

    pub fn best(&self) -> Option<Best> {
        let (outcome, assisted) = self.best_outcome()?;
        let (contest, score) = (outcome.contest(), outcome.score());
        Some(Best { contest, score, stars: self.proved_par().map(|par| contest.stars(score, par)), assisted })
    }

    pub fn proved_par(&self) -> Option<u32> {
        let is_of_cones = self.best_outcome().is_some_and(|(outcome, _)| outcome.contest() == Contest::Cones);
        if is_of_cones { cones::proved_par(self.par) } else { Some(self.par) }
    }

    /// Whether a win now would count as assisted. Help takes nothing from one who has reached par without it.
    pub fn marks_wins_as_assisted(&self) -> bool {
        self.revealed && !self.best().is_some_and(|best| best.is_at_par() && !best.assisted)
    }

    pub fn earn(&mut self, outcome: Outcome) {
        keep_better(
            if self.marks_wins_as_assisted() { &mut self.assisted } else { &mut self.unassisted },
            Some(outcome),
        );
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
        // A record with no result may have no par either.
        if other.best_outcome().is_some() || self.best_outcome().is_none() {
            self.par = other.par;
        }
        self.name = other.name;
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

    /// Notes that help has been seen on a level whose par is not at hand. Par is stored with its first result.
    pub fn reveal(&mut self, key: &Key, name: &str) {
        let record = self.0.entry(key.clone()).or_default();
        record.name = name.to_owned();
        record.revealed = true;
    }

    /// Wipes the results on a level, and unless it `keeps_the_mark`, that help has been seen.
    pub fn forget(&mut self, key: &Key, keeps_the_mark: bool) {
        match self.0.get_mut(key) {
            Some(record) if keeps_the_mark => record.retain(|_| false),
            Some(_) | None => drop(self.0.remove(key)),
        }
    }

    /// The best that has been done on each level of a pack, in a student's name. The caller adds the profile's mark.
    pub fn hand_in(&self, pack: &Pack, student: &str) -> HandIn {
        let entry = |(level, key): &(Level, Key)| {
            let mut record = self.0.get(key).cloned().unwrap_or_default();
            record.retain(|outcome| outcome.replays_on(&level.setup));
            let (answer, is_assisted) = record
                .best_outcome()
                .map_or((None, false), |(outcome, assisted)| (outcome.answer(), assisted));
            Entry { board: key.mark(), answer, is_assisted }
        };
        let title = pack.title().unwrap_or_default();
        HandIn {
            student: tidy_name(student),
            profile: None,
            title,
            entries: pack.levels().map(entry).collect(),
        }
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
    const VERSION: u32 = 2;

    fn merge(&mut self, base: &Self, changed: &Self) {
        for (key, record) in merge::entries(&mut self.0, &base.0, &changed.0) {
            self.0.entry(key).or_default().combine(record);
        }
    }
}
