//! Carries out a change atomically: either all of its edits are made, or none.
//!
//! The change's entry in Recently removed, which has a copy of each file as it was, doubles as its journal.
//! While the files are being edited, a marker file holds the name of that entry. Removing the marker is the
//! moment at which the change counts as done. If a marker is found later, the change that left it stopped
//! part-way, and is rolled back from its entry.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::change::{Change, ChangeKind, FileEdit, PathContent};
use super::names::free_name;
use super::removed::{ContentSummary, EntryId, Index, IndexItem, RecentlyRemoved, RemovedThing};
use super::volume::Volume;
use crate::level::{LevelAndRun, ReadError, code, ron};
use crate::store::Store;
use crate::store::drafts::Draft;

/// The name of the marker file, in the folder of Recently removed.
const MARKER: &str = "unfinished";

/// Why an operation failed, leaving the files as they were.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkshopError {
    /// A file is missing, has an error in it, or is not one that Parbot may change.
    BadFile(ReadError),
    /// A file no longer holds what the change expects.
    Changed(PathBuf),
    /// A file could not be written or removed.
    NotWritten { file: PathBuf, cause: String },
    /// What the change would remove could not be copied to Recently removed.
    NotKept { cause: String },
}

impl WorkshopError {
    pub(super) fn not_written(file: &Path, error: &io::Error) -> Self {
        Self::NotWritten { file: file.to_owned(), cause: error.to_string() }
    }

    pub(super) fn not_kept(error: io::Error) -> Self {
        Self::NotKept { cause: error.to_string() }
    }
}

impl From<ReadError> for WorkshopError {
    fn from(error: ReadError) -> Self {
        Self::BadFile(error)
    }
}

/// Access to a user's files. It is cheap, and is made afresh for each use, since it holds the current time.
#[derive(Clone, Copy)]
pub struct Workshop<'a> {
    pub volume: &'a dyn Volume,
    /// The folder that holds the user's levels and packs.
    pub levels: &'a Path,
    /// The folder of Recently removed. If this is `None`, no copies are kept and there is no journal.
    pub removed: Option<&'a Path>,
    /// Used only for its lock, which stops other Parbot windows from making a change at the same time.
    pub store: &'a Store,
    pub now: Timestamp,
}

impl<'a> Workshop<'a> {
    pub fn recently_removed(&self) -> Option<RecentlyRemoved<'a>> {
        Some(RecentlyRemoved { volume: self.volume, folder: self.removed? })
    }

    /// Carries out a change. Returns the id of its new entry in Recently removed, if it removed or replaced
    /// anything.
    pub fn commit(&self, change: &Change) -> Result<Option<EntryId>, WorkshopError> {
        // Creating a single file needs no journal: the write is atomic, and replaces nothing.
        let needs_a_journal = match change.edits.as_slice() {
            [] => false,
            [only] => only.before != PathContent::Nothing,
            [_, _, ..] => true,
        };
        let journal = if needs_a_journal { self.recently_removed() } else { None };
        let Some(removed) = journal else {
            self.check(change)?;
            return self.apply(&change.edits).map(|()| None);
        };
        let _lock = self.store.0.lock().map_err(WorkshopError::not_kept)?;
        self.roll_back_unfinished(removed).map_err(WorkshopError::not_kept)?;
        self.check(change)?;

        let index = Index::of(change, self.levels);
        let id = removed.add(&index, &change.edits, self.now).map_err(WorkshopError::not_kept)?;
        let marker = removed.folder.join(MARKER);
        if let Err(error) = self.volume.write(&marker, id.name().as_bytes()) {
            removed.delete(id).ok();
            return Err(WorkshopError::not_kept(error));
        }
        let remove_marker =
            || self.volume.remove(&marker).map_err(|error| WorkshopError::not_written(&marker, &error));
        if let Err(error) = self.apply(&change.edits).and_then(|()| remove_marker()) {
            // If this fails too, the marker stays, and the next change or the next start tries again.
            self.roll_back_unfinished(removed).ok();
            return Err(error);
        }
        if index.thing.is_none() {
            removed.delete(id).ok();
            return Ok(None);
        }
        Ok(Some(id))
    }

    /// Rolls back any change that stopped part-way, and deletes the expired entries of Recently removed.
    pub fn recover_and_expire(&self) -> io::Result<()> {
        let Some(removed) = self.recently_removed() else { return Ok(()) };
        if self.volume.is_folder(removed.folder) {
            let _lock = self.store.0.lock()?;
            self.roll_back_unfinished(removed)?;
            removed.expire(self.now);
        }
        Ok(())
    }

    /// Puts a draft that is being discarded into Recently removed, as if it were a deleted level file.
    /// Restoring it saves it as a level, without overwriting the file that it was a draft of.
    pub fn keep_draft(&self, draft: &Draft) -> Result<(), WorkshopError> {
        let Ok(LevelAndRun { level, .. }) = code::read(&draft.code) else { return Ok(()) };
        let folder = draft.folder.as_deref().unwrap_or(self.levels);
        let file = draft.file.clone().unwrap_or_else(|| free_name(folder, &level.name, ".ron", |_| false));
        let text = ron::rewrite(draft.text.as_deref().unwrap_or_default(), &level);
        let change = Change::new(ChangeKind::Delete, "", vec![FileEdit::create(file, text).reversed()]);
        self.keep(&Index::of(&change, self.levels), &change.edits)
    }

    /// Puts something that has no file of its own, a received pack or some hand-ins, into Recently removed.
    pub fn keep_without_files(&self, thing: RemovedThing) -> Result<(), WorkshopError> {
        self.keep(&Index { thing: Some(thing), items: Vec::new() }, &[])
    }

    fn keep(&self, index: &Index, edits: &[FileEdit]) -> Result<(), WorkshopError> {
        let Some(removed) = self.recently_removed() else { return Ok(()) };
        let _lock = self.store.0.lock().map_err(WorkshopError::not_kept)?;
        removed.add(index, edits, self.now).map(drop).map_err(WorkshopError::not_kept)
    }

    /// Fails if any file no longer holds what the change expects.
    fn check(&self, change: &Change) -> Result<(), WorkshopError> {
        match change.edits.iter().find(|edit| !edit.still_applies(self.volume)) {
            Some(edit) => Err(WorkshopError::Changed(edit.path.clone())),
            None => Ok(()),
        }
    }

    /// Makes the edits in order. If one fails, the earlier ones are reverted as far as the disk allows.
    fn apply(&self, edits: &[FileEdit]) -> Result<(), WorkshopError> {
        for (done, edit) in edits.iter().enumerate() {
            if let Err(error) = self.put(&edit.path, &edit.after) {
                for edit in edits[..done].iter().rev() {
                    self.put(&edit.path, &edit.before).ok();
                }
                return Err(WorkshopError::not_written(&edit.path, &error));
            }
        }
        Ok(())
    }

    /// Makes `path` hold `content`. After a removal, also removes any subfolders of the levels folder that
    /// this has left empty.
    fn put(&self, path: &Path, content: &PathContent) -> io::Result<()> {
        content.put(self.volume, path)?;
        if *content == PathContent::Nothing {
            for folder in path.ancestors().skip(1) {
                let is_inside =
                    folder != self.levels && self.removed.is_some() && folder.starts_with(self.levels);
                if !is_inside || self.volume.remove_empty_folder(folder).is_err() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// If the marker names a change that stopped part-way, puts its files back as they were.
    ///
    /// A file that someone has edited since is left as it is. The entry is then kept in Recently removed, so
    /// that the file's original content is not lost.
    fn roll_back_unfinished(&self, removed: RecentlyRemoved) -> io::Result<()> {
        let marker = removed.folder.join(MARKER);
        if !self.volume.exists(&marker) {
            return Ok(());
        }
        let id = EntryId::parse(&String::from_utf8_lossy(&self.volume.bytes(&marker)?));
        let Some((id, index)) = id.and_then(|id| Some((id, removed.index(id).ok()?))) else {
            return self.volume.remove(&marker);
        };
        let mut is_all_back = true;
        for (place, item) in index.items.iter().enumerate().rev() {
            let path = self.levels.join(&item.path);
            let now = self.summary_now(item);
            if now.as_ref() == Some(&item.after) {
                self.put(&path, &removed.content(id, place, item)?)?;
            } else if now.as_ref() != Some(&item.before) && item.before != ContentSummary::Nothing {
                is_all_back = false;
            }
        }
        self.volume.remove(&marker)?;
        if is_all_back {
            removed.delete(id).ok();
        }
        Ok(())
    }

    /// A summary of what is at an item's path at present, or `None` if that cannot be read.
    pub(super) fn summary_now(&self, item: &IndexItem) -> Option<ContentSummary> {
        let is_a_replacement =
            item.before != ContentSummary::Nothing && item.after != ContentSummary::Nothing;
        let content = PathContent::read(self.volume, &self.levels.join(&item.path), is_a_replacement).ok()?;
        Some(ContentSummary::of(&content))
    }
}
