//! Rearranging a pack that is a folder. Each change is worked out as what its files are to hold, and nothing is
//! written here, so the same list with the old bytes undoes it. New files come first, so that a crash loses none.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::files::{Files, may_hold_levels};
use super::folder::{self, COVER};
use super::pack::{Pack, Slot};
use super::source::MAX_BYTES;
use super::{Cover, Fault, Level, ReadError, ron, slug};

/// What a file is to hold, or `None` if it is to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub file: PathBuf,
    pub bytes: Option<Vec<u8>>,
}

impl Edit {
    fn writing(file: PathBuf, text: String) -> Self {
        Self { file, bytes: Some(text.into_bytes()) }
    }
}

pub type Edits = Result<Vec<Edit>, ReadError>;

/// A folder, and the pack that was read from it.
pub struct Arranger<'a> {
    files: &'a dyn Files,
    folder: &'a Path,
    pack: &'a Pack,
}

impl<'a> Arranger<'a> {
    pub fn new(files: &'a dyn Files, pack: &'a Pack) -> Option<Self> {
        Some(Self { files, folder: pack.folder()?, pack })
    }

    pub fn describe(&self, cover: &Cover) -> Edits {
        Ok(vec![self.cover(cover, &self.order())?])
    }

    /// Swaps a level's file with the one before it, or the one after.
    pub fn shift(&self, slot: &Slot, is_later: bool) -> Edits {
        let mut order = self.order();
        let Some(place) = order.iter().position(|&file| Some(file) == slot.file.as_deref()) else {
            return Ok(Vec::new());
        };
        let other = if is_later { (place + 1).min(order.len() - 1) } else { place.saturating_sub(1) };
        order.swap(place, other);
        self.put_in(&order)
    }

    /// Makes a file that has just been saved in the folder its last.
    pub fn put_last(&self, file: &Path) -> Edits {
        let mut order = self.order();
        order.retain(|&other| other != file);
        order.push(file);
        self.put_in(&order)
    }

    /// Adds the levels of `slots` after the level `after`, or else at the end.
    pub fn add(&self, slots: &[Slot], after: Option<&Slot>) -> Edits {
        let mut edits = level_files(self.files, self.folder, slots);
        let mut order = self.order();
        let before = after.and_then(|slot| order.iter().position(|&file| Some(file) == slot.file.as_deref()));
        let place = before.map_or(order.len(), |before| before + 1);
        order.splice(place..place, edits.iter().map(|edit| edit.file.as_path()));
        let cover = self.put_in(&order)?;
        edits.extend(cover);
        Ok(edits)
    }

    pub fn remove(&self, slot: &Slot) -> Edits {
        let file = self.own_file(slot)?;
        let mut edits = vec![Edit { file: file.to_owned(), bytes: None }];
        if self.pack.cover.is_some() {
            let mut order = self.order();
            order.retain(|&other| other != file);
            edits.extend(self.put_in(&order)?);
        }
        Ok(edits)
    }

    /// Gives a level another name. Its file keeps its own, unless it is not RON and so has to give way to one that is.
    pub fn rename(&self, slot: &Slot, name: &str) -> Edits {
        let (file, renamed) = (self.own_file(slot)?, renamed(slot, name));
        if slot.text.is_some() {
            return Ok(renamed.ron().into_iter().map(|text| Edit::writing(file.to_owned(), text)).collect());
        }
        let mut edits = level_files(self.files, self.folder, &[renamed]);
        let new = edits.first().map_or(file, |edit| &edit.file);
        let order: Vec<&Path> =
            self.order().into_iter().map(|old| if old == file { new } else { old }).collect();
        let cover = self.put_in(&order)?;
        edits.extend(cover);
        edits.push(Edit { file: file.to_owned(), bytes: None });
        Ok(edits)
    }

    /// Removes its levels and its cover. Any other file stays.
    pub fn remove_all(&self) -> Vec<Edit> {
        let listed = self.files.list(self.folder, usize::MAX, may_hold_levels).into_iter().flatten();
        let covers = listed.filter(|file| folder::read_cover(self.files, file).is_some());
        let levels = self.order().into_iter().map(Path::to_owned);
        levels.chain(covers).map(|file| Edit { file, bytes: None }).collect()
    }

    fn order(&self) -> Vec<&'a Path> {
        let mut order: Vec<&Path> = self.pack.slots.iter().filter_map(|slot| slot.file.as_deref()).collect();
        order.dedup();
        order
    }

    fn own_file<'s>(&self, slot: &'s Slot) -> Result<&'s Path, ReadError> {
        let origin = slot.file.as_deref().unwrap_or(self.folder).display();
        slot.own_file().ok_or_else(|| ReadError::new(origin, Fault::SharesItsFile, None))
    }

    fn put_in(&self, order: &[&Path]) -> Edits {
        Ok(vec![self.cover(&self.pack.cover.clone().unwrap_or_default(), order)?])
    }

    fn cover(&self, cover: &Cover, order: &[&Path]) -> Result<Edit, ReadError> {
        let file = self.folder.join(COVER);
        let old = match folder::read_cover(self.files, &file) {
            Some((source, _)) => source.text,
            None if self.files.exists(&file) => {
                return Err(ReadError::new(file.display(), Fault::NotACover, None));
            }
            None => String::new(),
        };
        Ok(Edit::writing(file, ron::write_cover(cover, &names(self.folder, order), &old)))
    }
}

/// All of a file that is about to be changed, so that it can be put back.
pub fn whole(files: &dyn Files, file: &Path) -> io::Result<Vec<u8>> {
    let bytes = files.bytes(file)?;
    if bytes.len() > MAX_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// `slot` with its level under another name, and its comments as they were.
pub fn renamed(slot: &Slot, name: &str) -> Slot {
    let Some(old) = slot.level() else { return slot.clone() };
    let level = Level { name: name.to_owned(), ..old.clone() };
    Slot { text: slot.text.as_deref().map(|text| ron::rewrite(text, &level).into()), ..Slot::new(level) }
}

/// A new folder in `shelf` with a cover and the levels of `slots`, and the edits that make it.
pub fn create(files: &dyn Files, shelf: &Path, cover: &Cover, slots: &[Slot]) -> (PathBuf, Vec<Edit>) {
    let folder = free_name(shelf, &cover.title, "", |folder| files.exists(folder));
    let mut edits = level_files(files, &folder, slots);
    let order: Vec<&Path> = edits.iter().map(|edit| edit.file.as_path()).collect();
    let text = ron::write_cover(cover, &names(&folder, &order), "");
    edits.push(Edit::writing(folder.join(COVER), text));
    (folder, edits)
}

fn names(folder: &Path, order: &[&Path]) -> Vec<String> {
    order.iter().filter_map(|file| file.strip_prefix(folder).ok()).map(folder::spelt).collect()
}

fn level_files(files: &dyn Files, folder: &Path, slots: &[Slot]) -> Vec<Edit> {
    let mut taken = HashSet::new();
    let mut edits = Vec::new();
    for slot in slots {
        if let (Some(level), Some(text)) = (slot.level(), slot.ron()) {
            let file =
                free_name(folder, &level.name, ".ron", |file| taken.contains(file) || files.exists(file));
            taken.insert(file.clone());
            edits.push(Edit::writing(file, text));
        }
    }
    edits
}

/// A path in `folder` that is named after `name`, is not taken, and is allowed on every system.
pub fn free_name(folder: &Path, name: &str, ending: &str, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let stem = match format!("{:.60}", slug(name)) {
        stem if stem.is_empty() => "untitled".to_owned(),
        stem => stem,
    };
    // Windows keeps these for devices.
    let is_a_device = ["con", "prn", "aux", "nul"].contains(&stem.as_str())
        || stem.len() == 4 && ["com", "lpt"].contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()));
    let is_kept = is_a_device || ["pack", "readme", "license"].contains(&stem.as_str());
    let mut path = folder.join(format!("{stem}{}{ending}", if is_kept { "-1" } else { "" }));
    let mut number = 1;
    while is_taken(&path) {
        number += 1;
        path = folder.join(format!("{stem}-{number}{ending}"));
    }
    path
}
