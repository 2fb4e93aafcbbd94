//! The player's stored things, as the window holds them.

use std::path::PathBuf;
use std::sync::Arc;

use crate::game::input::keymap::Keymap;
use crate::game::platform::{self, Places};
use crate::game::verb::Verb;
use crate::level::pack::Pack;

use crate::store::drafts::Drafts;
use crate::store::progress::Progress;
use crate::store::resume::Resume;
use crate::store::settings::Settings;
use crate::store::{Document, Store, Trouble};
use crate::text::Language;

/// A document, and the store that it is kept in.
pub struct Kept<D> {
    store: Store,
    document: D,
    /// Whether it holds a change that could not be written.
    is_ahead: bool,
}

impl<D: Document + Clone> Kept<D> {
    fn load(store: &Store, troubles: &mut Vec<Trouble>) -> Self {
        let (document, found) = store.load();
        troubles.extend(found);
        Self { store: store.clone(), document, is_ahead: false }
    }

    /// Changes the stored document. If it cannot be written, the change still holds in this window,
    /// and is stored with the next one.
    pub fn update(&mut self, change: impl Fn(&mut D)) -> Result<(), Trouble> {
        let stored = self.store.update(|stored: &mut D| {
            if self.is_ahead {
                stored.absorb(self.document.clone());
            }
            change(stored);
        });
        self.is_ahead = stored.is_err();
        stored.map(|stored| self.document = stored).inspect_err(|_| change(&mut self.document))
    }
}

impl<D> std::ops::Deref for Kept<D> {
    type Target = D;

    fn deref(&self) -> &D {
        &self.document
    }
}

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
        };
        (profile, troubles)
    }

    pub fn configure(&mut self, change: impl Fn(&mut Settings)) -> Result<(), Trouble> {
        let stored = self.settings.update(change);
        self.keymap = Keymap::new(&self.settings.keys);
        self.language = language(&self.settings);
        stored
    }

    /// The first key of a verb, as words show it.
    pub fn key(&self, verb: Verb) -> String {
        self.keymap.chords(verb).next().map(|key| key.to_string()).unwrap_or_default()
    }

    /// The stars earned in a pack, and those that it has to give.
    pub fn stars_in(&self, pack: &Pack) -> (usize, usize) {
        let keys = pack.slots.iter().filter_map(|slot| Some(&slot.content.as_ref().ok()?.1));
        let earned = keys
            .clone()
            .filter_map(|key| self.progress.best(key))
            .map(|best| usize::from(best.stars.count()));
        (earned.sum(), 3 * keys.count())
    }

    pub fn read_shelves(&mut self) {
        self.shelves =
            self.levels.iter().flat_map(|folder| platform::shelves(folder)).map(Arc::new).collect();
    }
}
