//! Packs: the levels of a folder, or the cases of one file, in natural order.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;
use walkdir::WalkDir;

use super::source::{Source, unreadable};
use super::{Fault, Key, Level, LevelAndRun, ReadError, Reading, Setup, read, ron};
use crate::rules::Command;

/// The most files that are looked at under one folder, and the most folders.
pub const MAX_FILES: usize = 20_000;

/// Files that sit beside levels and are plainly not meant as ones.
const NOT_LEVELS: [&str; 14] =
    ["md", "png", "gif", "jpg", "jpeg", "svg", "pdf", "zip", "tsv", "out", "ans", "bak", "swp", "tmp"];

/// A place in a pack: a level, or the reason why a file holds none.
#[derive(Clone, Debug)]
pub struct Slot {
    pub file: Option<PathBuf>,
    /// Which case of the file it is, from 0.
    pub case: usize,
    pub content: Result<(Level, Key), ReadError>,
    /// The RON that the level was read from. A save keeps its comments, and asks if the file no longer has it.
    pub text: Option<Arc<str>>,
}

impl Slot {
    pub fn new(level: Level) -> Self {
        let key = level.setup.key();
        Self { file: None, case: 0, content: Ok((level, key)), text: None }
    }

    #[cfg(test)]
    pub fn level(&self) -> Option<&Level> {
        self.content.as_ref().ok().map(|(level, _)| level)
    }

    /// The cases of a text, or the one slot that says why it has none.
    pub fn read(source: Result<Source, ReadError>, file: Option<&Path>) -> Vec<Self> {
        let slots = source.and_then(|source| Ok(Self::all(&source, &read(&source, None)?, file)));
        slots.unwrap_or_else(|error| {
            vec![Self { file: file.map(Path::to_owned), case: 0, content: Err(error), text: None }]
        })
    }

    /// A slot for each case that was read from `source`.
    pub fn all(source: &Source, reading: &Reading, file: Option<&Path>) -> Vec<Self> {
        let text: Option<Arc<str>> = ron::is_ron(&source.text).then(|| source.text.as_str().into());
        let slot = |(case, LevelAndRun { level, .. }): (usize, &LevelAndRun)| Self {
            file: file.map(Path::to_owned),
            case,
            text: text.clone(),
            ..Self::new(level.clone())
        };
        reading.cases().enumerate().map(slot).collect()
    }
}

/// Where a pack comes from, in a form that can be stored and opened again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Home {
    /// A built-in folder, by name.
    BuiltIn(String),
    /// A file or a folder.
    Path(PathBuf),
    /// The daily puzzle of a date.
    Daily(Date),
    /// Pasted, or made by Endless.
    Nowhere,
}

impl Home {
    /// RON cannot hold a path that is not UTF-8.
    pub fn storable(&self) -> Self {
        match self {
            Self::Path(path) if path.to_str().is_none() => Self::Nowhere,
            Self::BuiltIn(_) | Self::Path(_) | Self::Daily(_) | Self::Nowhere => self.clone(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Pack {
    pub home: Home,
    pub slots: Vec<Slot>,
}

impl Pack {
    /// The levels of a file, or of a folder and all under it. A bad file never hides the others.
    pub fn open(path: &Path) -> Self {
        Self {
            home: Home::Path(path.to_owned()),
            slots: files(path, usize::MAX).into_iter().flat_map(slots).collect(),
        }
    }

    /// The user's levels: the loose files as one pack, then a pack for each folder and each file of several cases.
    #[cfg(not(target_family = "wasm"))]
    pub fn shelves(folder: &Path) -> Vec<Self> {
        let mut loose = Self { home: Home::Path(folder.to_owned()), slots: Vec::new() };
        let mut packs = Vec::new();
        for entry in files(folder, 1) {
            match entry {
                Ok(path) if path.is_dir() => packs.push(Self::open(&path)),
                Ok(path) => {
                    let slots = slots(Ok(path.clone()));
                    if slots.len() > 1 {
                        packs.push(Self { home: Home::Path(path), slots });
                    } else {
                        loose.slots.extend(slots);
                    }
                }
                Err(error) => loose.slots.extend(slots(Err(error))),
            }
        }
        [loose].into_iter().chain(packs).filter(|pack| !pack.slots.is_empty()).collect()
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
    /// Levels, with the run that came with the first.
    Pack {
        pack: Pack,
        run: Option<Vec<Command>>,
    },
    /// A level by a name such as `daily:today`.
    Alias(String),
    Demo {
        pack: Pack,
        paused: bool,
    },
    Edit(Slot),
    /// A blank level in the editor, and the file that it is meant for.
    New(Option<PathBuf>),
}

fn slots(entry: Result<PathBuf, ReadError>) -> Vec<Slot> {
    let file = entry.as_ref().ok().cloned();
    Slot::read(entry.and_then(|path| Source::open(&path)), file.as_deref())
}

/// `path` if it is a file, or else the files under it that may be levels, and the folders at `depth`.
pub fn files(path: &Path, depth: usize) -> Vec<Result<PathBuf, ReadError>> {
    let natural =
        |a: &OsStr, b: &OsStr| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy());
    let walk = WalkDir::new(path)
        .follow_links(true)
        .max_depth(depth)
        .sort_by(move |a, b| natural(a.file_name(), b.file_name()))
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || may_hold_levels(entry.path()));
    let mut found = Vec::new();
    let (mut file_count, mut folder_count) = (0, 0);
    for entry in walk {
        match &entry {
            Ok(entry) if entry.depth() == 0 => {}
            Ok(entry) if entry.file_type().is_dir() => folder_count += 1,
            Ok(_) | Err(_) => file_count += 1,
        }
        if file_count.max(folder_count) > MAX_FILES {
            found.push(Err(ReadError::new(path.display(), Fault::TooManyFiles, None)));
            break;
        }
        match entry {
            Ok(entry) if entry.file_type().is_dir() && entry.depth() < depth => {}
            // A pipe or a device in a folder could block for ever.
            Ok(entry) if entry.depth() > 0 && !entry.file_type().is_file() && !entry.file_type().is_dir() => {
            }
            Ok(entry) => found.push(Ok(entry.into_path())),
            Err(error) => {
                let origin = error.path().unwrap_or(path).display().to_string();
                found.push(Err(match error.io_error() {
                    Some(cause) => unreadable(&origin, cause),
                    None => ReadError::new(origin, Fault::LinkLoop, None),
                }));
            }
        }
    }
    found
}

fn may_hold_levels(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_other = name.rsplit_once('.').is_some_and(|(_, extension)| NOT_LEVELS.contains(&extension));
    let is_system =
        ["thumbs.db", "desktop.ini", "__macosx", "license", "readme", "readme.txt"].contains(&name.as_str());
    !(name.starts_with(['.', '#']) || name.ends_with('~') || is_other || is_system)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_may_hold_as_many_files_as_the_limit_and_no_more() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("inner")).unwrap();
        for number in 0..MAX_FILES {
            std::fs::write(folder.path().join(format!("inner/{number}.ron")), "").unwrap();
        }
        assert!(files(folder.path(), usize::MAX).iter().all(Result::is_ok));
        std::fs::write(folder.path().join("one more.ron"), "").unwrap();
        let last = files(folder.path(), usize::MAX).pop().unwrap();
        assert_eq!(last.unwrap_err().fault(), &Fault::TooManyFiles);
    }
}
