//! Arguments that name many levels: folders, packs and several files.

use std::path::{Path, PathBuf};

use super::input::{self, Input};
use super::output::{self, Answer, Failure, Out};
use crate::level::files::OnDisk;
use crate::level::pack::{Home, Pack};
use crate::level::{Fault, Kind, Level, ReadError, folder};
use crate::text::{Severity, say};

/// The folder that an argument stands for.
pub fn folder(argument: &Path) -> Option<&Path> {
    if input::is_path(argument) { folder::meant_by(&OnDisk, argument) } else { None }
}

/// Whether the arguments are more than one text.
pub fn are_several(arguments: &[PathBuf]) -> bool {
    arguments.len() > 1 || arguments.iter().any(|argument| folder(argument).is_some())
}

/// The files of a folder in the pack's order, or else the argument itself.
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

/// With no argument, standard input is read.
fn or_stdin(arguments: &[PathBuf]) -> Vec<PathBuf> {
    if arguments.is_empty() { vec![PathBuf::from("-")] } else { arguments.to_vec() }
}

/// One level of the arguments.
pub struct Case<'a> {
    pub file: &'a str,
    pub level: &'a Level,
    is_of_a_pack: bool,
}

impl Case<'_> {
    /// Its name, where that is needed to tell it from others.
    pub fn label(&self) -> Option<&str> {
        self.is_of_a_pack.then_some(&self.level.name)
    }
}

/// Has `answer` deal with each level of the `wanted` kind. A bad file is reported, and never hides the others.
pub fn for_each(
    arguments: &[PathBuf],
    wanted: Kind,
    out: &mut Out,
    mut answer: impl FnMut(Case<'_>, &mut Out) -> Result<Answer, Failure>,
) -> Result<Answer, Failure> {
    let are_several = are_several(arguments);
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
        let is_of_a_pack = are_several || input.reading.cover.is_some();
        for level in input.reading.cases().map(|case| &case.level) {
            if level.setup.kind() == wanted {
                match answer(Case { file: &input.source.origin, level, is_of_a_pack }, out) {
                    Ok(answer) => is_yes &= answer == Answer::Yes,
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
            output::tell(Severity::Warning, &say!("cli-sandboxes-skipped", count = skipped));
        }
        (Some(_), Kind::Sandbox) => {
            output::tell(Severity::Warning, &say!("cli-puzzles-skipped", count = skipped));
        }
        (None, _) => {}
    }
    if has_failed { Err(Failure::Reported) } else { Ok(is_yes.into()) }
}

/// All the levels of the arguments as one pack. A pack with a level missing is another pack, so any fault refuses it.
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

fn one_pack(argument: &Path) -> Pack {
    let Some(folder) = folder(argument) else {
        return Input::read(Some(argument), None)
            .map_or_else(|error| Pack::read(Err(error), None), |input| input.pack());
    };
    if let [Err(error)] = files(argument).as_slice() {
        return Pack::read(Err(error.clone()), None);
    }
    // `.` has no name to give the pack.
    let named = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    Pack { home: Home::Path(named), ..Pack::open(&OnDisk, folder) }
}
