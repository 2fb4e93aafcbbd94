//! Packs: the levels of a folder, a file or a code, in order.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

use super::files::Files;
use super::folder::{self, Listed};
use super::source::Source;
use super::{
    Answer, CodeFault, Cover, Fault, Key, Level, LevelAndRun, MAX_NAME, ReadError, Reading, Setup, Terms,
    code, read, ron,
};

/// A place in a pack: a level, or the reason why a file holds none.
#[derive(Clone, Debug)]
pub struct Slot {
    pub file: Option<PathBuf>,
    /// Which case of the file it is, from 0.
    pub case: usize,
    /// Whether its file holds more than this level.
    pub shares_its_file: bool,
    pub content: Result<(Level, Key), ReadError>,
    /// The RON that the level was read from. A save keeps its comments, and asks if the file no longer has it.
    pub text: Option<Arc<str>>,
    pub terms: Terms,
    /// The run or the cones that came in its code.
    pub attempt: Option<Answer>,
}

impl Slot {
    pub fn new(level: Level) -> Self {
        let key = level.key();
        Self::holding(Ok((level, key)))
    }

    fn holding(content: Result<(Level, Key), ReadError>) -> Self {
        Self {
            file: None,
            case: 0,
            shares_its_file: false,
            content,
            text: None,
            terms: Terms::OPEN,
            attempt: None,
        }
    }

    pub fn level(&self) -> Option<&Level> {
        self.content.as_ref().ok().map(|(level, _)| level)
    }

    /// Whether it is a file that a teacher keeps beside the levels, and so is no level with a fault.
    fn is_paperwork(&self) -> bool {
        let Err(error) = &self.content else { return false };
        *error.fault() == Fault::Code(CodeFault::IsAHandIn) || self.has_extension(&["csv", "eml", "mbox"])
    }

    fn has_extension(&self, extensions: &[&str]) -> bool {
        let own = self.file.as_deref().and_then(Path::extension).unwrap_or_default();
        extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
    }

    /// Its file, unless that holds more.
    pub fn own_file(&self) -> Option<&Path> {
        if self.shares_its_file { None } else { self.file.as_deref() }
    }

    /// Its level as RON, with any comments that it had.
    pub fn ron(&self) -> Option<String> {
        let level = self.level()?;
        Some(self.text.as_deref().map_or_else(|| ron::write(level), str::to_owned))
    }

    /// A slot for each case that was read from `source`.
    pub fn all(source: &Source, reading: &Reading, file: Option<&Path>) -> Vec<Self> {
        let text = |case: usize| -> Option<Arc<str>> {
            let part = &source.text[reading.parts.get(case)?.clone()];
            Some(if reading.cover.is_some() { ron::unindented(part).into() } else { part.into() })
        };
        let slot = |(case, read): (usize, &LevelAndRun)| Self {
            file: file.map(Path::to_owned),
            case,
            shares_its_file: reading.is_several(),
            text: text(case),
            terms: reading.cover.as_ref().map_or(Terms::OPEN, |cover| cover.terms),
            attempt: read.attempt.clone().filter(|attempt| !attempt.is_empty()),
            ..Self::new(read.level.clone())
        };
        reading.cases().enumerate().map(slot).collect()
    }
}

/// Where a pack comes from, in a form that can be stored and opened again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub enum Home {
    /// A built-in folder, by name.
    BuiltIn(String),
    /// A file or a folder.
    Path(PathBuf),
    /// The daily puzzle of a date.
    Daily(Date),
    /// A pack that came by a link or a paste, and is kept under this name.
    Received(String),
    /// One pasted level, or one that Endless made.
    Nowhere,
}

impl Home {
    /// The date, if this is the home of a daily puzzle.
    pub fn date(&self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(*date) } else { None }
    }

    /// The same with another path, if it has one. `None` if that path has no new place.
    pub fn relocated(&self, new_path: &dyn Fn(&Path) -> Option<PathBuf>) -> Option<Self> {
        match self {
            Self::Path(path) => new_path(path).map(Self::Path),
            Self::BuiltIn(_) | Self::Daily(_) | Self::Received(_) | Self::Nowhere => Some(self.clone()),
        }
    }

    /// RON cannot hold a path that is not UTF-8.
    pub fn storable(&self) -> Self {
        match self {
            Self::Path(path) if path.to_str().is_none() => Self::Nowhere,
            Self::BuiltIn(_) | Self::Path(_) | Self::Daily(_) | Self::Received(_) | Self::Nowhere => {
                self.clone()
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Pack {
    pub home: Home,
    pub is_a_folder: bool,
    pub cover: Option<Cover>,
    pub slots: Vec<Slot>,
}

impl Pack {
    pub fn new(home: Home, slots: Vec<Slot>) -> Self {
        Self { home, is_a_folder: false, cover: None, slots }
    }

    /// What was read from `source`, which may be the text of a `file`.
    pub fn of(source: &Source, reading: &Reading, file: Option<&Path>) -> Self {
        let home = file.map_or(Home::Nowhere, |file| Home::Path(file.to_owned()));
        Self { cover: reading.cover.clone(), ..Self::new(home, Slot::all(source, reading, file)) }
    }

    /// The cases of a text, or the one slot that says why it has none.
    pub fn read(source: Result<Source, ReadError>, file: Option<&Path>) -> Self {
        source.and_then(|source| Ok(Self::of(&source, &read(&source, None)?, file))).unwrap_or_else(|error| {
            let home = file.map_or(Home::Nowhere, |file| Home::Path(file.to_owned()));
            Self::new(home, vec![Slot { file: file.map(Path::to_owned), ..Slot::holding(Err(error)) }])
        })
    }

    /// The levels of a file, or of a folder and all under it. A bad file never hides the others.
    pub fn open(files: &dyn Files, path: &Path) -> Self {
        let Some(path) = folder::meant_by(files, path) else {
            return Self::read(files.read(path), Some(path)).under(folder::terms_beside(files, path));
        };
        let listing = folder::list(files, path, usize::MAX);
        let slots = listing.entries.into_iter().flat_map(|entry| Self::listed(files, entry).slots).collect();
        Self { home: Home::Path(path.to_owned()), is_a_folder: true, cover: listing.cover, slots }
    }

    fn listed(files: &dyn Files, Listed { path, terms }: Listed) -> Self {
        let file = path.as_ref().ok().cloned();
        let mut pack = Self::read(path.and_then(|path| files.read(&path)), file.as_deref()).under(terms);
        pack.slots.retain(|slot| !slot.is_paperwork());
        pack
    }

    /// The same, with each level held to `terms` as well as to its own.
    pub fn under(mut self, terms: Terms) -> Self {
        for slot in &mut self.slots {
            slot.terms = slot.terms.and(terms);
        }
        self
    }

    /// The user's levels: the loose files as one pack, then a pack for each folder and each file of several cases.
    pub fn all_of_the_users(files: &dyn Files, path: &Path) -> Vec<Self> {
        let listing =
            if files.is_folder(path) { folder::list(files, path, 1) } else { folder::Listing::default() };
        let mut loose = Self {
            home: Home::Path(path.to_owned()),
            is_a_folder: true,
            cover: listing.cover,
            slots: Vec::new(),
        };
        let is_meant_as_a_level = |slot: &Slot| slot.level().is_some() || slot.has_extension(&["ron"]);
        let mut packs = Vec::new();
        for entry in listing.entries {
            let pack = match &entry.path {
                Ok(inner) if files.is_folder(inner) => Self::open(files, inner),
                Ok(_) | Err(_) => Self::listed(files, entry),
            };
            if !pack.is_a_folder && !pack.is_several() {
                loose.slots.extend(pack.slots);
            } else if pack.cover.is_some() || pack.slots.iter().any(is_meant_as_a_level) {
                packs.push(pack);
            }
        }
        [loose].into_iter().chain(packs).collect()
    }

    /// Whether it is more than one level that is opened alone.
    pub fn is_several(&self) -> bool {
        self.is_a_folder || self.cover.is_some() || self.slots.len() > 1
    }

    pub fn folder(&self) -> Option<&Path> {
        if self.is_a_folder
            && let Home::Path(path) = &self.home
        {
            Some(path)
        } else {
            None
        }
    }

    /// The title on its cover, or else the name of its file or folder.
    pub fn title(&self) -> Option<String> {
        if let Some(cover) = &self.cover
            && !cover.title.trim().is_empty()
        {
            return Some(cover.title.clone());
        }
        let Home::Path(path) = &self.home else { return None };
        Some(format!("{:.MAX_NAME$}", path.file_name()?.to_string_lossy()))
    }

    /// The strictest terms of any of its levels.
    pub fn terms(&self) -> Terms {
        let own = self.cover.as_ref().map_or(Terms::OPEN, |cover| cover.terms);
        self.slots.iter().fold(own, |terms, slot| terms.and(slot.terms))
    }

    /// The cover that it has when it is handed out as one file or one code.
    pub fn outer_cover(&self) -> Cover {
        Cover {
            title: self.title().unwrap_or_default(),
            terms: self.terms(),
            ..self.cover.clone().unwrap_or_default()
        }
    }

    pub fn code(&self) -> Result<String, Fault> {
        code::write_pack(&self.outer_cover(), &self.slots.iter().filter_map(Slot::level).collect::<Vec<_>>())
    }

    /// What a pack with no file is stored as: its code, or if any level came with a run, a code for each level.
    pub fn codes_to_keep(&self) -> Result<String, Fault> {
        if self.cover.is_some() || self.slots.iter().all(|slot| slot.attempt.is_none()) {
            return self.code();
        }
        let line = |slot: &Slot| Some(code::write(slot.level()?, slot.attempt.as_ref()) + "\n");
        Ok(self.slots.iter().filter_map(line).collect())
    }

    /// It as one file, with its levels' comments.
    pub fn ron(&self) -> Result<String, Fault> {
        let levels: Vec<String> = self.slots.iter().filter_map(Slot::ron).collect();
        if levels.is_empty() {
            return Err(Fault::EmptyPack);
        }
        ron::write_pack(&self.outer_cover(), &levels)
    }

    pub fn errors(&self) -> impl Iterator<Item = &ReadError> {
        self.slots.iter().filter_map(|slot| slot.content.as_ref().err())
    }

    /// The levels that can be played, with their keys.
    pub fn levels(&self) -> impl Iterator<Item = &(Level, Key)> {
        self.slots.iter().filter_map(|slot| slot.content.as_ref().ok())
    }

    /// The first level after `index` that can be played.
    pub fn next(&self, index: usize) -> Option<usize> {
        (index + 1..self.slots.len()).find(|&next| self.slots[next].content.is_ok())
    }
}

/// Every board of `packs`, by its key.
pub fn boards<'a>(packs: impl Iterator<Item = &'a Arc<Pack>>) -> BTreeMap<&'a Key, &'a Setup> {
    packs.flat_map(|pack| pack.levels()).map(|(level, key)| (key, &level.setup)).collect()
}

/// What a window is opened on.
#[derive(Clone, Debug)]
pub enum Opening {
    Menu,
    Pack(Pack),
    /// A level by a name such as `daily:today`.
    Alias(String),
    Demo {
        pack: Pack,
        paused: bool,
        search: bool,
    },
    Edit(Slot),
    /// A blank level in the editor, and the file that it is meant for.
    New(Option<PathBuf>),
}
