//! Printing, and the exit status. Results go to standard output. Errors, warnings and progress go to standard
//! error, so that results can be piped to another program.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::process::ExitCode;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish};
use unicode_width::UnicodeWidthStr;

use crate::level::ReadError;
use crate::level::source::is_unsafe_to_print;
use crate::rules::Stars;
use crate::search::job::{Meter, finish_in_slices};
use crate::text::{self, Phrase, Severity, say};

/// How a command ended, given that its input was valid. `Yes` is exit status 0. `No` is exit status 1, which
/// means for example that a puzzle has no route, or that a tested program failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YesOrNo {
    Yes,
    No,
}

impl From<bool> for YesOrNo {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Why a command could not do its work. [`Out::finish`] prints it and turns it into an exit status.
#[derive(Debug)]
pub enum Failure {
    /// An input could not be read or parsed.
    Read(ReadError),
    /// The command cannot do what was asked, for this reason.
    Refused(Phrase),
    /// Standard output could not be written.
    Output(io::Error),
    /// The errors have already been printed, so only the exit status remains to be set.
    Reported,
    /// The command was stopped by Ctrl+C or another signal.
    Interrupted,
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

impl From<Phrase> for Failure {
    fn from(reason: Phrase) -> Self {
        Self::Refused(reason)
    }
}

/// Buffered standard output.
pub struct Out {
    writer: BufWriter<Stdout>,
}

impl Out {
    pub fn new() -> Self {
        Self { writer: BufWriter::new(io::stdout()) }
    }

    pub fn line(&mut self, line: impl Display) -> Result<(), Failure> {
        writeln!(self.writer, "{line}").map_err(Failure::Output)
    }

    /// Prints a result. On a terminal, `name` is printed after it. In a pipe or a file it is left out, so
    /// that the output can be compared with another program's.
    pub fn line_with_name(&mut self, result: impl Display, name: Option<&str>) -> Result<(), Failure> {
        match name {
            Some(name) if self.writer.get_ref().is_terminal() => {
                self.line(format_args!("{result:<4} {}", text::printable(name)))
            }
            Some(_) | None => self.line(result),
        }
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.writer.write_all(bytes).map_err(Failure::Output)
    }

    /// Prints `object` as one line of JSON.
    pub fn json(&mut self, object: &impl serde::Serialize) -> Result<(), Failure> {
        let mut serializer = serde_json::Serializer::with_formatter(&mut self.writer, SafeJson);
        object.serialize(&mut serializer).map_err(|error| Failure::Output(error.into()))?;
        self.line("")
    }

    /// Prints rows in aligned columns, allowing for wide characters such as Hangul.
    pub fn table(&mut self, rows: &[impl AsRef<[String]>]) -> Result<(), Failure> {
        let mut widths = Vec::new();
        for row in rows.iter().map(AsRef::as_ref) {
            widths.resize(widths.len().max(row.len()), 0);
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.width().max(*width);
            }
        }
        for row in rows {
            let padded = row
                .as_ref()
                .iter()
                .zip(&widths)
                .map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - cell.width())));
            self.line(padded.collect::<String>().trim_end())?;
        }
        Ok(())
    }

    /// Writes out the buffer. Call this before printing to standard error, so that the two appear in order.
    pub fn flush(&mut self) -> Result<(), Failure> {
        self.writer.flush().map_err(Failure::Output)
    }

    /// Flushes the output, prints the failure if there is one, and returns the exit status.
    pub fn finish(&mut self, result: Result<YesOrNo, Failure>) -> ExitCode {
        let flushed = self.flush();
        match result.and_then(|answer| flushed.map(|()| answer)) {
            Ok(YesOrNo::Yes) => return ExitCode::SUCCESS,
            Ok(YesOrNo::No) => return ExitCode::from(1),
            // A program such as `head` has closed the pipe because it has read enough, which is no error.
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Err(Failure::Output(error)) => {
                print_message(
                    Severity::Error,
                    &say!("cli-cannot-write", file = "<stdout>".to_owned(), cause = error.to_string()),
                );
            }
            Err(Failure::Read(error)) => report(&error, Severity::Error),
            Err(Failure::Refused(reason)) => print_message(Severity::Error, &reason),
            Err(Failure::Reported) => {}
            Err(Failure::Interrupted) => return ExitCode::from(130),
        }
        ExitCode::from(2)
    }
}

/// A JSON formatter that escapes every character that could control a terminal. The default formatter escapes
/// only some of them, and names come from files that anyone may have written.
struct SafeJson;

impl serde_json::ser::Formatter for SafeJson {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        for character in fragment.chars() {
            if is_unsafe_to_print(character) {
                write!(writer, "\\u{:04x}", u32::from(character))?;
            } else {
                writer.write_all(character.encode_utf8(&mut [0; 4]).as_bytes())?;
            }
        }
        Ok(())
    }
}

/// Prints a line to standard error. A failure is ignored, because there is nowhere left to report it.
pub fn print_to_stderr(line: impl Display) {
    writeln!(anstream::stderr(), "{line}").ok();
}

/// Prints an error or a warning about an input, with its place in the text, to standard error.
pub fn report(error: &ReadError, severity: Severity) {
    print_to_stderr(text::report(error, severity));
}

/// Prints `error: ...` or `warning: ...` to standard error.
pub fn print_message(severity: Severity, phrase: &Phrase) {
    let (word, colour) = match severity {
        Severity::Error => ("error", AnsiColor::BrightRed),
        Severity::Warning => ("warning", AnsiColor::Yellow),
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    print_to_stderr(format_args!("{style}{word}{style:#}: {phrase}"));
}

pub fn stars(stars: Stars) -> String {
    (0..3).map(|place| if place < stars.count() { '★' } else { '☆' }).collect()
}

/// Runs a computation. From a second after the command's first one began, a terminal shows that Parbot is still at
/// work, and how far it has got if that is known.
pub fn with_progress<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    const SLICE: usize = 500_000;
    static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
    let (began, mut spinner) = (*BEGAN, None);
    let mut show = |progress: f32| {
        if began.elapsed() < Duration::from_secs(1) {
            return;
        }
        let spinner =
            spinner.get_or_insert_with(|| ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
        let words = if progress > 0.0 {
            say!("cli-searching-done", percent = (progress * 100.0) as u32)
        } else {
            say!("cli-searching", seconds = began.elapsed().as_secs() as u32)
        };
        spinner.set_message(words.to_string());
        spinner.tick();
    };
    // A command may be slow only by having many short computations, none of which lasts a whole slice.
    show(0.0);
    finish_in_slices(work, SLICE, show)
}
