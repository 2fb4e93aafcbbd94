//! Reading the player's results, and storing new wins.
//!
//! The progress file can be edited by hand, so a stored result is not trusted. It counts only if replaying
//! its answer on the level gives the stored score.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pars::Pars;
use super::stored::{ChangeStored, Stored};
use crate::game::shell::{OpenLevel, OpenLevels};
use crate::level::pack::Pack;
use crate::level::{Answer, Key, Level};
use crate::store::progress::{Best, PAR_NOT_FOUND, Progress, Record};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<VerifiedRecords>();
}

/// The best possible score on a screen's level: the fewest commands or cones, or the most cells cleaned.
#[derive(Component, Clone, Copy)]
pub struct Par(pub u32);

/// A screen has this while the search for its puzzle's par is under way. It then gets [`Par`], unless there is no route.
#[derive(Component, Clone)]
pub struct ParPending(pub Key);

/// Selects the screens whose level is not known to be impossible. Help is offered on those, and counts as help.
pub type MayBeWon = Or<(With<Par>, With<ParPending>)>;

/// A cache of the records that have been verified, so that their answers are not replayed in every frame. The
/// mutex lets [`Results`] fill the cache while only reading the resource.
#[derive(Resource, Default)]
struct VerifiedRecords(Mutex<HashMap<Key, VerifiedRecord>>);

struct VerifiedRecord {
    /// The record as it was stored. If the stored record differs from this, the cache entry is out of date.
    stored: Record,
    /// The same record without the results that failed to replay.
    verified: Record,
}

/// Reads the player's results, leaving out any that fail to replay on their level.
#[derive(SystemParam)]
pub struct Results<'w, 's> {
    progress: Res<'w, Stored<Progress>>,
    verified: Res<'w, VerifiedRecords>,
    pub pars: Pars<'w>,
    pub levels: OpenLevels<'w, 's>,
}

impl Results<'_, '_> {
    /// The verified record of `level`, whose key is `key`. A puzzle's has no par, and so no stars, until the search for
    /// that has ended.
    pub fn record(&self, level: &Level, key: &Key) -> Option<Record> {
        let mut record = self.replayed(level, key)?;
        if let Some(puzzle) = level.setup.puzzle()
            && record.best_answer().is_some()
        {
            record.par = self.pars.of(key, puzzle).par().unwrap_or(PAR_NOT_FOUND);
        }
        Some(record)
    }

    fn replayed(&self, level: &Level, key: &Key) -> Option<Record> {
        let stored = self.progress.0.get(key)?;
        let mut cache = self.verified.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cached) = cache.get(key)
            && cached.stored == *stored
        {
            return Some(cached.verified.clone());
        }
        let mut verified = stored.clone();
        verified.verify(&level.setup, |_| None);
        cache.insert(key.clone(), VerifiedRecord { stored: stored.clone(), verified: verified.clone() });
        Some(verified)
    }

    /// The record of the level that is being played.
    pub fn current(&self) -> Option<Record> {
        let open = self.levels.played()?;
        self.record(&open.level, &open.key)
    }

    /// True if a win on the level that is being played would be marked as assisted.
    pub fn is_assisted(&self) -> bool {
        self.has_seen_help() && self.current().is_some_and(|record| record.marks_wins_as_assisted())
    }

    /// True if the player has seen help on the level that is being played.
    pub fn has_seen_help(&self) -> bool {
        self.levels
            .played()
            .and_then(|open| self.progress.0.get(&open.key))
            .is_some_and(|record| record.revealed)
    }

    /// The line under the score of the level that is being played: "assisted", or else the best score so far.
    pub fn remark(&self) -> Option<Phrase> {
        if self.is_assisted() {
            return Some(say!("assisted"));
        }
        Some(say!("best-count", count = self.current()?.best()?.score))
    }

    pub fn best(&self, level: &Level, key: &Key) -> Option<Best> {
        self.record(level, key)?.best()
    }

    /// The number of stars earned in `pack`, and the most that can be earned there.
    pub fn stars_in(&self, pack: &Pack) -> (usize, usize) {
        let bests = pack.levels().filter_map(|(level, key)| self.best(level, key));
        let earned = bests.map(|best| usize::from(best.star_count())).sum();
        (earned, 3 * pack.levels().count())
    }

    /// True if any result may have changed since the calling system last ran.
    pub fn are_changed(&self) -> bool {
        self.progress.is_changed() || self.pars.are_changed()
    }

    pub fn is_empty(&self) -> bool {
        self.progress.0.is_empty()
    }

    /// True if there is a stored record for the level, even one with no valid result.
    pub fn has(&self, key: &Key) -> bool {
        self.progress.0.contains_key(key)
    }
}

pub trait Earn {
    /// Stores `answer` as a win on the current level. Does nothing unless that level is open to be played.
    /// `par` may be [`PAR_NOT_FOUND`].
    fn earn(&mut self, levels: &OpenLevels, par: u32, answer: &Answer);
}

impl Earn for Commands<'_, '_> {
    fn earn(&mut self, levels: &OpenLevels, par: u32, answer: &Answer) {
        let Some(OpenLevel { level, key, .. }) = levels.played().cloned() else { return };
        let Some(stored) = answer.stored(&level.setup) else { return };
        self.change(move |progress: &mut Progress| {
            let record = progress.record(&key, &level.name, par);
            // Results that fail to replay are dropped first. A false best score would otherwise stop this
            // real one from being kept.
            record.verify(&level.setup, |_| Some(par));
            record.earn(stored.clone());
        });
    }
}
