//! Reads arguments that may name many levels: folders, packs and lists of files.

use std::path::{Path, PathBuf};

use super::input::{self, Input};
use super::output::{self, Failure, Out, YesOrNo};
use crate::level::files::OnDisk;
use crate::level::pack::{Home, Pack};
use crate::level::{Fault, Kind, Level, ReadError, folder};
use crate::text::{Severity, say};

/// The folder that an argument names, either directly or by the folder's cover file.
pub fn folder(argument: &Path) -> Option<&Path> {
    if input::is_path(argument) { folder::meant_by(&OnDisk, argument) } else { None }
}

/// True if there is more than one argument, or the argument is a folder.
pub fn are_many_files(arguments: &[PathBuf]) -> bool {
    arguments.len() > 1 || arguments.iter().any(|argument| folder(argument).is_some())
}

/// The level files of a folder, in the pack's order. Any other argument is returned as it is.
pub fn files(argument: &Path) -> Vec<Result<PathBuf, ReadError>> {
    let Some(folder) = folder(argument) else { return vec![Ok(argument.to_owned())] };
    let listing = folder::list(&OnDisk, folder, usize::MAX);
    for warning in &listing.warnings {
        output::report(warning, Severity::Warning);
    }
    if listing.entries.is_empty() {
        return vec![Err(ReadError::new(folder.display(), Fault::NoLevelFiles, None))];
    }
    listing.entries.into_iter().map(|entry| entry.path).collect()
}

/// The arguments, or `-` for standard input if there are none.
fn or_stdin(arguments: &[PathBuf]) -> Vec<PathBuf> {
    if arguments.is_empty() { vec![PathBuf::from("-")] } else { arguments.to_vec() }
}

/// One of the levels that the arguments name.
pub struct NamedLevel<'a> {
    pub file: &'a str,
    pub level: &'a Level,
    /// True if the level came from a folder, a pack, or one of several arguments.
    is_of_a_pack: bool,
}

impl NamedLevel<'_> {
    /// The name to print beside the level's result, if it is needed to tell the levels of a pack apart.
    pub fn label(&self) -> Option<&str> {
        self.is_of_a_pack.then_some(&self.level.name)
    }
}

/// Calls `answer` for each level of the `wanted` kind, and returns yes if every call did.
///
/// A file that cannot be read is reported, the other files are still processed, and the command fails at the
/// end. In a pack, levels of the other kind are skipped with a warning. They are an error outside a pack, or
/// if the pack has nothing else.
pub fn for_each(
    arguments: &[PathBuf],
    wanted: Kind,
    out: &mut Out,
    mut answer: impl FnMut(NamedLevel<'_>, &mut Out) -> Result<YesOrNo, Failure>,
) -> Result<YesOrNo, Failure> {
    let are_many_files = are_many_files(arguments);
    let (mut answered, mut skipped) = (0, 0);
    let (mut is_yes, mut has_failed, mut other_kind) = (true, false, None);
    for file in or_stdin(arguments).iter().flat_map(|argument| files(argument)) {
        out.flush()?;
        let input = match file.and_then(|file| Input::read(Some(&file), Some(wanted))) {
            Ok(input) => input,
            Err(error) => {
                output::report(&error, Severity::Error);
                has_failed = true;
                continue;
            }
        };
        let is_of_a_pack = are_many_files || input.reading.cover.is_some();
        for level in input.reading.cases().map(|case| &case.level) {
            if level.setup.kind() == wanted {
                match answer(NamedLevel { file: &input.source.origin, level, is_of_a_pack }, out) {
                    Ok(answer) => is_yes &= answer == YesOrNo::Yes,
                    Err(Failure::Read(error)) => {
                        out.flush()?;
                        output::report(&error, Severity::Error);
                        has_failed = true;
                    }
                    Err(failure) => return Err(failure),
                }
                answered += 1;
            } else if is_of_a_pack {
                other_kind.get_or_insert_with(|| input.wrong_kind(wanted));
                skipped += 1;
            } else {
                return Err(input.wrong_kind(wanted));
            }
        }
    }
    out.flush()?;
    match (other_kind, wanted) {
        (Some(failure), _) if answered == 0 => return Err(failure),
        (Some(_), Kind::Puzzle) => {
            output::print_message(Severity::Warning, &say!("cli-sandboxes-skipped", count = skipped));
        }
        (Some(_), Kind::Sandbox) => {
            output::print_message(Severity::Warning, &say!("cli-puzzles-skipped", count = skipped));
        }
        (None, _) => {}
    }
    if has_failed { Err(Failure::Reported) } else { Ok(is_yes.into()) }
}

/// Reads all the levels of the arguments as one pack. Fails if any file has an error, because carrying on
/// without that level would give a different pack from the one that the user meant.
pub fn pack(arguments: &[PathBuf]) -> Result<Pack, Failure> {
    let mut packs: Vec<Pack> = or_stdin(arguments).iter().map(|argument| one_pack(argument)).collect();
    let pack = match packs.len() {
        1 => packs.remove(0),
        _ => Pack::new(Home::Nowhere, packs.into_iter().flat_map(|pack| pack.slots).collect()),
    };
    for error in pack.errors() {
        output::report(error, Severity::Error);
    }
    if pack.errors().next().is_some() { Err(Failure::Reported) } else { Ok(pack) }
}

/// Reads one argument as a pack. Any error is left in one of the pack's slots.
fn one_pack(argument: &Path) -> Pack {
    let Some(folder) = folder(argument) else {
        return Input::read(Some(argument), None)
            .map_or_else(|error| Pack::read(Err(error), None), |input| input.pack());
    };
    if let [Err(error)] = files(argument).as_slice() {
        return Pack::read(Err(error.clone()), None);
    }
    // A pack with no title takes its folder's name, and a path such as `.` has no name until it is absolute.
    let named = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    Pack { home: Home::Path(named), ..Pack::open(&OnDisk, folder) }
}
