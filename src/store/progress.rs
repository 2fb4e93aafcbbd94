//! The player's best results, stored under each level's key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, merge};
use crate::level::grading::tidy_name;
use crate::level::pack::Pack;
use crate::level::{Game, HandIn, HandInEntry, Key, Level, Setup, StoredAnswer};
use crate::rules::{Puzzle, Stars};

/// The par that is stored with a run until the search has found the true one. No run is better than this, so none is
/// dropped as impossible.
pub const PAR_NOT_FOUND: u32 = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(pub BTreeMap<Key, Record>);

/// The player's results on one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub name: String,
    /// The best possible score: the fewest commands, the most cells that any start cleans, or the fewest
    /// cones. If a level needs more cones than the search tries, this is only a lower bound: see
    /// [`Self::proved_par`]. A run that was stored before its par was found has [`PAR_NOT_FOUND`].
    pub par: u32,
    /// True once the player has seen help on this level. Later wins then count as assisted.
    #[serde(default)]
    pub revealed: bool,
    /// The best answer that was found without help.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unassisted: Option<StoredAnswer>,
    /// The best answer that was found after seeing help.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assisted: Option<StoredAnswer>,
}

/// The best result on a level, whether assisted or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub game: &'static dyn Game,
    pub score: u32,
    /// `None` if par is not proved.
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
    /// The best answer, and whether it is assisted. In a tie, the unassisted answer is chosen.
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

    /// True if there is a result, and it was stored before its par was found.
    pub fn lacks_its_par(&self) -> bool {
        self.par == PAR_NOT_FOUND
            && self
                .best_answer()
                .is_some_and(|(answer, _)| !answer.game().may_score_at_par_zero(answer.score()))
    }

    /// The stored par, unless it is only a lower bound or has not been found.
    pub fn proved_par(&self) -> Option<u32> {
        match self.best_answer() {
            Some(_) if self.lacks_its_par() => None,
            Some((answer, _)) => answer.game().info().proved_par(self.par),
            None => Some(self.par),
        }
    }

    /// True if the next win would count as assisted. That is so once help has been seen, unless the player
    /// had already reached par without it.
    pub fn marks_wins_as_assisted(&self) -> bool {
        self.revealed && !self.best().is_some_and(|best| best.is_at_par() && !best.assisted)
    }

    /// Records a win, if it beats the earlier best of its sort, assisted or unassisted.
    pub fn earn(&mut self, stored: StoredAnswer) {
        keep_better(
            if self.marks_wins_as_assisted() { &mut self.assisted } else { &mut self.unassisted },
            Some(stored),
        );
    }

    /// Replays the results on `setup`, and drops any that does not give the score that it claims. A puzzle's stored par
    /// is also replaced with what `par` gives, which is `None` if the true one is not known yet.
    pub fn verify(&mut self, setup: &Setup, par: impl FnOnce(&Puzzle) -> Option<u32>) {
        self.retain(|stored| replays_on(stored, setup));
        if let Some(puzzle) = setup.puzzle() {
            self.par = par(puzzle).unwrap_or(PAR_NOT_FOUND);
        }
    }

    /// Drops the results that are malformed or better than par. This is as much of [`Self::verify`] as can be
    /// done without the level's board.
    pub fn drop_impossible(&mut self) {
        let par = self.par;
        self.retain(|stored| is_possible(stored, par));
    }

    fn retain(&mut self, counts: impl Fn(&StoredAnswer) -> bool) {
        self.unassisted.take_if(|stored| !counts(stored));
        self.assisted.take_if(|stored| !counts(stored));
    }

    /// Merges in another record of the same level, keeping the better of each result. Impossible results are
    /// dropped first, so that a false one cannot replace a true one.
    fn combine(&mut self, mut other: Self) {
        self.drop_impossible();
        other.drop_impossible();
        // A record with no result may have no par stored, so its par must not replace that of a record with
        // one.
        if other.best_answer().is_some() && !other.lacks_its_par() || self.best_answer().is_none() {
            self.par = other.par;
        }
        self.name = other.name;
        self.revealed |= other.revealed;
        keep_better(&mut self.unassisted, other.unassisted);
        keep_better(&mut self.assisted, other.assisted);
    }
}

/// True if a result is well formed, and is no better than `par`.
fn is_possible(stored: &StoredAnswer, par: u32) -> bool {
    stored.answer().is_some() && !stored.game().info().scoring.beats(stored.score(), par)
}

/// True if replaying a result on `setup` gives the score that it claims.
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
    /// The record of a level, which is created if there is none. Its name and par are set to those given.
    pub fn record(&mut self, key: &Key, name: &str, par: u32) -> &mut Record {
        let record = self.0.entry(key.clone()).or_default();
        record.name = name.to_owned();
        record.par = par;
        record
    }

    /// Records that help has been seen on a level. This does not need the level's par, which is stored with
    /// the first result.
    pub fn reveal(&mut self, key: &Key, name: &str) {
        let record = self.0.entry(key.clone()).or_default();
        record.name = name.to_owned();
        record.revealed = true;
    }

    /// Removes the results on a level. If `keeps_revealed` is true, the record still says whether help has
    /// been seen. Otherwise the whole record is removed.
    pub fn forget(&mut self, key: &Key, keeps_revealed: bool) {
        if !keeps_revealed {
            self.0.remove(key);
        } else if let Some(record) = self.0.get_mut(key) {
            record.unassisted = None;
            record.assisted = None;
        }
    }

    /// Makes a hand-in, under the name `student`, of the best result on each level of `pack`. Its `profile`
    /// is left for the caller to fill in.
    pub fn hand_in(&self, pack: &Pack, student: &str) -> HandIn {
        let entry = |(level, key): &(Level, Key)| {
            let mut record = self.0.get(key).cloned().unwrap_or_default();
            record.retain(|stored| replays_on(stored, &level.setup));
            let (answer, is_assisted) =
                record.best_answer().map_or((None, false), |(stored, assisted)| (stored.answer(), assisted));
            HandInEntry { board: key.board_id(), answer, is_assisted }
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

    /// Drops false results. Those on a level whose board is in `known` are replayed, and the rest are only
    /// checked against their stored par.
    pub fn verify(&mut self, known: &BTreeMap<&Key, &Setup>, par: impl Fn(&Key, &Puzzle) -> Option<u32>) {
        for (key, record) in &mut self.0 {
            match known.get(key) {
                Some(setup) => record.verify(setup, |puzzle| par(key, puzzle)),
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
