//! A change to some files, as what each holds before it and after it.

use std::io;
use std::path::{Path, PathBuf};

use super::volume::Volume;
use crate::level::source::MAX_BYTES;

/// What lies at a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Nothing,
    File(Vec<u8>),
    Link(PathBuf),
}

impl Content {
    /// What removing `path` would take away: a link itself, and not what it leads to.
    pub fn at(volume: &dyn Volume, path: &Path) -> io::Result<Self> {
        match volume.link_target(path) {
            Some(target) => Ok(Self::Link(target)),
            None => Self::through_links(volume, path),
        }
    }

    /// What writing to `path` would replace.
    pub fn through_links(volume: &dyn Volume, path: &Path) -> io::Result<Self> {
        if !volume.is_taken(path) {
            return Ok(Self::Nothing);
        }
        let bytes = volume.bytes(path)?;
        // Only the beginning of a larger file has been read, and that could not put it back.
        if bytes.len() > MAX_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(Self::File(bytes)) }
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::File(bytes) => Some(bytes),
            Self::Nothing | Self::Link(_) => None,
        }
    }

    pub fn put(&self, volume: &dyn Volume, path: &Path) -> io::Result<()> {
        match self {
            Self::Nothing => volume.remove(path),
            Self::File(bytes) => volume.write(path, bytes),
            Self::Link(target) => volume.link(path, target),
        }
    }
}

/// What happens to one path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub path: PathBuf,
    pub before: Content,
    pub after: Content,
}

impl Edit {
    pub fn create(path: PathBuf, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path, before: Content::Nothing, after: Content::File(bytes.into()) }
    }

    pub fn is_a_replacement(&self) -> bool {
        self.before != Content::Nothing && self.after != Content::Nothing
    }

    /// Whether the path holds what this edit expects.
    pub fn still_applies(&self, volume: &dyn Volume) -> bool {
        let look = if self.is_a_replacement() { Content::through_links } else { Content::at };
        look(volume, &self.path).is_ok_and(|now| now == self.before)
    }

    pub fn reversed(&self) -> Self {
        Self { path: self.path.clone(), before: self.after.clone(), after: self.before.clone() }
    }
}

/// What the user did, so that Undo can say what it took back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    pub kind: DeedKind,
    /// The name of the level, or the title of the pack.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeedKind {
    CreatePack,
    DescribePack,
    RemovePack,
    Add,
    Move,
    Reorder,
    Rename,
    Duplicate,
    Delete,
    Save,
    Import,
    Restore,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub deed: Deed,
    pub(super) edits: Vec<Edit>,
    /// The pack that it makes or removes as a whole.
    pub pack: Option<PathBuf>,
    /// A file that it would have changed or removed, and leaves since that is not Parbot's.
    pub left_alone: Option<PathBuf>,
}

impl Change {
    /// New files come first and removals last, so that no level is ever in neither of two places.
    pub(super) fn new(kind: DeedKind, name: &str, mut edits: Vec<Edit>) -> Self {
        edits.retain(|edit| edit.before != edit.after);
        edits.sort_by_key(|edit| (edit.before != Content::Nothing, edit.after == Content::Nothing));
        Self { deed: Deed { kind, name: name.to_owned() }, edits, pack: None, left_alone: None }
    }

    pub fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    /// The change that undoes this one.
    pub fn reversed(&self) -> Self {
        let edits = self.edits.iter().map(Edit::reversed).collect();
        Self { pack: self.pack.clone(), ..Self::new(self.deed.kind, &self.deed.name, edits) }
    }

    /// Where the file that `edit` removes is written again as it was, if this change is a move.
    pub(super) fn destination(&self, edit: &Edit) -> Option<&Path> {
        if edit.after != Content::Nothing || !matches!(self.deed.kind, DeedKind::Move | DeedKind::CreatePack)
        {
            return None;
        }
        let copy =
            self.edits.iter().find(|other| other.before == Content::Nothing && other.after == edit.before)?;
        Some(&copy.path)
    }
}
