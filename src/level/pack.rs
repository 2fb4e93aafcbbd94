//! Packs: the levels of a folder, or the cases of one file, in natural order.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::source::{Source, unreadable};
use super::{Case, Fault, Key, Level, ReadError, Reading, read};

/// The most files and folders that are looked at under one folder.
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
}

impl Slot {
    pub fn new(level: Level) -> Self {
        let key = level.setup.key();
        Self { file: None, case: 0, content: Ok((level, key)) }
    }

    #[cfg(test)]
    pub fn level(&self) -> Option<&Level> {
        self.content.as_ref().ok().map(|content| &content.0)
    }

    /// The cases of a text, or the one slot that says why it has none.
    pub fn read(source: Result<Source, ReadError>, file: Option<&Path>) -> Vec<Self> {
        match source.and_then(|source| read(&source, None)) {
            Ok(reading) => Self::all(&reading, file),
            Err(error) => vec![Self { file: file.map(Path::to_owned), case: 0, content: Err(error) }],
        }
    }

    /// A slot for each case of a reading.
    pub fn all(reading: &Reading, file: Option<&Path>) -> Vec<Self> {
        let slot = |(case, Case { level, .. }): (usize, &Case)| Self {
            file: file.map(Path::to_owned),
            case,
            ..Self::new(level.clone())
        };
        reading.cases().enumerate().map(slot).collect()
    }
}

/// Where a pack comes from, in a form that can be stored and opened again.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Home {
    /// A built-in folder, by name.
    BuiltIn(String),
    /// A file or a folder.
    Path(PathBuf),
    /// Pasted or generated.
    Nowhere,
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
                entry => match slots(entry.clone()) {
                    slots if slots.len() > 1 => {
                        packs.extend(entry.map(|path| Self { home: Home::Path(path), slots }))
                    }
                    slots => loose.slots.extend(slots),
                },
            }
        }
        [loose].into_iter().chain(packs).filter(|pack| !pack.slots.is_empty()).collect()
    }

    /// The first level after `index` that can be played.
    pub fn next(&self, index: usize) -> Option<usize> {
        (index + 1..self.slots.len()).find(|&next| self.slots[next].content.is_ok())
    }
}

/// What a window is opened on.
#[derive(Clone, Debug)]
pub enum Opening {
    Menu,
    /// Levels, with the run that came with the first.
    Pack {
        pack: Pack,
        run: Option<Vec<crate::rules::Command>>,
    },
    Demo {
        pack: Pack,
        paused: bool,
    },
    Edit {
        level: Option<Level>,
        file: Option<PathBuf>,
    },
}

fn slots(entry: Result<PathBuf, ReadError>) -> Vec<Slot> {
    let file = entry.as_ref().ok().cloned();
    Slot::read(entry.and_then(|path| Source::open(&path)), file.as_deref())
}

/// `path` if it is a file, or else the files under it that may be levels, and the folders at `depth`.
pub fn files(path: &Path, depth: usize) -> Vec<Result<PathBuf, ReadError>> {
    let natural =
        |a: &OsStr, b: &OsStr| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy());
    let mut walk = WalkDir::new(path)
        .follow_links(true)
        .max_depth(depth)
        .sort_by(move |a, b| natural(a.file_name(), b.file_name()))
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || may_hold_levels(entry.path()));
    let mut found = Vec::new();
    for entry in walk.by_ref().take(MAX_FILES) {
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
    found.extend(walk.next().map(|_| Err(ReadError::new(path.display(), Fault::TooManyFiles, None))));
    found
}

fn may_hold_levels(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_other = name.rsplit_once('.').is_some_and(|(_, extension)| NOT_LEVELS.contains(&extension));
    let is_system =
        ["thumbs.db", "desktop.ini", "__macosx", "license", "readme", "readme.txt"].contains(&name.as_str());
    !(name.starts_with(['.', '#']) || name.ends_with('~') || is_other || is_system)
}
