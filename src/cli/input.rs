//! A LEVEL argument: a file, a share code or standard input.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use super::output::{self, Failure};
use crate::level::source::{Source, unreadable};
use crate::level::{self, Case, Fault, Kind, ReadError, Reading, Setup, code};
use crate::rules::{Puzzle, Sandbox};
use crate::text::{Severity, say};

/// Whether the argument names a file or a folder, and not standard input or a code.
pub fn is_path(argument: &Path) -> bool {
    argument != Path::new("-") && (argument.exists() || !argument.to_str().is_some_and(code::is_code))
}

const STDIN: &str = "<stdin>";

/// All of standard input.
pub fn stdin() -> Result<Source, ReadError> {
    if io::stdin().is_terminal() {
        output::remark(say!("cli-waiting-for-input"));
    }
    Source::take(STDIN.to_owned(), io::stdin().lock(), 0)
}

/// What an argument held.
pub struct Input {
    pub source: Source,
    pub reading: Reading,
}

impl Input {
    /// Reads the argument and prints its warnings. Judge text is tried as the `preferred` kind first.
    pub fn read(argument: Option<&Path>, preferred: Option<Kind>) -> Result<Self, ReadError> {
        let whole = |source: Source| level::read(&source, preferred).map(|reading| (source, reading));
        let (source, reading) = match argument {
            Some(path) if is_path(path) => {
                let origin = path.display().to_string();
                let file = File::open(path).map_err(|error| unreadable(&origin, &error))?;
                level::read_stream(origin, file, preferred)
            }
            Some(code) if code != Path::new("-") => whole(Source::new("<code>", code.to_string_lossy())),
            // A stream may be read again after its end, which a terminal would wait for a second time.
            _ if io::stdin().is_terminal() => whole(stdin()?),
            _ => level::read_stream(STDIN.to_owned(), io::stdin().lock(), preferred),
        }?;
        reading.warnings.iter().for_each(|warning| output::report(warning, Severity::Warning));
        Ok(Self { source, reading })
    }

    /// The first case, for commands that take one level.
    pub fn only(&self) -> &Case {
        if !self.reading.others.is_empty() {
            output::tell(
                Severity::Warning,
                &say!("cli-first-case-only", count = self.reading.cases().count()),
            );
        }
        &self.reading.first
    }

    pub fn puzzle<'a>(&self, case: &'a Case) -> Result<&'a Puzzle, Failure> {
        case.level.setup.puzzle().ok_or_else(|| self.wrong_kind(Kind::Puzzle))
    }

    pub fn sandbox<'a>(&self, case: &'a Case) -> Result<&'a Sandbox, Failure> {
        match &case.level.setup {
            Setup::Sandbox(sandbox) => Ok(sandbox),
            Setup::Puzzle(_) => Err(self.wrong_kind(Kind::Sandbox)),
        }
    }

    fn wrong_kind(&self, wanted: Kind) -> Failure {
        let start = self.source.text.len() - self.source.text.trim_start().len();
        self.source.error(Fault::WrongKind { wanted }.at(start..start + 1)).into()
    }
}
