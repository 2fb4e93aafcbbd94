//! A folder as a pack: its cover, and its files in the cover's order.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::files::{Files, may_hold_levels};
use super::ron::{self, PackText};
use super::source::Source;
use super::{Cover, Fault, ReadError, Terms};

/// The file that holds a folder's cover.
pub const COVER: &str = "pack.ron";

#[derive(Default)]
pub struct Listing {
    pub cover: Option<Cover>,
    pub entries: Vec<Listed>,
    pub warnings: Vec<ReadError>,
}

pub struct Listed {
    pub path: Result<PathBuf, ReadError>,
    /// Those of all the covers above it.
    pub terms: Terms,
}

/// The cover in `file`. One that has levels, is faulty or is a level by that name is a file like any other.
pub fn read_cover(files: &dyn Files, file: &Path) -> Option<(Source, PackText)> {
    if !file.file_name()?.eq_ignore_ascii_case(COVER) {
        return None;
    }
    let source = files.read(file).ok()?;
    let pack = ron::read_pack(&source.text).ok()?;
    pack.levels.is_none().then_some((source, pack))
}

/// The folder that `path` stands for, if it is one or is the cover of one.
pub fn meant_by<'a>(files: &dyn Files, path: &'a Path) -> Option<&'a Path> {
    if files.is_folder(path) {
        return Some(path);
    }
    read_cover(files, path)?;
    path.parent().map(|folder| if folder == Path::new("") { Path::new(".") } else { folder })
}

/// The terms of the folder that `file` lies in, which hold even if it is opened alone.
pub fn terms_beside(files: &dyn Files, file: &Path) -> Terms {
    read_cover(files, &file.with_file_name(COVER)).map_or(Terms::OPEN, |(_, pack)| pack.cover.terms)
}

/// The files under `folder` that may be levels, and the folders at `depth`.
pub fn list(files: &dyn Files, folder: &Path, depth: usize) -> Listing {
    let mut listing = Listing::default();
    let mut covers = Vec::new();
    for path in files.list(folder, depth, may_hold_levels) {
        if let Ok(file) = &path
            && let Some(cover) = read_cover(files, file)
            && let Some(inner) = file.parent()
        {
            covers.push((inner.to_owned(), cover));
        } else {
            listing.entries.push(Listed { path, terms: Terms::OPEN });
        }
    }
    // An outer cover has the last word on the order.
    covers.sort_by_key(|(inner, _)| std::cmp::Reverse(inner.components().count()));
    let spans = spans_of_folders(&listing.entries, covers.iter().map(|(inner, _)| inner.as_path()));
    for ((inner, (source, pack)), span) in covers.into_iter().zip(spans) {
        let entries = &mut listing.entries[span];
        for entry in entries.iter_mut() {
            entry.terms = entry.terms.and(pack.cover.terms);
        }
        listing.warnings.extend(put_in_order(entries, &inner, &source, &pack));
        if inner == folder {
            listing.cover = Some(pack.cover);
        }
    }
    listing
}

/// Where the files of each folder lie among `entries`. They are side by side, and sorting keeps them in that span.
fn spans_of_folders<'a>(entries: &[Listed], folders: impl Iterator<Item = &'a Path>) -> Vec<Range<usize>> {
    let mut spans: HashMap<&Path, Range<usize>> = HashMap::new();
    for (index, entry) in entries.iter().enumerate() {
        for above in entry.path.iter().flat_map(|path| path.ancestors()) {
            spans.entry(above).or_insert(index..index).end = index + 1;
        }
    }
    folders.map(|folder| spans.get(folder).cloned().unwrap_or_default()).collect()
}

/// Gives a warning for the first name of the order that is not there. A name may be a folder's.
fn put_in_order(
    entries: &mut [Listed],
    folder: &Path,
    source: &Source,
    pack: &PackText,
) -> Option<ReadError> {
    let mut ranks: HashMap<String, usize> = HashMap::new();
    for (rank, (name, _)) in pack.order.iter().enumerate() {
        ranks.entry(comparable(Path::new(&name.replace('\\', "/")))).or_insert(rank);
    }
    let names = |entry: &Listed| -> Vec<String> {
        let inside = entry.path.iter().filter_map(|path| path.strip_prefix(folder).ok());
        inside.flat_map(Path::ancestors).map(comparable).collect()
    };
    entries.sort_by_cached_key(|entry| {
        names(entry).iter().filter_map(|name| ranks.get(name)).min().copied().unwrap_or(usize::MAX)
    });
    for name in entries.iter().flat_map(names) {
        ranks.remove(&name);
    }
    let (name, span) = &pack.order[ranks.into_values().min()?];
    Some(source.error(Fault::NotInFolder(format!("{name:.60}")).at(span.clone())))
}

/// A path inside a folder, as the order writes it on every system.
pub fn spelt(inside: &Path) -> String {
    let parts = inside.components().filter(|part| *part != Component::CurDir);
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Windows and macOS ignore case, and macOS takes Hangul syllables apart.
fn comparable(inside: &Path) -> String {
    spelt(inside).nfc().collect::<String>().to_lowercase()
}
