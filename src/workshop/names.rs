//! Turns the names that users give to levels and packs, which may be any text, into file names that are valid
//! on every operating system.

use std::path::{Path, PathBuf};

use sanitise_file_name::{Options, sanitise_with_options};

use super::ownership::level_in;
use super::volume::Volume;
use crate::level::files::may_hold_levels;
use crate::level::folder::COVER;
use crate::level::slug;

/// The length limit of a file name, in bytes. Most systems allow 255, but Windows may allow only 260 for the
/// whole path.
const LONGEST_STEM: usize = 120;

/// Makes `name` a valid file name on every system, by replacing forbidden characters and shortening it.
pub fn allowed_everywhere(name: &str) -> String {
    let options = Options {
        length_limit: LONGEST_STEM,
        trim_more_punctuation: false,
        // This is the library's name for the text to use when nothing is left of the name.
        six_measures_of_barley: "untitled",
        ..Options::DEFAULT.with_replace_with(Some('-'))
    };
    let allowed = sanitise_with_options(name, &options);
    // Windows treats `com1.any.ron` as the device `com1`, but the library checks only the whole of the part
    // before the last dot. So the part before the first dot is checked separately.
    match allowed.split_once('.') {
        Some((first, rest)) if !first.is_empty() && rest.contains('.') => {
            format!("{}.{rest}", sanitise_with_options(first, &options))
        }
        Some(_) | None => allowed,
    }
}

/// The last component of a path, as text.
pub(super) fn file_name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Yields `path` and then its numbered forms, without end: `maze.ron`, `maze-2.ron`, `maze-3.ron` and so on.
pub fn numbered(path: &Path, is_a_folder: bool) -> impl Iterator<Item = PathBuf> {
    let (stem, extension) =
        if is_a_folder { (path.file_name(), None) } else { (path.file_stem(), path.extension()) };
    let with_a_number = move |number: u32| {
        let mut name = stem.unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(extension.unwrap_or_default())
    };
    std::iter::once(path.to_owned()).chain((2..).map(with_a_number))
}

/// The first of `path` and its [`numbered`] forms that is not taken.
pub fn first_free(path: &Path, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    numbered(path, false).find(|path| !is_taken(path)).unwrap_or_default()
}

/// An unused path in `folder`, made from the lower-case slug of `name` and then `ending`.
pub fn free_name(folder: &Path, name: &str, ending: &str, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let mut stem = allowed_everywhere(&format!("{:.60}", slug(name)));
    // A level file with one of these names could be mistaken for the pack's cover, or for a document.
    if ["pack", "readme", "license"].contains(&stem.as_str()) {
        stem.push_str("-1");
    }
    first_free(&folder.join(stem + ending), is_taken)
}

/// The file in `folder` to which a level is saved when the user calls it `name`.
///
/// The file's name is as close to `name` as every system allows, and is never one that the list of levels
/// would skip. The file may exist already, but only if the user typed its exact name, or if it holds a level
/// that is called `name`.
pub fn file_for_name(volume: &dyn Volume, folder: &Path, name: &str) -> PathBuf {
    let has_the_ending = Path::new(name).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
    let typed = if has_the_ending { name.to_owned() } else { format!("{name}.ron") };
    let mut file = allowed_everywhere(&typed);
    if file.eq_ignore_ascii_case(COVER) || !may_hold_levels(Path::new(&file)) || !file.contains('.') {
        return free_name(folder, name, ".ron", |path| volume.is_taken(path));
    }
    if file == typed {
        return folder.join(file);
    }
    if !file.to_ascii_lowercase().ends_with(".ron") {
        file.push_str(".ron");
    }
    let has_this_name = |path: &Path| {
        volume.bytes(path).ok().and_then(|bytes| level_in(&bytes)).is_some_and(|level| level.name == name)
    };
    first_free(&folder.join(file), |path| volume.is_taken(path) && !has_this_name(path))
}
