//! Recently removed, Parbot's trash: a folder with an entry for each change that removed or replaced
//! something.
//!
//! An entry is a subfolder that is named after the time of the change. It holds a copy of each file as it
//! was, and an index that says where each came from. The index is written last, so an entry with an index is
//! complete.

use std::io;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::change::{Change, FileEdit, PathContent};
use super::names::file_name_of;
use super::ownership::ParbotsFile;
use super::volume::Volume;
use crate::level::pack::Home;
use crate::store::gradebooks::Gradebook;
use crate::store::{from_versioned, to_versioned};

pub const KEPT_FOR_DAYS: u32 = 30;

const INDEX: &str = "index.ron";
/// The version of the index's format.
const VERSION: u32 = 1;

/// What an entry holds, as the list of Recently removed describes it to the user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RemovedThing {
    Level {
        name: String,
    },
    Pack {
        title: String,
        path: PathBuf,
    },
    /// A pack that was received as a link or a code, and so has no files.
    ReceivedPack {
        title: String,
        code: String,
    },
    /// Hand-ins that were removed from the table of grades of the pack at `home`.
    HandIns {
        name: String,
        home: Home,
        book: Gradebook,
    },
    /// A level as it was before it was renamed or saved.
    EarlierLevel {
        name: String,
    },
    /// A pack's title, rules and order as they were before a change.
    EarlierCover {
        title: String,
    },
}

/// The contents of an entry's `index.ron`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Index {
    /// `None` if the change removed and replaced nothing. The entry is then only a journal, and is deleted
    /// when the change is done.
    pub thing: Option<RemovedThing>,
    pub items: Vec<IndexItem>,
}

/// The index's record of one edit of the change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct IndexItem {
    /// Relative to the levels folder if the file is inside it, so that entries still work when the user's
    /// whole data folder is moved.
    pub path: PathBuf,
    pub before: ContentSummary,
    pub after: ContentSummary,
    /// True if this entry has the only copy of `before`. False if the edit created or only moved the file, or
    /// if the file has been restored.
    pub is_lost: bool,
}

/// A [`PathContent`], with a CRC-32 in place of a file's bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum ContentSummary {
    Nothing,
    File(u32),
    Link(PathBuf),
}

impl ContentSummary {
    pub fn of(content: &PathContent) -> Self {
        match content {
            PathContent::Nothing => Self::Nothing,
            PathContent::File(bytes) => Self::File(crc32fast::hash(bytes)),
            PathContent::Link(target) => Self::Link(storable(target)),
        }
    }
}

/// Replaces the parts of a path that are not UTF-8, which RON cannot store. Such a file is restored under the
/// altered name.
fn storable(path: &Path) -> PathBuf {
    path.to_string_lossy().into_owned().into()
}

impl Index {
    /// The index for a change. `levels` is the levels folder.
    pub fn of(change: &Change, levels: &Path) -> Self {
        let stored = |path: &Path| storable(path.strip_prefix(levels).unwrap_or(path));
        let is_lost =
            |edit: &FileEdit| edit.before != PathContent::Nothing && change.destination(edit).is_none();
        let item = |edit: &FileEdit| IndexItem {
            path: stored(&edit.path),
            before: ContentSummary::of(&edit.before),
            after: ContentSummary::of(&edit.after),
            is_lost: is_lost(edit),
        };
        let lost: Vec<&FileEdit> = change.edits.iter().filter(|edit| is_lost(edit)).collect();
        let thing = match &change.pack {
            Some(pack)
                if lost
                    .iter()
                    .any(|edit| edit.path.starts_with(pack) && edit.after == PathContent::Nothing) =>
            {
                Some(RemovedThing::Pack { title: change.description.name.clone(), path: stored(pack) })
            }
            Some(_) | None => {
                // Removing a level also edits its pack's cover. The entry is then listed as the level.
                let things = lost.into_iter().map(RemovedThing::lost_by);
                things.min_by_key(|thing| matches!(thing, RemovedThing::EarlierCover { .. }))
            }
        };
        Self { thing, items: change.edits.iter().map(item).collect() }
    }
}

impl RemovedThing {
    /// Describes what `edit` removes or replaces.
    pub(super) fn lost_by(edit: &FileEdit) -> Self {
        let name = match edit.before.bytes().and_then(ParbotsFile::read) {
            Some(ParbotsFile::Cover(cover)) if cover.title.is_empty() => {
                return Self::EarlierCover { title: file_name_of(edit.path.parent().unwrap_or(&edit.path)) };
            }
            Some(ParbotsFile::Cover(cover)) => return Self::EarlierCover { title: cover.title },
            Some(ParbotsFile::Level(level)) => level.name,
            Some(ParbotsFile::Pack(cover)) => cover.title,
            None => file_name_of(&edit.path),
        };
        if edit.is_a_replacement() { Self::EarlierLevel { name } } else { Self::Level { name } }
    }
}

/// An entry's id, which is also the name of its folder: the time in seconds since 1970, and a number that
/// tells apart the entries made in the same second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId {
    second: i64,
    number: u32,
}

impl EntryId {
    pub(super) fn parse(name: &str) -> Option<Self> {
        let (second, number) = name.trim().split_once('-')?;
        Some(Self { second: second.parse().ok()?, number: number.parse().ok()? })
    }

    pub(super) fn name(self) -> String {
        format!("{}-{}", self.second, self.number)
    }

    pub fn age(self, now: Timestamp) -> SignedDuration {
        SignedDuration::from_secs(now.as_second().saturating_sub(self.second).max(0))
    }
}

/// An entry, with what is needed to list it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RemovedEntry {
    pub id: EntryId,
    pub thing: RemovedThing,
}

/// Access to the folder that holds the entries.
#[derive(Clone, Copy)]
pub struct RecentlyRemoved<'a> {
    pub(super) volume: &'a dyn Volume,
    pub(super) folder: &'a Path,
}

impl RecentlyRemoved<'_> {
    /// All the entries, newest first.
    pub fn entries(&self) -> Vec<RemovedEntry> {
        let entry = |id: EntryId| Some(RemovedEntry { id, thing: self.index(id).ok()?.thing? });
        let mut entries: Vec<RemovedEntry> = self.ids().filter_map(entry).collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.id));
        entries
    }

    /// Deletes an entry permanently. The index is deleted first, so that a half-deleted entry is never
    /// listed.
    pub fn delete(&self, id: EntryId) -> io::Result<()> {
        let folder = self.folder_of(id);
        if self.volume.exists(&folder.join(INDEX)) {
            self.volume.remove(&folder.join(INDEX))?;
        }
        for file in self.volume.list(&folder, 1, |_| true).into_iter().flatten() {
            self.volume.remove(&file)?;
        }
        self.volume.remove_empty_folder(&folder)
    }

    /// Deletes the entries that are older than [`KEPT_FOR_DAYS`]. A failure is ignored, since the next call
    /// tries again.
    pub(super) fn expire(&self, now: Timestamp) {
        for id in self.ids() {
            if id.age(now) > SignedDuration::from_hours(24 * i64::from(KEPT_FOR_DAYS)) {
                self.delete(id).ok();
            }
        }
    }

    /// Writes a new entry. `edits` must match the index's items one for one.
    pub(super) fn add(&self, index: &Index, edits: &[FileEdit], now: Timestamp) -> io::Result<EntryId> {
        let same_second = self.ids().filter(|id| id.second == now.as_second());
        let number = same_second.map(|id| id.number).max().unwrap_or(0).saturating_add(1);
        let id = EntryId { second: now.as_second(), number };
        let write_all = || {
            for (place, edit) in edits.iter().enumerate() {
                if let Some(bytes) = edit.before.bytes() {
                    self.volume.write(&self.path_of_copy(id, place), bytes)?;
                }
            }
            self.write_index(id, index)
        };
        if let Err(error) = write_all() {
            self.delete(id).ok();
            return Err(error);
        }
        Ok(id)
    }

    pub(super) fn index(&self, id: EntryId) -> io::Result<Index> {
        let bytes = self.volume.bytes(&self.folder_of(id).join(INDEX))?;
        from_versioned(String::new(), bytes, VERSION).map_err(|_| io::ErrorKind::InvalidData.into())
    }

    pub(super) fn write_index(&self, id: EntryId, index: &Index) -> io::Result<()> {
        let text = to_versioned(index, VERSION).map_err(io::Error::other)?;
        self.volume.write(&self.folder_of(id).join(INDEX), text.as_bytes())
    }

    /// What an item's path held before the change. `place` is the item's position in the entry's index.
    pub(super) fn content(&self, id: EntryId, place: usize, item: &IndexItem) -> io::Result<PathContent> {
        Ok(match &item.before {
            ContentSummary::Nothing => PathContent::Nothing,
            ContentSummary::File(_) => PathContent::File(self.volume.bytes(&self.path_of_copy(id, place))?),
            ContentSummary::Link(target) => PathContent::Link(target.clone()),
        })
    }

    fn ids(&self) -> impl Iterator<Item = EntryId> {
        let paths = self.volume.list(self.folder, 1, |_| true).into_iter().flatten();
        paths.filter_map(|path| EntryId::parse(path.file_name()?.to_str()?))
    }

    fn folder_of(&self, id: EntryId) -> PathBuf {
        self.folder.join(id.name())
    }

    /// The path of the entry's copy of the file at position `place` in its index.
    fn path_of_copy(&self, id: EntryId, place: usize) -> PathBuf {
        self.folder_of(id).join(format!("{}.ron", place + 1))
    }
}
