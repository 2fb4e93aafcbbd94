//! Lists a folder of level files as a pack.
//!
//! Any folder may have a cover, `pack.ron`, which gives it a title, terms and an order for its files. The
//! terms of a cover also apply to every folder inside its own.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::files::{Files, may_hold_levels};
use super::ron::{self, PackText};
use super::source::Source;
use super::{Cover, Fault, ReadError, Terms};

/// The name of the file that holds a folder's cover.
pub const COVER: &str = "pack.ron";

/// The result of [`list`].
#[derive(Default)]
pub struct Listing {
    /// The cover of the listed folder itself, if it has one.
    pub cover: Option<Cover>,
    /// The files and folders that were found, in the order that the covers give. Covers are not included.
    pub entries: Vec<Listed>,
    pub warnings: Vec<ReadError>,
}

/// One file or folder in a [`Listing`], or the error that was met in its place.
pub struct Listed {
    pub path: Result<PathBuf, ReadError>,
    /// The combined terms of every cover between the listed folder and this entry.
    pub terms: Terms,
}

/// Reads `file` as a folder's cover. Returns `None` unless it is named `pack.ron` and is a valid `Pack` with
/// no `levels` field. Any other file of that name is treated as an ordinary level file.
pub fn read_cover(files: &dyn Files, file: &Path) -> Option<(Source, PackText)> {
    if !file.file_name()?.eq_ignore_ascii_case(COVER) {
        return None;
    }
    let source = files.read(file).ok()?;
    let pack = ron::read_pack(&source.text).ok()?;
    pack.levels.is_none().then_some((source, pack))
}

/// The folder that a user means by `path`: the path itself if it is a folder, or its parent if it is a
/// folder's cover. `None` for any other file.
pub fn meant_by<'a>(files: &dyn Files, path: &'a Path) -> Option<&'a Path> {
    if files.is_folder(path) {
        return Some(path);
    }
    read_cover(files, path)?;
    path.parent().map(|folder| if folder == Path::new("") { Path::new(".") } else { folder })
}

/// The terms in the cover of the folder that contains `file`. They apply even when the file is opened by
/// itself.
pub fn terms_beside(files: &dyn Files, file: &Path) -> Terms {
    read_cover(files, &file.with_file_name(COVER)).map_or(Terms::OPEN, |(_, pack)| pack.cover.terms)
}

/// Lists the files under `folder` that may be levels, down to `depth` levels, and the folders at exactly that
/// depth. Each cover that is found applies its order and its terms to the entries under it.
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
    // Apply the deepest covers first, so that the order in an outer cover overrides that in an inner one.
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

/// For each of `folders`, the range of `entries` that lies inside it. A folder's entries are contiguous. They
/// stay within the same range while the folder, or one inside it, is sorted.
fn spans_of_folders<'a>(entries: &[Listed], folders: impl Iterator<Item = &'a Path>) -> Vec<Range<usize>> {
    let mut spans: HashMap<&Path, Range<usize>> = HashMap::new();
    for (index, entry) in entries.iter().enumerate() {
        for above in entry.path.iter().flat_map(|path| path.ancestors()) {
            spans.entry(above).or_insert(index..index).end = index + 1;
        }
    }
    folders.map(|folder| spans.get(folder).cloned().unwrap_or_default()).collect()
}

/// Sorts `entries` by the cover's `order`, with any that it does not name last. A name in the order may be
/// that of a subfolder, which places all the files in it. Returns a warning for the first name that matches
/// nothing.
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

/// Writes a relative path with `/` between its parts, as a cover's `order` does on every operating system.
pub fn with_slashes(inside: &Path) -> String {
    let parts = inside.components().filter(|part| *part != Component::CurDir);
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Normalises a relative path for comparison. Windows and macOS ignore letter case, and macOS stores Hangul
/// syllables decomposed, so a file's name may differ in those ways from what the cover says.
fn comparable(inside: &Path) -> String {
    with_slashes(inside).nfc().collect::<String>().to_lowercase()
}
