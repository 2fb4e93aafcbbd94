//! The player's stored things, as the window holds them.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use crate::game::input::keymap::Keymap;
use crate::game::platform::{self, Places};
use crate::game::verb::Verb;
use crate::level::pack::Pack;
use crate::level::{Key, Level, campaign};
use crate::store::drafts::Drafts;
use crate::store::progress::{Best, Progress, Record};
use crate::store::resume::Resume;
use crate::store::settings::Settings;
use crate::store::{Kept, Trouble};
use crate::text::Language;

fn language(settings: &Settings) -> Language {
    Language::chosen(settings.language.clone().or_else(platform::language).as_deref())
}

pub struct Profile {
    pub progress: Kept<Progress>,
    pub resume: Kept<Resume>,
    pub drafts: Kept<Drafts>,
    pub settings: Kept<Settings>,
    pub keymap: Keymap,
    pub language: Language,
    /// The user's levels folder.
    pub levels: Option<PathBuf>,
    /// The packs in the levels folder.
    pub shelves: Vec<Arc<Pack>>,
    /// For each level that has been asked about: its record as stored, and as it stood up to a replay.
    verified: Mutex<HashMap<Key, (Record, Record)>>,
}

impl Profile {
    pub fn load(Places { data, config, levels }: Places) -> (Self, Vec<Trouble>) {
        let mut troubles = Vec::new();
        let settings: Kept<Settings> = Kept::load(&config, &mut troubles);
        let profile = Self {
            progress: Kept::load(&data, &mut troubles),
            resume: Kept::load(&data, &mut troubles),
            drafts: Kept::load(&data, &mut troubles),
            keymap: Keymap::new(&settings.keys),
            language: language(&settings),
            settings,
            levels,
            shelves: Vec::new(),
            verified: Mutex::default(),
        };
        (profile, troubles)
    }

    pub fn configure(&mut self, change: impl Fn(&mut Settings)) -> Result<(), Trouble> {
        let stored = self.settings.update(change);
        self.follow_settings();
        stored
    }

    fn follow_settings(&mut self) {
        self.keymap = Keymap::new(&self.settings.keys);
        self.language = language(&self.settings);
    }

    /// Takes in what other windows have stored.
    pub fn reload(&mut self) {
        self.progress.reload();
        self.resume.reload();
        self.drafts.reload();
        let before = Settings::clone(&self.settings);
        self.settings.reload();
        if before != *self.settings {
            self.follow_settings();
        }
    }

    /// Whether something is waiting for a write that has failed.
    pub fn is_behind(&self) -> bool {
        let stored = [
            self.progress.is_stored(),
            self.resume.is_stored(),
            self.drafts.is_stored(),
            self.settings.is_stored(),
        ];
        stored.contains(&false)
    }

    /// Tries again to store whatever is waiting. One failure does not stop the rest.
    pub fn retry(&mut self) -> Result<(), Trouble> {
        let tries = [self.progress.retry(), self.drafts.retry(), self.resume.retry(), self.settings.retry()];
        self.follow_settings();
        tries.into_iter().collect()
    }

    /// Whether the drafts would outlive this window.
    pub fn are_drafts_stored(&self) -> bool {
        self.levels.is_some() && self.drafts.is_stored()
    }

    /// Whether closing the window now would lose anything.
    pub fn has_unstored(&self) -> bool {
        let has_work = !self.progress.0.is_empty() || !self.drafts.0.is_empty();
        self.is_behind() || (self.levels.is_none() && has_work)
    }

    /// What is stored about a level, without the results that do not replay on its board.
    pub fn record(&self, level: &Level, key: &Key) -> Option<Record> {
        let stored = self.progress.0.get(key)?;
        let mut verified = self.verified.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((from, record)) = verified.get(key)
            && from == stored
        {
            return Some(record.clone());
        }
        let mut record = stored.clone();
        record.verify(&level.setup);
        verified.insert(key.clone(), (stored.clone(), record.clone()));
        Some(record)
    }

    pub fn best(&self, level: &Level, key: &Key) -> Option<Best> {
        self.record(level, key)?.best()
    }

    /// Changes a level's record. False results go first, since one could keep a true one out.
    pub fn change_record(
        &mut self,
        level: &Level,
        par: u32,
        change: impl Fn(&mut Record),
    ) -> Result<(), Trouble> {
        let key = level.setup.key();
        self.progress.update(|progress| {
            let record = progress.record(&key, &level.name, par);
            record.verify(&level.setup);
            change(record);
        })
    }

    /// The user's packs, then the built-in ones.
    pub fn packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.shelves.iter().chain(campaign::packs())
    }

    /// The first key of a verb, as words show it.
    pub fn key(&self, verb: Verb) -> String {
        self.keymap.chords(verb).next().map(|key| key.to_string()).unwrap_or_default()
    }

    /// The stars earned in a pack, and those that it has to give.
    pub fn stars_in(&self, pack: &Pack) -> (usize, usize) {
        let bests = pack.levels().filter_map(|(level, key)| self.best(level, key));
        let earned = bests.map(|best| usize::from(best.stars.count())).sum();
        (earned, 3 * pack.levels().count())
    }

    pub fn read_shelves(&mut self) {
        self.shelves =
            self.levels.iter().flat_map(|folder| platform::shelves(folder)).map(Arc::new).collect();
    }
}
