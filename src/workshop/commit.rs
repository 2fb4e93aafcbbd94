//! Carrying out a change, whole or not at all.
//!
//! The change's entry in Recently removed is also its journal. A marker names that entry while the files are being
//! changed, and removing the marker is the moment at which the change is done. A marker that is found later was left
//! by a change that stopped part-way, and the entry has all that is needed to take that back.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::change::{Change, Content, DeedKind, Edit};
use super::names::free_name;
use super::removed::{EntryId, Index, Item, RecentlyRemoved, Summary, Thing};
use super::volume::Volume;
use crate::level::{LevelAndRun, ReadError, code, ron};
use crate::store::Store;
use crate::store::drafts::Draft;

const MARKER: &str = "unfinished";

/// Why nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkshopError {
    Faulty(ReadError),
    /// A file no longer holds what the change expects.
    Changed(PathBuf),
    NotWritten {
        file: PathBuf,
        cause: String,
    },
    /// What the change would remove could not be copied to Recently removed.
    NotKept {
        cause: String,
    },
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
        Self::Faulty(error)
    }
}

/// A user's files, at one moment.
#[derive(Clone, Copy)]
pub struct Workshop<'a> {
    pub volume: &'a dyn Volume,
    /// The levels folder.
    pub levels: &'a Path,
    /// The folder of Recently removed. With none, what is removed is gone for good.
    pub removed: Option<&'a Path>,
    /// Its lock keeps other windows out while a change is under way.
    pub store: &'a Store,
    pub now: Timestamp,
}

impl<'a> Workshop<'a> {
    pub fn recently_removed(&self) -> Option<RecentlyRemoved<'a>> {
        Some(RecentlyRemoved { volume: self.volume, folder: self.removed? })
    }

    /// Gives the change's entry in Recently removed, if it lost anything.
    pub fn commit(&self, change: &Change) -> Result<Option<EntryId>, WorkshopError> {
        // One new file is written whole or not at all, and replaces nothing.
        let needs_a_journal = match change.edits.as_slice() {
            [] => false,
            [only] => only.before != Content::Nothing,
            [_, _, ..] => true,
        };
        let journal = if needs_a_journal { self.recently_removed() } else { None };
        let Some(removed) = journal else {
            self.check(change)?;
            return self.apply(&change.edits).map(|()| None);
        };
        let _lock = self.store.0.lock().map_err(WorkshopError::not_kept)?;
        self.take_back_unfinished(removed).map_err(WorkshopError::not_kept)?;
        self.check(change)?;

        let index = Index::of(change, self.levels);
        let id = removed.add(&index, &change.edits, self.now).map_err(WorkshopError::not_kept)?;
        let marker = removed.folder.join(MARKER);
        if let Err(error) = self.volume.write(&marker, id.name().as_bytes()) {
            removed.delete(id).ok();
            return Err(WorkshopError::not_kept(error));
        }
        let finish =
            |()| self.volume.remove(&marker).map_err(|error| WorkshopError::not_written(&marker, &error));
        if let Err(error) = self.apply(&change.edits).and_then(finish) {
            // If this fails too, the marker stays, and the next change or the next start tries again.
            self.take_back_unfinished(removed).ok();
            return Err(error);
        }
        if index.thing.is_none() {
            removed.delete(id).ok();
            return Ok(None);
        }
        Ok(Some(id))
    }

    /// Takes back a change that stopped part-way, and lets go of what has been kept for long enough.
    pub fn tidy(&self) -> io::Result<()> {
        let Some(removed) = self.recently_removed() else { return Ok(()) };
        if self.volume.is_folder(removed.folder) {
            let _lock = self.store.0.lock()?;
            self.take_back_unfinished(removed)?;
            removed.expire(self.now);
        }
        Ok(())
    }

    /// Keeps a draft that is being discarded. Restoring it saves it as a level, beside any file that it was meant for.
    pub fn keep_draft(&self, draft: &Draft) -> Result<(), WorkshopError> {
        let Ok(LevelAndRun { level, .. }) = code::read(&draft.code) else { return Ok(()) };
        let folder = draft.folder.as_deref().unwrap_or(self.levels);
        let file = draft.file.clone().unwrap_or_else(|| free_name(folder, &level.name, ".ron", |_| false));
        let text = ron::rewrite(draft.text.as_deref().unwrap_or_default(), &level);
        let change = Change::new(DeedKind::Delete, "", vec![Edit::create(file, text).reversed()]);
        self.keep(&Index::of(&change, self.levels), &change.edits)
    }

    /// Keeps something that is in no file of its own: a received pack, or hand-ins.
    pub fn keep_without_files(&self, thing: Thing) -> Result<(), WorkshopError> {
        self.keep(&Index { thing: Some(thing), items: Vec::new() }, &[])
    }

    fn keep(&self, index: &Index, edits: &[Edit]) -> Result<(), WorkshopError> {
        let Some(removed) = self.recently_removed() else { return Ok(()) };
        let _lock = self.store.0.lock().map_err(WorkshopError::not_kept)?;
        removed.add(index, edits, self.now).map(drop).map_err(WorkshopError::not_kept)
    }

    fn check(&self, change: &Change) -> Result<(), WorkshopError> {
        match change.edits.iter().find(|edit| !edit.still_applies(self.volume)) {
            Some(edit) => Err(WorkshopError::Changed(edit.path.clone())),
            None => Ok(()),
        }
    }

    /// Makes the edits in order. If one fails, those before it are taken back as far as the disk allows.
    fn apply(&self, edits: &[Edit]) -> Result<(), WorkshopError> {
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

    /// A folder inside the levels folder goes with the last thing in it.
    fn put(&self, path: &Path, content: &Content) -> io::Result<()> {
        content.put(self.volume, path)?;
        if *content == Content::Nothing {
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

    /// A file that someone has changed since is left as it is. The entry then stays, with what that file first held.
    fn take_back_unfinished(&self, removed: RecentlyRemoved) -> io::Result<()> {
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
            let (path, now) = (self.levels.join(&item.path), self.summary_now(item));
            if now.as_ref() == Some(&item.after) {
                self.put(&path, &removed.content(id, place, item)?)?;
            } else if now.as_ref() != Some(&item.before) && item.before != Summary::Nothing {
                is_all_back = false;
            }
        }
        self.volume.remove(&marker)?;
        if is_all_back {
            removed.delete(id).ok();
        }
        Ok(())
    }

    /// What now lies where an item did, if that can be read.
    pub(super) fn summary_now(&self, item: &Item) -> Option<Summary> {
        let is_a_replacement = item.before != Summary::Nothing && item.after != Summary::Nothing;
        let look = if is_a_replacement { Content::through_links } else { Content::at };
        Some(Summary::of(&look(self.volume, &self.levels.join(&item.path)).ok()?))
    }
}
