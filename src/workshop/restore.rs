//! Restores entries from Recently removed.
//!
//! Restoring never overwrites a level. If its old path is taken, the restored level or pack gets a numbered
//! name, such as `maze-2.ron`.

use std::path::{Path, PathBuf};

use super::change::{Change, ChangeKind, FileEdit, PathContent};
use super::commit::{Workshop, WorkshopError};
use super::names::numbered;
use super::ownership::is_a_cover;
use super::removed::{EntryId, IndexItem, RemovedThing};
use crate::level::{Fault, ReadError};

impl Workshop<'_> {
    /// Restores an entry, and returns the change that did so.
    ///
    /// For an entry that has no files (a received pack, or hand-ins) the change is empty, and it is up to the
    /// caller to put the thing back.
    pub fn restore(&self, id: EntryId) -> Result<Change, WorkshopError> {
        let gone = || WorkshopError::from(ReadError::new(id.name(), Fault::Missing, None));
        let removed = self.recently_removed().ok_or_else(gone)?;
        let mut index = removed.index(id).map_err(|_| gone())?;
        let thing = index.thing.take().ok_or_else(gone)?;

        let mut edits = Vec::new();
        let mut pack_files = Vec::new();
        for (place, item) in index.items.iter_mut().enumerate().filter(|(_, item)| item.is_lost) {
            let path = self.levels.join(&item.path);
            let content = removed
                .content(id, place, item)
                .map_err(|error| WorkshopError::not_written(&path, &error))?;
            item.is_lost = false;
            if let RemovedThing::Pack { path: pack, .. } = &thing
                && let Ok(inside) = item.path.strip_prefix(pack)
            {
                pack_files.push((inside.to_owned(), content));
            } else if !content.bytes().is_some_and(is_a_cover) {
                let (_, more) = self.find_place(&path, vec![(PathBuf::new(), content)]);
                edits.extend(more);
            } else if let Some(before) = self.cover_to_replace(item, &thing)? {
                edits.push(FileEdit { path, before, after: content });
            } else {
                // The cover has been edited since, so the old one stays in Recently removed, listed on its
                // own.
                item.is_lost = true;
                index.thing = Some(RemovedThing::lost_by(&FileEdit {
                    path,
                    before: content,
                    after: PathContent::Nothing,
                }));
            }
        }
        let mut pack = None;
        if let RemovedThing::Pack { path, .. } = &thing {
            let (placed, more) = self.find_place(&self.levels.join(path), pack_files);
            pack = Some(placed);
            edits.extend(more);
        }

        let change = Change::new(ChangeKind::Restore, "", edits);
        self.commit(&change)?;
        // An error here is ignored: the files are back, and the entry merely stays in the list.
        if index.thing.is_some() {
            removed.write_index(id, &index).ok();
        } else {
            removed.delete(id).ok();
        }
        Ok(Change { pack, ..change })
    }

    /// The present content of a `pack.ron` that is about to be restored, or `None` if it must not be
    /// replaced.
    ///
    /// If the user chose to restore the cover itself, it replaces any other cover. If it was only saved along
    /// with a level, it is restored only when nobody has changed the cover since.
    fn cover_to_replace(
        &self,
        item: &IndexItem,
        thing: &RemovedThing,
    ) -> Result<Option<PathContent>, WorkshopError> {
        let path = self.levels.join(&item.path);
        let now = PathContent::through_links(self.volume, &path).ok();
        if !matches!(thing, RemovedThing::EarlierCover { .. }) {
            return Ok(if self.summary_now(item).as_ref() == Some(&item.after) { now } else { None });
        }
        match now {
            Some(now) if now.bytes().is_none_or(is_a_cover) => Ok(Some(now)),
            Some(_) | None => Err(ReadError::new(path.display(), Fault::NotACover, None).into()),
        }
    }

    /// Chooses where to put a folder or a single file, so that nothing is overwritten.
    ///
    /// `files` has each file's path inside the folder. A single file has an empty path. The place is `wanted`
    /// if every file there is either missing or identical, and otherwise the first numbered form of `wanted`
    /// for which that holds. Returns the place, and the edits that create the missing files.
    pub(super) fn find_place(
        &self,
        wanted: &Path,
        files: Vec<(PathBuf, PathContent)>,
    ) -> (PathBuf, Vec<FileEdit>) {
        let is_a_folder = files.iter().any(|(inside, _)| *inside != PathBuf::new());
        let path_in =
            |root: &Path, inside: &Path| if is_a_folder { root.join(inside) } else { root.to_owned() };
        let holds = |path: &Path, content: &PathContent| {
            let follows_links = content.bytes().is_some();
            PathContent::read(self.volume, path, follows_links).is_ok_and(|now| now == *content)
        };
        let has_room = |root: &PathBuf| {
            let is_blocked = is_a_folder && self.volume.is_taken(root) && !self.volume.is_folder(root);
            let fits = |(inside, content): &(PathBuf, PathContent)| {
                let path = path_in(root, inside);
                !self.volume.is_taken(&path) || holds(&path, content)
            };
            !is_blocked && files.iter().all(fits)
        };
        let root = numbered(wanted, is_a_folder).find(has_room).unwrap_or_default();
        let mut edits = Vec::new();
        for (inside, content) in files {
            let path = path_in(&root, &inside);
            if !self.volume.is_taken(&path) {
                edits.push(FileEdit { path, before: PathContent::Nothing, after: content });
            }
        }
        (root, edits)
    }
}
