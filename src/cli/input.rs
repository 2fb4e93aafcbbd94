//! Reads one LEVEL argument, which is a file, a share code, an alias, or `-` for standard input.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::output::{self, Failure};
use crate::level::alias::Alias;
use crate::level::files::OnDisk;
use crate::level::pack::Pack;
use crate::level::source::{Source, read_file_or_pipe, read_up_to_limit, unreadable};
use crate::level::{
    self, Fault, Kind, LevelAndRun, ReadError, Reading, Terms, code, containers, daily, folder, ron,
};
use crate::rules::Puzzle;
use crate::text::{Severity, say};

/// The name of standard input in messages.
pub const STDIN: &str = "<stdin>";

/// True if the argument names a file or a folder, rather than standard input, a code or an alias.
pub fn is_path(argument: &Path) -> bool {
    let is_no_path = |text: &str| code::has_a_code(text) || Alias::read(text, daily::today()).is_some();
    argument != Path::new("-") && (argument.exists() || !argument.to_str().is_some_and(is_no_path))
}

/// The absolute path of the argument, which the window watches for changes and saves to. `None` if the
/// argument is not a path, or is a pipe, which can be read only once.
pub fn absolute(argument: &Path) -> Option<PathBuf> {
    if !is_path(argument) || is_stream(argument) {
        return None;
    }
    std::path::absolute(argument).ok()
}

/// True for a pipe or a device, such as the path that a shell passes for `<(command)`.
pub fn is_stream(path: &Path) -> bool {
    path.exists() && !path.is_file() && !path.is_dir()
}

/// The text to parse for an argument that is a share code or an alias. An alias gives its level as RON.
fn code_or_alias(argument: &str) -> Result<Source, ReadError> {
    Ok(match Alias::read(argument, daily::today()) {
        Some(alias) => Source::new(argument, ron::write(&alias?.level()?)),
        None => Source::new("<code>", argument),
    })
}

/// Reads all of standard input as text.
pub fn stdin() -> Result<Source, ReadError> {
    containers::text_of(STDIN.to_owned(), stdin_bytes()?)
}

pub fn stdin_bytes() -> Result<Vec<u8>, ReadError> {
    if io::stdin().is_terminal() {
        output::print_to_stderr(say!("cli-waiting-for-input"));
    }
    read_up_to_limit(io::stdin().lock(), 0).map_err(|error| unreadable(STDIN, &error))
}

/// One argument's text, and the levels that were read from it.
pub struct Input {
    pub source: Source,
    pub reading: Reading,
    /// The absolute path of the file that was read, if the argument was an ordinary file.
    file: Option<PathBuf>,
}

impl Input {
    /// Reads the argument, or standard input if there is none, and prints any warnings. Judge text does not
    /// say whether it is a puzzle or a sandbox, so it is tried as the `preferred` kind first.
    pub fn read(argument: Option<&Path>, preferred: Option<Kind>) -> Result<Self, ReadError> {
        let source = match argument {
            Some(path) if is_path(path) => {
                containers::text_of(path.display().to_string(), read_file_or_pipe(path)?)?
            }
            Some(text) if text != Path::new("-") => code_or_alias(&text.to_string_lossy())?,
            Some(_) | None => stdin()?,
        };
        let reading = level::read(&source, preferred)?;
        for warning in &reading.warnings {
            output::report(warning, Severity::Warning);
        }
        Ok(Self { source, reading, file: argument.and_then(absolute) })
    }

    /// The input's levels as a pack. If the file is in a folder that has a cover, that cover's limits on help
    /// apply to them.
    pub fn pack(&self) -> Pack {
        let terms = self.file.as_deref().map_or(Terms::OPEN, |file| folder::terms_beside(&OnDisk, file));
        Pack::of(&self.source, &self.reading, self.file.as_deref()).under(terms)
    }

    /// The first level, for commands that take only one. Prints a warning if there are more.
    pub fn first_level(&self) -> &LevelAndRun {
        if !self.reading.others.is_empty() {
            output::print_message(
                Severity::Warning,
                &say!("cli-first-case-only", count = self.reading.cases().count()),
            );
        }
        &self.reading.first
    }

    pub fn puzzle<'a>(&self, case: &'a LevelAndRun) -> Result<&'a Puzzle, Failure> {
        case.level.setup.puzzle().ok_or_else(|| self.wrong_kind(Kind::Puzzle))
    }

    /// The error for an input that is a sandbox where a puzzle is `wanted`, or the reverse. It points at the
    /// start of the text.
    pub fn wrong_kind(&self, wanted: Kind) -> Failure {
        let start = self.source.text.len() - self.source.text.trim_start().len();
        self.source.error(Fault::WrongKind { wanted }.at(start..start + 1)).into()
    }
}
