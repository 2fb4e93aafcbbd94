//! The best results, under each level's key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, merge};
use crate::level::grading::tidy_name;
use crate::level::pack::Pack;
use crate::level::{Entry, HandIn, Key, Level, Setup};
use crate::level::{Game, StoredAnswer, games};
use crate::rules::Stars;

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
    pub unassisted: Option<StoredAnswer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assisted: Option<StoredAnswer>,
}

/// A level's best result of either sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub game: &'static dyn Game,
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
    /// The best answer, and whether it is assisted. An assisted answer is the best only if it beats the unassisted one.
    pub fn best_answer(&self) -> Option<(&StoredAnswer, bool)> {
        match (&self.unassisted, &self.assisted) {
            (Some(unassisted), Some(assisted)) if beats(assisted, unassisted) => Some((assisted, true)),
            (Some(unassisted), _) => Some((unassisted, false)),
            (None, Some(assisted)) => Some((assisted, true)),
            (None, None) => None,
        }
    }

    pub fn best(&self) -> Option<Best> {
        let (answer, assisted) = self.best_answer()?;
        let (game, score) = (answer.game(), answer.score());
        Some(Best { game, score, stars: self.proved_par().map(|par| game.stars(score, par)), assisted })
    }

    /// The stored par, unless it is only a lower bound.
    pub fn proved_par(&self) -> Option<u32> {
        match self.best_answer() {
            Some((answer, _)) => answer.game().info().proved_par(self.par),
            None => Some(self.par),
        }
    }

    /// Whether a win now would count as assisted. Help takes nothing from one who has reached par without it.
    pub fn marks_wins_as_assisted(&self) -> bool {
        self.revealed && !self.best().is_some_and(|best| best.is_at_par() && !best.assisted)
    }

    pub fn earn(&mut self, stored: StoredAnswer) {
        keep_better(
            if self.marks_wins_as_assisted() { &mut self.assisted } else { &mut self.unassisted },
            Some(stored),
        );
    }

    /// Keeps only the results that give their score when they are played on `setup`. Where par is quick to find, the
    /// stored one is not believed either.
    pub fn verify(&mut self, setup: &Setup) {
        self.retain(|stored| replays_on(stored, setup));
        if let Some(par) = games::usual_for(setup.kind()).quick_par(setup) {
            self.par = par;
        }
    }

    /// Does what can be done of [`Self::verify`] where the board is not at hand.
    pub fn drop_impossible(&mut self) {
        let par = self.par;
        self.retain(|stored| is_possible(stored, par));
    }

    fn retain(&mut self, counts: impl Fn(&StoredAnswer) -> bool) {
        self.unassisted.take_if(|stored| !counts(stored));
        self.assisted.take_if(|stored| !counts(stored));
    }

    /// Takes the better of each result. A false one must not displace a true one.
    fn combine(&mut self, mut other: Self) {
        self.drop_impossible();
        other.drop_impossible();
        // A record with no result may have no par either.
        if other.best_answer().is_some() || self.best_answer().is_none() {
            self.par = other.par;
        }
        self.name = other.name;
        self.revealed |= other.revealed;
        keep_better(&mut self.unassisted, other.unassisted);
        keep_better(&mut self.assisted, other.assisted);
    }
}

/// Whether a result could be true of a level with this `par`, whatever its board.
fn is_possible(stored: &StoredAnswer, par: u32) -> bool {
    stored.answer().is_some() && !stored.game().info().scoring.beats(stored.score(), par)
}

/// Whether playing a result on `setup` gives the score that it claims.
fn replays_on(stored: &StoredAnswer, setup: &Setup) -> bool {
    stored.answer().and_then(|answer| answer.score(setup)) == Some(stored.score())
}

fn beats(one: &StoredAnswer, other: &StoredAnswer) -> bool {
    one.game().info().scoring.beats(one.score(), other.score())
}

fn keep_better(kept: &mut Option<StoredAnswer>, new: Option<StoredAnswer>) {
    if let Some(new) = new
        && kept.as_ref().is_none_or(|kept| beats(&new, kept))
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
            record.retain(|stored| replays_on(stored, &level.setup));
            let (answer, is_assisted) =
                record.best_answer().map_or((None, false), |(stored, assisted)| (stored.answer(), assisted));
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
