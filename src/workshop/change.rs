//! A change to some files, described by what each file holds before and after.

use std::io;
use std::path::{Path, PathBuf};

use super::volume::Volume;
use crate::level::source::MAX_BYTES;

/// What is stored at a path: nothing, a file with these bytes, or a symbolic link to this target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathContent {
    Nothing,
    File(Vec<u8>),
    Link(PathBuf),
}

impl PathContent {
    /// Reads what removing `path` would take away. For a symbolic link, that is the link and not its target.
    pub fn at(volume: &dyn Volume, path: &Path) -> io::Result<Self> {
        match volume.link_target(path) {
            Some(target) => Ok(Self::Link(target)),
            None => Self::through_links(volume, path),
        }
    }

    /// Reads what writing to `path` would replace. For a symbolic link, that is the file that it points to.
    pub fn through_links(volume: &dyn Volume, path: &Path) -> io::Result<Self> {
        if !volume.is_taken(path) {
            return Ok(Self::Nothing);
        }
        let bytes = volume.bytes(path)?;
        // A file over the limit was only partly read, and a partial copy could not be used to restore it.
        if bytes.len() > MAX_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(Self::File(bytes)) }
    }

    /// Reads `path` with [`Self::through_links`] if `follows_links`, and otherwise with [`Self::at`].
    pub fn read(volume: &dyn Volume, path: &Path, follows_links: bool) -> io::Result<Self> {
        if follows_links { Self::through_links(volume, path) } else { Self::at(volume, path) }
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::File(bytes) => Some(bytes),
            Self::Nothing | Self::Link(_) => None,
        }
    }

    /// Makes `path` hold this content, by removing it, writing a file or making a link.
    pub fn put(&self, volume: &dyn Volume, path: &Path) -> io::Result<()> {
        match self {
            Self::Nothing => volume.remove(path),
            Self::File(bytes) => volume.write(path, bytes),
            Self::Link(target) => volume.link(path, target),
        }
    }
}

/// What a change does to one path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileEdit {
    pub path: PathBuf,
    pub before: PathContent,
    pub after: PathContent,
}

impl FileEdit {
    pub fn create(path: PathBuf, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path, before: PathContent::Nothing, after: PathContent::File(bytes.into()) }
    }

    /// True if this edit overwrites something, and false if it creates or removes something.
    pub fn is_a_replacement(&self) -> bool {
        self.before != PathContent::Nothing && self.after != PathContent::Nothing
    }

    /// True if the path still holds this edit's `before`.
    pub fn still_applies(&self, volume: &dyn Volume) -> bool {
        PathContent::read(volume, &self.path, self.is_a_replacement()).is_ok_and(|now| now == self.before)
    }

    pub fn reversed(&self) -> Self {
        Self { path: self.path.clone(), before: self.after.clone(), after: self.before.clone() }
    }
}

/// A description of what the user did, so that Undo and Redo can name it in their notice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangeDescription {
    pub kind: ChangeKind,
    /// The name of the level, or the title of the pack.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    CreatePack,
    EditCover,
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

/// The edits that one operation makes. They are carried out together, and undone together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub description: ChangeDescription,
    pub(super) edits: Vec<FileEdit>,
    /// The path of the pack, if this change creates or removes a whole pack.
    pub pack: Option<PathBuf>,
    /// A file that the operation would have changed or removed, but left as it was because Parbot does not
    /// own it (see `ownership.rs`). The user is told about it.
    pub left_alone: Option<PathBuf>,
}

impl Change {
    /// Drops the edits that change nothing, and sorts the rest: new files first and removals last. A level
    /// that is being moved therefore exists in at least one of its two places at every moment.
    pub(super) fn new(kind: ChangeKind, name: &str, mut edits: Vec<FileEdit>) -> Self {
        edits.retain(|edit| edit.before != edit.after);
        edits.sort_by_key(|edit| (edit.before != PathContent::Nothing, edit.after == PathContent::Nothing));
        Self {
            description: ChangeDescription { kind, name: name.to_owned() },
            edits,
            pack: None,
            left_alone: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    /// The change that undoes this one.
    pub fn reversed(&self) -> Self {
        let edits = self.edits.iter().map(FileEdit::reversed).collect();
        Self { pack: self.pack.clone(), ..Self::new(self.description.kind, &self.description.name, edits) }
    }

    /// The path to which this change moves the file that `edit` removes. `None` if the file is not being
    /// moved.
    pub(super) fn destination(&self, edit: &FileEdit) -> Option<&Path> {
        if edit.after != PathContent::Nothing
            || !matches!(self.description.kind, ChangeKind::Move | ChangeKind::CreatePack)
        {
            return None;
        }
        let copy = self
            .edits
            .iter()
            .find(|other| other.before == PathContent::Nothing && other.after == edit.before)?;
        Some(&copy.path)
    }
}
