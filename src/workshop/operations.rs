//! The operations that the Workshop offers on packs and levels, and how each is planned as a [`Change`].
//!
//! An operation only names its files, and carries no copy of what they held. It therefore acts on the files
//! as they are when it is planned, even if another program has edited them since they were listed.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::change::{Change, ChangeKind, FileEdit, PathContent};
use super::commit::{Workshop, WorkshopError};
use super::names::{file_name_of, first_free, free_name};
use super::ownership::{ParbotsFile, level_in, may_be_saved_over, text_of};
use crate::level::files::may_hold_levels;
use crate::level::folder::{self, COVER};
use crate::level::pack::{Pack, Slot};
use crate::level::source::{Source, unreadable};
use crate::level::{Cover, Fault, Level, ReadError, ron};

/// Where a level is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelLocation {
    /// The folder of the level's pack.
    pub pack: PathBuf,
    pub file: PathBuf,
    /// The index of the level within the file, from 0. A file of judge text may hold several.
    pub case: usize,
}

impl LevelLocation {
    /// Where the level at `index` in `pack` is stored. Returns `None` unless the pack is a folder.
    pub fn of(pack: &Pack, index: usize) -> Option<Self> {
        let slot = pack.slots.get(index)?;
        Some(Self { pack: pack.folder()?.to_owned(), file: slot.file.clone()?, case: slot.case })
    }
}

/// A level that is being added to a pack.
#[derive(Clone, Debug)]
pub enum Incoming {
    Copied(Box<Slot>),
    Moved(LevelLocation),
}

/// Something that the user asks the Workshop to do. [`Workshop::plan`] turns it into a [`Change`].
#[derive(Clone, Debug)]
pub enum Operation {
    CreatePack(Cover, Vec<Incoming>),
    /// Edits a pack's cover. Only the fields in which `wanted` differs from `shown`, the cover that the
    /// dialog opened with, are written. So an edit made to another field in the meantime is kept.
    EditCover {
        pack: PathBuf,
        shown: Cover,
        wanted: Cover,
    },
    RemovePack(PathBuf),
    /// Puts levels at the end of a pack.
    Add {
        levels: Vec<Incoming>,
        pack: PathBuf,
    },
    /// Moves a level's file this many places later in its pack's order, or earlier if `by` is negative.
    Reorder {
        level: LevelLocation,
        by: isize,
    },
    Rename(LevelLocation, String),
    /// Puts a copy of the level, with the given name, directly after it.
    Duplicate(LevelLocation, String),
    Delete(LevelLocation),
    /// Writes `text`, which is a level's RON, to `file`.
    Save {
        file: PathBuf,
        text: String,
    },
}

/// A level as it was just read from its file.
struct LoadedLevel {
    level: Level,
    /// The level as RON. If Parbot owns the file, these are the file's exact bytes.
    ron: Vec<u8>,
    /// True if the file is Parbot's RON for this one level, and so may be changed or removed.
    is_parbots: bool,
}

/// The plan for adding some levels to a pack's folder.
#[derive(Default)]
struct Additions {
    edits: Vec<FileEdit>,
    /// The new file of each level, in order.
    files: Vec<PathBuf>,
    /// The file of a level that was copied and not moved, because Parbot does not own the file.
    left_alone: Option<PathBuf>,
    /// The name of each level, in order.
    names: Vec<String>,
}

impl Workshop<'_> {
    /// Works out the change that an operation would make. It only reads files: pass the change to
    /// [`Self::commit`] to carry it out.
    pub fn plan(&self, operation: &Operation) -> Result<Change, WorkshopError> {
        Ok(match operation {
            Operation::CreatePack(cover, levels) => self.create_pack(cover, levels)?,
            Operation::EditCover { pack, shown, wanted } => self.edit_cover(pack, shown, wanted)?,
            Operation::RemovePack(path) => self.remove_pack(path)?,
            Operation::Add { levels, pack } => self.add(levels, pack)?,
            Operation::Reorder { level, by } => self.reorder(level, *by)?,
            Operation::Rename(level, name) => self.rename(level, name)?,
            Operation::Duplicate(level, name) => self.copy_beside(level, name, ChangeKind::Duplicate)?,
            Operation::Delete(level) => self.delete(level)?,
            Operation::Save { file, text } => self.save(file, text)?,
        })
    }

    /// If Parbot may not overwrite `file`, returns a free path beside it at which to save a level. `None` if
    /// the level can be saved to `file` itself.
    pub fn alternative_save_path(&self, file: &Path) -> Option<PathBuf> {
        if !self.volume.is_taken(file) || self.volume.bytes(file).is_ok_and(|bytes| may_be_saved_over(&bytes))
        {
            return None;
        }
        Some(first_free(&file.with_extension("ron"), |path| self.volume.is_taken(path)))
    }

    fn create_pack(&self, cover: &Cover, levels: &[Incoming]) -> Result<Change, ReadError> {
        let folder = free_name(self.levels, &cover.title, "", |path| self.volume.is_taken(path));
        let Additions { mut edits, files, left_alone, .. } = self.plan_additions(levels, &folder)?;
        edits.push(FileEdit::create(
            folder.join(COVER),
            ron::write_cover(cover, &names_in_cover(&folder, &files), ""),
        ));
        Ok(Change {
            pack: Some(folder),
            left_alone,
            ..Change::new(ChangeKind::CreatePack, &cover.title, edits)
        })
    }

    fn edit_cover(&self, folder: &Path, shown: &Cover, wanted: &Cover) -> Result<Change, ReadError> {
        let pack = self.pack(folder)?;
        let mut cover = pack.cover.clone().unwrap_or_else(|| shown.clone());
        cover.apply_edits(shown, wanted);
        let edit = self.cover_edit(folder, Some(&cover), &files_in_order(&pack))?;
        Ok(Change::new(ChangeKind::EditCover, &cover.title, vec![edit]))
    }

    /// Plans to remove a pack's RON levels and covers, leaving the user's other files. Where a file is
    /// reached through a symbolic link, the link is removed and its target is left alone.
    fn remove_pack(&self, path: &Path) -> Result<Change, ReadError> {
        let is_folder = self.volume.is_folder(path);
        let files = if is_folder {
            self.volume.list(path, usize::MAX, may_hold_levels).into_iter().flatten().collect()
        } else {
            vec![path.to_owned()]
        };
        let mut to_remove = BTreeSet::new();
        let mut left_alone = None;
        if self.volume.link_target(path).is_some() {
            to_remove.insert(path.to_owned());
        } else {
            for file in files {
                if !self.may_remove(&file) {
                    left_alone.get_or_insert(file);
                    continue;
                }
                let inside = file.ancestors().take_while(|above| *above != path);
                let outermost_link = inside.filter(|above| self.volume.link_target(above).is_some()).last();
                to_remove.insert(outermost_link.unwrap_or(&file).to_owned());
            }
        }
        if to_remove.is_empty() {
            let fault = if left_alone.is_some() { Fault::NotParbotsFile } else { Fault::Missing };
            return Err(ReadError::new(left_alone.as_deref().unwrap_or(path).display(), fault, None));
        }
        let edits = to_remove.iter().map(|path| self.removal(path)).collect::<Result<_, _>>()?;
        let title = Pack::open(self.volume, path).title().unwrap_or_default();
        Ok(Change {
            pack: Some(path.to_owned()),
            left_alone,
            ..Change::new(ChangeKind::RemovePack, &title, edits)
        })
    }

    fn add(&self, levels: &[Incoming], folder: &Path) -> Result<Change, ReadError> {
        let mut levels = levels.to_vec();
        levels.retain(|level| !matches!(level, Incoming::Moved(moved) if moved.pack == folder));
        if levels.is_empty() {
            return Ok(Change::new(ChangeKind::Move, "", Vec::new()));
        }
        let order = files_in_order(&self.pack(folder)?);
        let Additions { mut edits, files, left_alone, names } = self.plan_additions(&levels, folder)?;
        edits.push(self.cover_edit(folder, None, &[order, files].concat())?);
        let is_a_move =
            levels.iter().all(|level| matches!(level, Incoming::Moved(_))) && left_alone.is_none();
        let kind = if is_a_move { ChangeKind::Move } else { ChangeKind::Add };
        Ok(Change { left_alone, ..Change::new(kind, &names.join(", "), edits) })
    }

    fn reorder(&self, level: &LevelLocation, by: isize) -> Result<Change, ReadError> {
        let mut order = files_in_order(&self.pack(&level.pack)?);
        let place = order.iter().position(|file| *file == level.file).ok_or_else(|| missing(&level.file))?;
        let file = order.remove(place);
        order.insert(place.saturating_add_signed(by).min(order.len()), file);
        let edit = self.cover_edit(&level.pack, None, &order)?;
        Ok(Change::new(ChangeKind::Reorder, &self.name_of(level), vec![edit]))
    }

    /// Plans to change a level's name, but not the name of its file. If Parbot does not own the file, that is
    /// left alone, and a renamed copy of the level is written beside it.
    fn rename(&self, level: &LevelLocation, name: &str) -> Result<Change, ReadError> {
        let file = self.load_level(level)?;
        if !file.is_parbots {
            let change = self.copy_beside(level, name, ChangeKind::Rename)?;
            return Ok(Change { left_alone: Some(level.file.clone()), ..change });
        }
        let after = PathContent::File(file.renamed(name).into_bytes());
        let edit = FileEdit { path: level.file.clone(), before: PathContent::File(file.ron), after };
        Ok(Change::new(ChangeKind::Rename, &file.level.name, vec![edit]))
    }

    /// Plans a copy of a level under a new name, placed directly after the original in the pack's order.
    fn copy_beside(&self, level: &LevelLocation, name: &str, kind: ChangeKind) -> Result<Change, ReadError> {
        let original = self.load_level(level)?;
        let copy = free_name(&level.pack, name, ".ron", |path| self.volume.is_taken(path));
        let mut order = files_in_order(&self.pack(&level.pack)?);
        let place = order.iter().position(|file| *file == level.file).map_or(order.len(), |place| place + 1);
        order.insert(place, copy.clone());
        let edits =
            vec![FileEdit::create(copy, original.renamed(name)), self.cover_edit(&level.pack, None, &order)?];
        Ok(Change::new(kind, &original.level.name, edits))
    }

    fn delete(&self, level: &LevelLocation) -> Result<Change, ReadError> {
        if !self.volume.is_taken(&level.file) {
            return Err(missing(&level.file));
        }
        if self.file_as_pack(&level.file).is_several() {
            return Err(ReadError::new(level.file.display(), Fault::SharesItsFile, None));
        }
        if !self.may_remove(&level.file) && self.volume.link_target(&level.file).is_none() {
            return Err(ReadError::new(level.file.display(), Fault::NotParbotsFile, None));
        }
        let edits = self.remove_from_pack(&level.pack, std::slice::from_ref(&level.file))?;
        Ok(Change::new(ChangeKind::Delete, &self.name_of(level), edits))
    }

    /// Plans to write a level's file. If the file is new and its folder has a cover, it is also added to the
    /// end of the cover's order.
    fn save(&self, file: &Path, text: &str) -> Result<Change, WorkshopError> {
        let before = PathContent::through_links(self.volume, file)
            .map_err(|error| WorkshopError::not_written(file, &error))?;
        if before.bytes().is_some_and(|bytes| !may_be_saved_over(bytes)) {
            return Err(ReadError::new(file.display(), Fault::NotParbotsFile, None).into());
        }
        let mut edits = Vec::new();
        if before == PathContent::Nothing
            && let Some(folder) = file.parent()
            && folder::read_cover(self.volume, &folder.join(COVER)).is_some()
        {
            let mut order = files_in_order(&self.pack(folder)?);
            order.push(file.to_owned());
            edits.push(self.cover_edit(folder, None, &order)?);
        }
        edits.push(FileEdit { path: file.to_owned(), before, after: PathContent::File(text.into()) });
        let name = level_in(text.as_bytes()).map(|level| level.name).unwrap_or_default();
        Ok(Change::new(ChangeKind::Save, &name, edits))
    }

    /// Plans a new file in `folder` for each level. A moved level is also removed from its old pack, unless
    /// Parbot does not own its file.
    fn plan_additions(&self, levels: &[Incoming], folder: &Path) -> Result<Additions, ReadError> {
        let mut additions = Additions::default();
        let mut taken = HashSet::new();
        // The moved files of each pack. They leave together, since its cover can be rewritten only once.
        let mut leaving: BTreeMap<&Path, Vec<PathBuf>> = BTreeMap::new();
        for incoming in levels {
            let file = match incoming {
                Incoming::Copied(slot) => LoadedLevel::of(slot)?,
                Incoming::Moved(level) => self.load_level(level)?,
            };
            match incoming {
                Incoming::Moved(level) if file.is_parbots => {
                    leaving.entry(&level.pack).or_default().push(level.file.clone());
                }
                Incoming::Moved(level) => additions.left_alone = Some(level.file.clone()),
                Incoming::Copied(_) => {}
            }
            let path = free_name(folder, &file.level.name, ".ron", |path| {
                taken.contains(path) || self.volume.is_taken(path)
            });
            taken.insert(path.clone());
            additions.files.push(path.clone());
            additions.edits.push(FileEdit::create(path, file.ron));
            additions.names.push(file.level.name);
        }
        for (pack, files) in leaving {
            additions.edits.extend(self.remove_from_pack(pack, &files)?);
        }
        Ok(additions)
    }

    /// The edits that remove `files` from the pack in `folder`, and from the order in its cover.
    fn remove_from_pack(&self, folder: &Path, files: &[PathBuf]) -> Result<Vec<FileEdit>, ReadError> {
        let pack = self.pack(folder)?;
        let mut edits = files.iter().map(|file| self.removal(file)).collect::<Result<Vec<_>, _>>()?;
        if pack.cover.is_some() {
            let mut order = files_in_order(&pack);
            order.retain(|file| !files.contains(file));
            edits.push(self.cover_edit(folder, None, &order)?);
        }
        Ok(edits)
    }

    fn may_remove(&self, file: &Path) -> bool {
        self.volume.holds_only_copies()
            || self.volume.bytes(file).is_ok_and(|bytes| ParbotsFile::read(&bytes).is_some())
    }

    /// The edit that removes the file or link at `path`.
    fn removal(&self, path: &Path) -> Result<FileEdit, ReadError> {
        let before = PathContent::at(self.volume, path)
            .map_err(|error| unreadable(&path.display().to_string(), &error))?;
        Ok(FileEdit { path: path.to_owned(), before, after: PathContent::Nothing })
    }

    /// The edit that writes a folder's `pack.ron` with the levels in this order. If `cover` is given, it
    /// replaces the title, rules and other fields. Comments in the file are kept.
    fn cover_edit(
        &self,
        folder: &Path,
        cover: Option<&Cover>,
        order: &[PathBuf],
    ) -> Result<FileEdit, ReadError> {
        let path = folder.join(COVER);
        let not_a_cover = || ReadError::new(path.display(), Fault::NotACover, None);
        let before = PathContent::through_links(self.volume, &path).map_err(|_| not_a_cover())?;
        let (old_cover, old_text) =
            match before.bytes().map(|bytes| (ParbotsFile::read(bytes), text_of(bytes))) {
                None => (Cover::default(), String::new()),
                Some((Some(ParbotsFile::Cover(cover)), Some(text))) => (cover, text),
                Some(_) => return Err(not_a_cover()),
            };
        let text = ron::write_cover(cover.unwrap_or(&old_cover), &names_in_cover(folder, order), &old_text);
        Ok(FileEdit { path, before, after: PathContent::File(text.into_bytes()) })
    }

    /// Reads the pack in a folder. The levels folder itself counts as a pack of the loose files in it.
    fn pack(&self, folder: &Path) -> Result<Pack, ReadError> {
        if folder == self.levels {
            return Ok(Pack::open_levels_folder(self.volume, folder).swap_remove(0));
        }
        if self.volume.is_folder(folder) { Ok(Pack::open(self.volume, folder)) } else { Err(missing(folder)) }
    }

    /// Reads a single file as a pack, since it may hold several levels.
    fn file_as_pack(&self, file: &Path) -> Pack {
        Pack::read(self.volume.read(file), Some(file))
    }

    /// The level's name, or the name of its file if the level cannot be read.
    fn name_of(&self, level: &LevelLocation) -> String {
        match self.load_level(level) {
            Ok(file) => file.level.name,
            Err(_) => file_name_of(&level.file),
        }
    }

    fn load_level(&self, LevelLocation { file, case, .. }: &LevelLocation) -> Result<LoadedLevel, ReadError> {
        let origin = file.display().to_string();
        let bytes = self.volume.bytes(file).map_err(|error| unreadable(&origin, &error))?;
        if let Some(level) = level_in(&bytes) {
            return Ok(LoadedLevel { level, ron: bytes, is_parbots: true });
        }
        let pack = Pack::read(Source::decode(origin, bytes), Some(file));
        LoadedLevel::of(pack.slots.get(*case).ok_or_else(|| missing(file))?)
    }
}

impl LoadedLevel {
    fn of(slot: &Slot) -> Result<Self, ReadError> {
        let (level, _) = slot.content.clone()?;
        Ok(Self { level, ron: slot.ron().unwrap_or_default().into_bytes(), is_parbots: false })
    }

    /// The level's RON with a new name. Its comments are kept.
    fn renamed(&self, name: &str) -> String {
        ron::rewrite(
            &text_of(&self.ron).unwrap_or_default(),
            &Level { name: name.to_owned(), ..self.level.clone() },
        )
    }
}

fn missing(path: &Path) -> ReadError {
    ReadError::new(path.display(), Fault::Missing, None)
}

/// The files of a pack's levels, in order. A file with several levels is listed once.
fn files_in_order(pack: &Pack) -> Vec<PathBuf> {
    let mut order: Vec<PathBuf> = pack.slots.iter().filter_map(|slot| slot.file.clone()).collect();
    order.dedup();
    order
}

/// The paths in `order` as a cover lists them: relative to `folder`, with `/` between the parts.
fn names_in_cover(folder: &Path, order: &[PathBuf]) -> Vec<String> {
    order.iter().filter_map(|file| file.strip_prefix(folder).ok()).map(folder::with_slashes).collect()
}
