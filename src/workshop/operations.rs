//! What the Workshop can do to packs and levels, and the change that each comes to.
//!
//! An operation names its files and holds none of their text, so it acts on them as they are when it is planned.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::change::{Change, Content, DeedKind, Edit};
use super::commit::{Workshop, WorkshopError};
use super::names::{first_free, free_name};
use super::ownership::{ParbotsFile, level_in, may_be_saved_over, text_of};
use crate::level::files::may_hold_levels;
use crate::level::folder::{self, COVER};
use crate::level::pack::{Pack, Slot};
use crate::level::source::{Source, unreadable};
use crate::level::{Cover, Fault, Level, ReadError, ron};

/// Where a level is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelIn {
    /// The folder of its pack.
    pub pack: PathBuf,
    pub file: PathBuf,
    /// Which of the file's levels it is, from 0.
    pub case: usize,
}

/// A level that is to join a pack.
#[derive(Clone, Debug)]
pub enum Incoming {
    Copied(Box<Slot>),
    Moved(LevelIn),
}

#[derive(Clone, Debug)]
pub enum Operation {
    CreatePack(Cover, Vec<Incoming>),
    /// Gives a pack what differs between the cover that a dialog `shown` and the one that the user `wanted`.
    DescribePack {
        pack: PathBuf,
        shown: Cover,
        wanted: Cover,
    },
    RemovePack(PathBuf),
    /// Puts a level at the end of a pack.
    Add {
        level: Incoming,
        pack: PathBuf,
    },
    /// Swaps a level with the one before it, or the one after.
    Reorder {
        level: LevelIn,
        is_later: bool,
    },
    Rename(LevelIn, String),
    /// Puts a copy with this name after the level.
    Duplicate(LevelIn, String),
    Delete(LevelIn),
    /// Writes a level's RON.
    Save {
        file: PathBuf,
        text: String,
    },
}

/// A level's file, as it is now.
struct LevelFile {
    level: Level,
    /// The level as RON: the file's own bytes if it is Parbot's.
    ron: Vec<u8>,
    is_parbots: bool,
}

/// Levels that are on their way into a folder.
#[derive(Default)]
struct Arrivals {
    edits: Vec<Edit>,
    files: Vec<PathBuf>,
    left_alone: Option<PathBuf>,
    last_name: String,
}

impl Workshop<'_> {
    pub fn plan(&self, operation: &Operation) -> Result<Change, WorkshopError> {
        Ok(match operation {
            Operation::CreatePack(cover, levels) => self.create_pack(cover, levels)?,
            Operation::DescribePack { pack, shown, wanted } => self.describe_pack(pack, shown, wanted)?,
            Operation::RemovePack(path) => self.remove_pack(path)?,
            Operation::Add { level, pack } => self.add(level, pack)?,
            Operation::Reorder { level, is_later } => self.reorder(level, *is_later)?,
            Operation::Rename(level, name) => self.rename(level, name)?,
            Operation::Duplicate(level, name) => self.copy_beside(level, name, DeedKind::Duplicate)?,
            Operation::Delete(level) => self.delete(level)?,
            Operation::Save { file, text } => self.save(file, text)?,
        })
    }

    /// Where a level is saved in place of `file`, if that holds something that is not Parbot's to replace.
    pub fn instead_of(&self, file: &Path) -> Option<PathBuf> {
        if !self.volume.is_taken(file) || self.volume.bytes(file).is_ok_and(|bytes| may_be_saved_over(&bytes))
        {
            return None;
        }
        Some(first_free(&file.with_extension("ron"), |path| self.volume.is_taken(path)))
    }

    fn create_pack(&self, cover: &Cover, levels: &[Incoming]) -> Result<Change, ReadError> {
        let folder = free_name(self.levels, &cover.title, "", |path| self.volume.is_taken(path));
        let Arrivals { mut edits, files, left_alone, .. } = self.bring(levels, &folder)?;
        edits.push(Edit::create(folder.join(COVER), ron::write_cover(cover, &names(&folder, &files), "")));
        Ok(Change {
            pack: Some(folder),
            left_alone,
            ..Change::new(DeedKind::CreatePack, &cover.title, edits)
        })
    }

    fn describe_pack(&self, folder: &Path, shown: &Cover, wanted: &Cover) -> Result<Change, ReadError> {
        let pack = self.pack(folder)?;
        let mut cover = pack.cover.clone().unwrap_or_else(|| shown.clone());
        cover.take_changes(shown, wanted);
        let edit = self.cover_edit(folder, Some(&cover), &order(&pack))?;
        Ok(Change::new(DeedKind::DescribePack, &cover.title, vec![edit]))
    }

    /// Removes the pack's RON levels and covers, and each link that one of them is reached through.
    fn remove_pack(&self, path: &Path) -> Result<Change, ReadError> {
        let is_folder = self.volume.is_folder(path);
        let files = if is_folder {
            self.volume.list(path, usize::MAX, may_hold_levels).into_iter().flatten().collect()
        } else {
            vec![path.to_owned()]
        };
        let (mut doomed, mut left_alone) = (BTreeSet::new(), None);
        if self.volume.link_target(path).is_some() {
            doomed.insert(path.to_owned());
        } else {
            for file in files {
                if !self.may_remove(&file) {
                    left_alone.get_or_insert(file);
                    continue;
                }
                let inside = file.ancestors().take_while(|above| *above != path);
                let outermost_link = inside.filter(|above| self.volume.link_target(above).is_some()).last();
                doomed.insert(outermost_link.unwrap_or(&file).to_owned());
            }
        }
        if doomed.is_empty() {
            let fault = if left_alone.is_some() { Fault::NotParbotsFile } else { Fault::Missing };
            return Err(ReadError::new(left_alone.as_deref().unwrap_or(path).display(), fault, None));
        }
        let edits = doomed.iter().map(|path| self.removal(path)).collect::<Result<_, _>>()?;
        let title = Pack::open(self.volume, path).title().unwrap_or_default();
        Ok(Change {
            pack: Some(path.to_owned()),
            left_alone,
            ..Change::new(DeedKind::RemovePack, &title, edits)
        })
    }

    fn add(&self, level: &Incoming, folder: &Path) -> Result<Change, ReadError> {
        if let Incoming::Moved(moved) = level
            && moved.pack == folder
        {
            return Ok(Change::new(DeedKind::Move, "", Vec::new()));
        }
        let order = order(&self.pack(folder)?);
        let Arrivals { mut edits, files, left_alone, last_name } =
            self.bring(std::slice::from_ref(level), folder)?;
        edits.push(self.cover_edit(folder, None, &[order, files].concat())?);
        let is_a_move = matches!(level, Incoming::Moved(_)) && left_alone.is_none();
        let kind = if is_a_move { DeedKind::Move } else { DeedKind::Add };
        Ok(Change { left_alone, ..Change::new(kind, &last_name, edits) })
    }

    fn reorder(&self, level: &LevelIn, is_later: bool) -> Result<Change, ReadError> {
        let mut order = order(&self.pack(&level.pack)?);
        let place = order.iter().position(|file| *file == level.file).ok_or_else(|| missing(&level.file))?;
        let other = if is_later { (place + 1).min(order.len() - 1) } else { place.saturating_sub(1) };
        order.swap(place, other);
        let edit = self.cover_edit(&level.pack, None, &order)?;
        Ok(Change::new(DeedKind::Reorder, &self.name_of(level), vec![edit]))
    }

    /// The file keeps its own name. A level in a file that is not Parbot's gets a RON file beside that.
    fn rename(&self, level: &LevelIn, name: &str) -> Result<Change, ReadError> {
        let file = self.level_file(level)?;
        if !file.is_parbots {
            let change = self.copy_beside(level, name, DeedKind::Rename)?;
            return Ok(Change { left_alone: Some(level.file.clone()), ..change });
        }
        let after = Content::File(file.renamed(name).into_bytes());
        let edit = Edit { path: level.file.clone(), before: Content::File(file.ron), after };
        Ok(Change::new(DeedKind::Rename, &file.level.name, vec![edit]))
    }

    fn copy_beside(&self, level: &LevelIn, name: &str, kind: DeedKind) -> Result<Change, ReadError> {
        let original = self.level_file(level)?;
        let copy = free_name(&level.pack, name, ".ron", |path| self.volume.is_taken(path));
        let mut order = order(&self.pack(&level.pack)?);
        let place = order.iter().position(|file| *file == level.file).map_or(order.len(), |place| place + 1);
        order.insert(place, copy.clone());
        let edits =
            vec![Edit::create(copy, original.renamed(name)), self.cover_edit(&level.pack, None, &order)?];
        Ok(Change::new(kind, &original.level.name, edits))
    }

    fn delete(&self, level: &LevelIn) -> Result<Change, ReadError> {
        if !self.volume.is_taken(&level.file) {
            return Err(missing(&level.file));
        }
        if self.pack_in(&level.file).is_several() {
            return Err(ReadError::new(level.file.display(), Fault::SharesItsFile, None));
        }
        if !self.may_remove(&level.file) && self.volume.link_target(&level.file).is_none() {
            return Err(ReadError::new(level.file.display(), Fault::NotParbotsFile, None));
        }
        Ok(Change::new(DeedKind::Delete, &self.name_of(level), self.take_out(level)?))
    }

    /// A new file goes at the end of a pack that has an order.
    fn save(&self, file: &Path, text: &str) -> Result<Change, WorkshopError> {
        let before = Content::through_links(self.volume, file)
            .map_err(|error| WorkshopError::not_written(file, &error))?;
        if before.bytes().is_some_and(|bytes| !may_be_saved_over(bytes)) {
            return Err(ReadError::new(file.display(), Fault::NotParbotsFile, None).into());
        }
        let mut edits = Vec::new();
        if before == Content::Nothing
            && let Some(folder) = file.parent()
            && folder::read_cover(self.volume, &folder.join(COVER)).is_some()
        {
            edits.push(self.cover_edit(
                folder,
                None,
                &[order(&self.pack(folder)?), vec![file.to_owned()]].concat(),
            )?);
        }
        edits.push(Edit { path: file.to_owned(), before, after: Content::File(text.into()) });
        let name = level_in(text.as_bytes()).map(|level| level.name).unwrap_or_default();
        Ok(Change::new(DeedKind::Save, &name, edits))
    }

    /// Gives each level a file in `folder`. One that is moved leaves its pack, unless its file is not Parbot's.
    fn bring(&self, levels: &[Incoming], folder: &Path) -> Result<Arrivals, ReadError> {
        let (mut arrivals, mut taken) = (Arrivals::default(), HashSet::new());
        for incoming in levels {
            let file = match incoming {
                Incoming::Copied(slot) => LevelFile::of(slot)?,
                Incoming::Moved(level) => self.level_file(level)?,
            };
            match incoming {
                Incoming::Moved(level) if file.is_parbots => arrivals.edits.extend(self.take_out(level)?),
                Incoming::Moved(level) => arrivals.left_alone = Some(level.file.clone()),
                Incoming::Copied(_) => {}
            }
            let path = free_name(folder, &file.level.name, ".ron", |path| {
                taken.contains(path) || self.volume.is_taken(path)
            });
            taken.insert(path.clone());
            arrivals.files.push(path.clone());
            arrivals.edits.push(Edit::create(path, file.ron));
            arrivals.last_name = file.level.name;
        }
        Ok(arrivals)
    }

    /// Removes a level's file, and its line in the order.
    fn take_out(&self, level: &LevelIn) -> Result<Vec<Edit>, ReadError> {
        let pack = self.pack(&level.pack)?;
        let mut edits = vec![self.removal(&level.file)?];
        if pack.cover.is_some() {
            let mut order = order(&pack);
            order.retain(|file| *file != level.file);
            edits.push(self.cover_edit(&level.pack, None, &order)?);
        }
        Ok(edits)
    }

    fn may_remove(&self, file: &Path) -> bool {
        self.volume.holds_only_copies()
            || self.volume.bytes(file).is_ok_and(|bytes| ParbotsFile::read(&bytes).is_some())
    }

    fn removal(&self, path: &Path) -> Result<Edit, ReadError> {
        let before = Content::at(self.volume, path)
            .map_err(|error| unreadable(&path.display().to_string(), &error))?;
        Ok(Edit { path: path.to_owned(), before, after: Content::Nothing })
    }

    /// Writes a folder's cover with this order, and with other words and rules if they are given. Its comments stay.
    fn cover_edit(&self, folder: &Path, cover: Option<&Cover>, order: &[PathBuf]) -> Result<Edit, ReadError> {
        let path = folder.join(COVER);
        let not_a_cover = || ReadError::new(path.display(), Fault::NotACover, None);
        let before = Content::through_links(self.volume, &path).map_err(|_| not_a_cover())?;
        let (old_cover, old_text) =
            match before.bytes().map(|bytes| (ParbotsFile::read(bytes), text_of(bytes))) {
                None => (Cover::default(), String::new()),
                Some((Some(ParbotsFile::Cover(cover)), Some(text))) => (cover, text),
                Some(_) => return Err(not_a_cover()),
            };
        let text = ron::write_cover(cover.unwrap_or(&old_cover), &names(folder, order), &old_text);
        Ok(Edit { path, before, after: Content::File(text.into_bytes()) })
    }

    fn pack(&self, folder: &Path) -> Result<Pack, ReadError> {
        if folder == self.levels {
            return Ok(Pack::shelves(self.volume, folder).swap_remove(0));
        }
        if self.volume.is_folder(folder) { Ok(Pack::open(self.volume, folder)) } else { Err(missing(folder)) }
    }

    fn pack_in(&self, file: &Path) -> Pack {
        Pack::read(self.volume.read(file), Some(file))
    }

    fn name_of(&self, level: &LevelIn) -> String {
        let file_name = || level.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.level_file(level).map_or_else(|_| file_name(), |file| file.level.name)
    }

    fn level_file(&self, LevelIn { file, case, .. }: &LevelIn) -> Result<LevelFile, ReadError> {
        let origin = file.display().to_string();
        let bytes = self.volume.bytes(file).map_err(|error| unreadable(&origin, &error))?;
        if let Some(level) = level_in(&bytes) {
            return Ok(LevelFile { level, ron: bytes, is_parbots: true });
        }
        let pack = Pack::read(Source::decode(origin, bytes), Some(file));
        LevelFile::of(pack.slots.get(*case).ok_or_else(|| missing(file))?)
    }
}

impl LevelFile {
    fn of(slot: &Slot) -> Result<Self, ReadError> {
        let (level, _) = slot.content.clone()?;
        Ok(Self { level, ron: slot.ron().unwrap_or_default().into_bytes(), is_parbots: false })
    }

    /// Its RON under another name, with its comments as they were.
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

fn order(pack: &Pack) -> Vec<PathBuf> {
    let mut order: Vec<PathBuf> = pack.slots.iter().filter_map(|slot| slot.file.clone()).collect();
    order.dedup();
    order
}

fn names(folder: &Path, order: &[PathBuf]) -> Vec<String> {
    order.iter().filter_map(|file| file.strip_prefix(folder).ok()).map(folder::spelt).collect()
}
