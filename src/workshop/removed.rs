//! Recently removed: a folder with an entry for each change that removed or replaced something.
//!
//! An entry is a folder that is named after its time. It has a copy of each file as it was, and an index that says
//! where each came from. The index is written last, so an entry that has one is whole.

use std::io;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::change::{Change, Content, Edit};
use super::ownership::ParbotsFile;
use super::volume::Volume;
use crate::level::pack::Home;
use crate::store::gradebooks::Gradebook;
use crate::store::{from_versioned, to_versioned};

pub const KEPT_FOR_DAYS: u32 = 30;

const INDEX: &str = "index.ron";
const VERSION: u32 = 1;

/// What an entry is listed as.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    Level {
        name: String,
    },
    Pack {
        title: String,
        path: PathBuf,
    },
    /// A pack that came by a link, and has no files.
    ReceivedPack {
        title: String,
        code: String,
    },
    /// Hand-ins that were taken out of the table of the pack at `home`.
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Index {
    /// `None` if the change lost nothing. Such an entry lasts only until its change is done.
    pub thing: Option<Thing>,
    pub items: Vec<Item>,
}

/// One edit of the change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Item {
    /// From the levels folder if it lies there, so that the user's whole folder can be moved.
    pub path: PathBuf,
    pub before: Summary,
    pub after: Summary,
    /// Whether `before` is now nowhere but here. It is not if the file was moved, or has been restored.
    pub is_lost: bool,
}

/// A [`Content`], with a CRC-32 in place of a file's bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Summary {
    Nothing,
    File(u32),
    Link(PathBuf),
}

impl Summary {
    pub fn of(content: &Content) -> Self {
        match content {
            Content::Nothing => Self::Nothing,
            Content::File(bytes) => Self::File(crc32fast::hash(bytes)),
            Content::Link(target) => Self::Link(storable(target)),
        }
    }
}

/// RON cannot hold a path that is not UTF-8. Such a file comes back under a name that is.
fn storable(path: &Path) -> PathBuf {
    path.to_string_lossy().into_owned().into()
}

impl Index {
    pub fn of(change: &Change, levels: &Path) -> Self {
        let stored = |path: &Path| storable(path.strip_prefix(levels).unwrap_or(path));
        let is_lost = |edit: &Edit| edit.before != Content::Nothing && change.destination(edit).is_none();
        let item = |edit: &Edit| Item {
            path: stored(&edit.path),
            before: Summary::of(&edit.before),
            after: Summary::of(&edit.after),
            is_lost: is_lost(edit),
        };
        let lost: Vec<&Edit> = change.edits.iter().filter(|edit| is_lost(edit)).collect();
        let thing = match &change.pack {
            Some(pack)
                if lost.iter().any(|edit| edit.path.starts_with(pack) && edit.after == Content::Nothing) =>
            {
                Some(Thing::Pack { title: change.deed.name.clone(), path: stored(pack) })
            }
            Some(_) | None => {
                let things = lost.into_iter().map(Thing::lost_by);
                things.min_by_key(|thing| matches!(thing, Thing::EarlierCover { .. }))
            }
        };
        Self { thing, items: change.edits.iter().map(item).collect() }
    }
}

impl Thing {
    pub(super) fn lost_by(edit: &Edit) -> Self {
        let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = match edit.before.bytes().and_then(ParbotsFile::read) {
            Some(ParbotsFile::Cover(cover)) if cover.title.is_empty() => {
                return Self::EarlierCover { title: name_of(edit.path.parent().unwrap_or(&edit.path)) };
            }
            Some(ParbotsFile::Cover(cover)) => return Self::EarlierCover { title: cover.title },
            Some(ParbotsFile::Level(level)) => level.name,
            Some(ParbotsFile::Pack(cover)) => cover.title,
            None => name_of(&edit.path),
        };
        if edit.is_a_replacement() { Self::EarlierLevel { name } } else { Self::Level { name } }
    }
}

/// The name of an entry's folder: its time in seconds since 1970, and a count within that second.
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

/// An entry, as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: EntryId,
    pub thing: Thing,
}

/// The folder of the entries.
#[derive(Clone, Copy)]
pub struct RecentlyRemoved<'a> {
    pub(super) volume: &'a dyn Volume,
    pub(super) folder: &'a Path,
}

impl RecentlyRemoved<'_> {
    /// From the newest.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |id: EntryId| Some(Entry { id, thing: self.index(id).ok()?.thing? });
        let mut entries: Vec<Entry> = self.ids().filter_map(entry).collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.id));
        entries
    }

    /// Removes an entry for good. The index goes first, so that what a failure leaves is not listed.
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

    /// Removes the entries that have had their time. One that resists is tried again later.
    pub(super) fn expire(&self, now: Timestamp) {
        for id in self.ids() {
            if id.age(now) > SignedDuration::from_hours(24 * i64::from(KEPT_FOR_DAYS)) {
                self.delete(id).ok();
            }
        }
    }

    /// Makes an entry. `edits` has one edit for each item of the index.
    pub(super) fn add(&self, index: &Index, edits: &[Edit], now: Timestamp) -> io::Result<EntryId> {
        let same_second = self.ids().filter(|id| id.second == now.as_second());
        let number = same_second.map(|id| id.number).max().unwrap_or(0).saturating_add(1);
        let id = EntryId { second: now.as_second(), number };
        let write_all = || {
            for (place, edit) in edits.iter().enumerate() {
                if let Some(bytes) = edit.before.bytes() {
                    self.volume.write(&self.copy(id, place), bytes)?;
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

    /// What the item at `place` in an entry's index held before the change.
    pub(super) fn content(&self, id: EntryId, place: usize, item: &Item) -> io::Result<Content> {
        Ok(match &item.before {
            Summary::Nothing => Content::Nothing,
            Summary::File(_) => Content::File(self.volume.bytes(&self.copy(id, place))?),
            Summary::Link(target) => Content::Link(target.clone()),
        })
    }

    fn ids(&self) -> impl Iterator<Item = EntryId> {
        let paths = self.volume.list(self.folder, 1, |_| true).into_iter().flatten();
        paths.filter_map(|path| EntryId::parse(path.file_name()?.to_str()?))
    }

    fn folder_of(&self, id: EntryId) -> PathBuf {
        self.folder.join(id.name())
    }

    fn copy(&self, id: EntryId, place: usize) -> PathBuf {
        self.folder_of(id).join(format!("{}.ron", place + 1))
    }
}
