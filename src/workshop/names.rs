//! File names for things that users have named. A name is any text, and its file's name is allowed on every system.

use std::path::{Path, PathBuf};

use sanitise_file_name::{Options, sanitise_with_options};

use super::ownership::level_in;
use super::volume::Volume;
use crate::level::files::may_hold_levels;
use crate::level::folder::COVER;
use crate::level::slug;

/// In bytes. Most systems allow 255, and Windows as few as 260 for a whole path.
const LONGEST_STEM: usize = 120;

/// `name` without what some system forbids in the name of a file.
pub fn allowed_everywhere(name: &str) -> String {
    let options = Options {
        length_limit: LONGEST_STEM,
        trim_more_punctuation: false,
        six_measures_of_barley: "untitled",
        ..Options::DEFAULT.with_replace_with(Some('-'))
    };
    let allowed = sanitise_with_options(name, &options);
    // Windows takes `com1.any.ron` for a device too, and the library looks only before the last dot.
    match allowed.split_once('.') {
        Some((first, rest)) if !first.is_empty() && rest.contains('.') => {
            format!("{}.{rest}", sanitise_with_options(first, &options))
        }
        Some(_) | None => allowed,
    }
}

/// `path`, then the same with `-2` after its stem, with `-3`, and so on.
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

/// A path in `folder` that is named after `name` in lower case, and is not taken.
pub fn free_name(folder: &Path, name: &str, ending: &str, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let mut stem = allowed_everywhere(&format!("{:.60}", slug(name)));
    if ["pack", "readme", "license"].contains(&stem.as_str()) {
        stem.push_str("-1");
    }
    first_free(&folder.join(stem + ending), is_taken)
}

/// The file in `folder` for a level that is saved as `name`. It is as like the name as systems allow, and is listed.
///
/// It may be taken, but only by the file that was named, or by a level of that very name.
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
