//! A pack is an ordered list of levels, read from a folder, a file or a code.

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
use crate::search::mistakes::Mistake;

/// One position in a pack. It holds a level, or the error from a file that could not be read as one.
#[derive(Clone, Debug)]
pub struct Slot {
    pub file: Option<PathBuf>,
    /// The level's index among the levels of its file.
    pub case: usize,
    /// True if the file is a pack, or has other levels in it.
    pub shares_its_file: bool,
    pub content: Result<(Level, Key), ReadError>,
    /// The RON that the level was read from. Save uses it to keep the comments, and to detect that the file
    /// has changed since.
    pub text: Option<Arc<str>>,
    /// What the player may see of the level before winning it.
    pub terms: Terms,
    /// The run or the cones that were shared in the level's code.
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

    /// True for a hand-in, a table of grades or saved mail. A teacher may keep those beside the levels, and
    /// they should not be listed as broken levels.
    fn is_a_teachers_file(&self) -> bool {
        let Err(error) = &self.content else { return false };
        *error.fault() == Fault::Code(CodeFault::IsAHandIn) || self.has_extension(&["csv", "eml", "mbox"])
    }

    fn has_extension(&self, extensions: &[&str]) -> bool {
        let own = self.file.as_deref().and_then(Path::extension).unwrap_or_default();
        extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
    }

    /// The level's file, unless that file is a pack or has other levels in it.
    pub fn own_file(&self) -> Option<&Path> {
        if self.shares_its_file { None } else { self.file.as_deref() }
    }

    /// The level as RON, with any comments that it had.
    pub fn ron(&self) -> Option<String> {
        let level = self.level()?;
        Some(self.text.as_deref().map_or_else(|| ron::write(level), str::to_owned))
    }

    /// A slot for each level that was read from `source`.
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
    /// A pack that came by a link or a paste, by the name that it has in `ReceivedPacks`.
    Received(String),
    /// A pack that cannot be opened again, such as one pasted level or a puzzle of Endless.
    Nowhere,
}

impl Home {
    /// The date, if this is the home of a daily puzzle.
    pub fn date(&self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(*date) } else { None }
    }

    /// This home with its path, if it has one, rewritten by `new_path`. Returns `None` if `new_path` does.
    pub fn relocated(&self, new_path: &dyn Fn(&Path) -> Option<PathBuf>) -> Option<Self> {
        match self {
            Self::Path(path) => new_path(path).map(Self::Path),
            Self::BuiltIn(_) | Self::Daily(_) | Self::Received(_) | Self::Nowhere => Some(self.clone()),
        }
    }

    /// This home in a form that can be stored. RON cannot hold a path that is not UTF-8, so such a path
    /// becomes `Nowhere`.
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
    /// The name of the file that the pack was read from, where only that is known and not its path, as in a browser.
    pub file_name: Option<String>,
    pub slots: Vec<Slot>,
}

impl Pack {
    pub fn new(home: Home, slots: Vec<Slot>) -> Self {
        Self { home, is_a_folder: false, cover: None, file_name: None, slots }
    }

    /// The pack of the levels that were read from `source`. `file` is the file that the text came from, if
    /// any.
    pub fn of(source: &Source, reading: &Reading, file: Option<&Path>) -> Self {
        let home = file.map_or(Home::Nowhere, |file| Home::Path(file.to_owned()));
        Self { cover: reading.cover.clone(), ..Self::new(home, Slot::all(source, reading, file)) }
    }

    /// Parses a text as a pack. If that fails, the pack has a single slot, which holds the error.
    pub fn read(source: Result<Source, ReadError>, file: Option<&Path>) -> Self {
        source.and_then(|source| Ok(Self::of(&source, &read(&source, None)?, file))).unwrap_or_else(|error| {
            let home = file.map_or(Home::Nowhere, |file| Home::Path(file.to_owned()));
            Self::new(home, vec![Slot { file: file.map(Path::to_owned), ..Slot::holding(Err(error)) }])
        })
    }

    /// Opens a file, or a folder with everything under it, as a pack. A file that cannot be read gets a slot
    /// with its error, and the other files are still read.
    pub fn open(files: &dyn Files, path: &Path) -> Self {
        let Some(path) = folder::meant_by(files, path) else {
            return Self::read(files.read(path), Some(path)).under(folder::terms_beside(files, path));
        };
        let listing = folder::list(files, path, usize::MAX);
        let slots = listing.entries.into_iter().flat_map(|entry| Self::listed(files, entry).slots).collect();
        Self { is_a_folder: true, cover: listing.cover, ..Self::new(Home::Path(path.to_owned()), slots) }
    }

    /// Reads one file from a folder's listing.
    fn listed(files: &dyn Files, Listed { path, terms }: Listed) -> Self {
        let file = path.as_ref().ok().cloned();
        let mut pack = Self::read(path.and_then(|path| files.read(&path)), file.as_deref()).under(terms);
        pack.slots.retain(|slot| !slot.is_a_teachers_file());
        pack
    }

    /// Restricts each level by `terms`, in addition to its own terms.
    pub fn under(mut self, terms: Terms) -> Self {
        for slot in &mut self.slots {
            slot.terms = slot.terms.and(terms);
        }
        self
    }

    /// Opens the user's levels folder as a list of packs. The first has the single levels that lie directly
    /// in the folder. Then comes a pack for each subfolder, and for each file that is a pack or has several
    /// levels.
    pub fn open_levels_folder(files: &dyn Files, path: &Path) -> Vec<Self> {
        let listing =
            if files.is_folder(path) { folder::list(files, path, 1) } else { folder::Listing::default() };
        let mut loose = Self {
            is_a_folder: true,
            cover: listing.cover,
            ..Self::new(Home::Path(path.to_owned()), Vec::new())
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

    /// True for a folder, a pack with a cover, or several levels. False for a single level that was opened by
    /// itself.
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

    /// The title on the pack's cover, or else the name of its file or folder.
    pub fn title(&self) -> Option<String> {
        if let Some(cover) = &self.cover
            && !cover.title.trim().is_empty()
        {
            return Some(cover.title.clone());
        }
        let name = if let Home::Path(path) = &self.home {
            path.file_name()?.to_string_lossy()
        } else {
            self.file_name.as_deref()?.into()
        };
        Some(format!("{name:.MAX_NAME$}"))
    }

    /// The terms that allow only what the cover and every one of the levels allow.
    pub fn terms(&self) -> Terms {
        let own = self.cover.as_ref().map_or(Terms::OPEN, |cover| cover.terms);
        self.slots.iter().fold(own, |terms, slot| terms.and(slot.terms))
    }

    /// The cover to write when the pack is shared as one file or one code. It has the pack's [`Self::title`]
    /// and [`Self::terms`].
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

    /// The text to store for a pack that has no file. This is normally the pack's code. That cannot hold
    /// attempts, so if there is no cover and a level came with an attempt, it is one level's code on each
    /// line.
    pub fn codes_to_keep(&self) -> Result<String, Fault> {
        if self.cover.is_some() || self.slots.iter().all(|slot| slot.attempt.is_none()) {
            return self.code();
        }
        let line = |slot: &Slot| Some(code::write(slot.level()?, slot.attempt.as_ref()) + "\n");
        Ok(self.slots.iter().filter_map(line).collect())
    }

    /// The pack as the text of one RON file, keeping its levels' comments.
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

    /// The index of the first level after `index` that can be played.
    pub fn next(&self, index: usize) -> Option<usize> {
        (index + 1..self.slots.len()).find(|&next| self.slots[next].content.is_ok())
    }
}

/// Every board of `packs`, by its key.
pub fn boards<'a>(packs: impl Iterator<Item = &'a Arc<Pack>>) -> BTreeMap<&'a Key, &'a Setup> {
    packs.flat_map(|pack| pack.levels()).map(|(level, key)| (key, &level.setup)).collect()
}

/// What the window shows when it opens, as chosen on the command line.
#[derive(Clone, Debug)]
pub enum Opening {
    Menu,
    Pack(Pack),
    /// The level that an alias such as `daily:today` names.
    Alias(String),
    /// The playback of a solution, or with `search`, of the search for one.
    Demo {
        pack: Pack,
        paused: bool,
        search: bool,
    },
    /// A program with this mistake, beside the right one on the pack's first level.
    Mistake {
        pack: Pack,
        mistake: Mistake,
    },
    /// The course, at the lesson with this number if there is one.
    Learn(Option<usize>),
    Edit(Slot),
    /// A blank level in the editor, with the file that it will be saved to, if one was named.
    New(Option<PathBuf>),
}
