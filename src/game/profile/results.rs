//! Reading and earning results.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::stored::{Change, Stored};
use crate::game::shell::OpenLevel;
use crate::game::shell::OpenLevels;
use crate::level::Answer;
use crate::level::pack::Pack;
use crate::level::{Key, Level};
use crate::store::progress::{Best, Progress, Record};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<Verified>();
}

/// What a screen's results are measured against: the fewest commands or cones, or the most cells cleaned.
#[derive(Component, Clone, Copy)]
pub struct Par(pub u32);

/// Records as they stood up to a replay, so that a frame need not replay them again.
#[derive(Resource, Default)]
struct Verified(Mutex<HashMap<Key, Verdict>>);

struct Verdict {
    stored: Record,
    verified: Record,
}

/// The stored results, without those that do not replay on their boards.
#[derive(SystemParam)]
pub struct Results<'w, 's> {
    progress: Res<'w, Stored<Progress>>,
    verified: Res<'w, Verified>,
    pub levels: OpenLevels<'w, 's>,
}

impl Results<'_, '_> {
    pub fn record(&self, level: &Level, key: &Key) -> Option<Record> {
        let stored = self.progress.0.get(key)?;
        let mut verdicts = self.verified.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(verdict) = verdicts.get(key)
            && verdict.stored == *stored
        {
            return Some(verdict.verified.clone());
        }
        let mut verified = stored.clone();
        verified.verify(&level.setup);
        verdicts.insert(key.clone(), Verdict { stored: stored.clone(), verified: verified.clone() });
        Some(verified)
    }

    /// The record of the level that is being played.
    pub fn current(&self) -> Option<Record> {
        let open = self.levels.played()?;
        self.record(&open.level, &open.key)
    }

    /// Whether a result earned now would be assisted.
    pub fn is_assisted(&self) -> bool {
        self.has_seen_help() && self.current().is_some_and(|record| record.marks_wins_as_assisted())
    }

    /// Whether help has been seen on the level that is being played.
    pub fn has_seen_help(&self) -> bool {
        self.levels
            .played()
            .and_then(|open| self.progress.0.get(&open.key))
            .is_some_and(|record| record.revealed)
    }

    /// The words under the score of the level that is being played.
    pub fn remark(&self) -> Option<Phrase> {
        if self.is_assisted() {
            return Some(say!("assisted"));
        }
        Some(say!("best-count", count = self.current()?.best()?.score))
    }

    pub fn best(&self, level: &Level, key: &Key) -> Option<Best> {
        self.record(level, key)?.best()
    }

    /// The stars earned in a pack, and those that it has to give.
    pub fn stars_in(&self, pack: &Pack) -> (usize, usize) {
        let bests = pack.levels().filter_map(|(level, key)| self.best(level, key));
        let earned = bests.map(|best| usize::from(best.star_count())).sum();
        (earned, 3 * pack.levels().count())
    }

    /// Whether any result may have changed since the system last ran.
    pub fn are_changed(&self) -> bool {
        self.progress.is_changed()
    }

    pub fn is_empty(&self) -> bool {
        self.progress.0.is_empty()
    }

    pub fn has(&self, key: &Key) -> bool {
        self.progress.0.contains_key(key)
    }
}

pub trait Earn {
    /// Stores a winning answer to the level that is being played, if one is.
    fn earn(&mut self, levels: &OpenLevels, par: u32, answer: &Answer);
}

impl Earn for Commands<'_, '_> {
    fn earn(&mut self, levels: &OpenLevels, par: u32, answer: &Answer) {
        let Some(OpenLevel { level, key, .. }) = levels.played().cloned() else { return };
        let Some(stored) = answer.stored(&level.setup) else { return };
        self.change(move |progress: &mut Progress| {
            let record = progress.record(&key, &level.name, par);
            // False results are dropped first, since a false best would keep this true one out.
            record.verify(&level.setup);
            record.earn(stored.clone());
        });
    }
}
