//! Says why a program could not be tested, in the user's language.

use std::io::{self, ErrorKind};

use clap::builder::styling::AnsiColor;

use super::quote;
use crate::cli::output::{Failure, print_to_stderr};
use crate::text::{Language, Phrase, say};
use crate::tutor::TestError;

/// The system's error code for running a file that is not a program.
const NOT_A_PROGRAM: i32 = if cfg!(windows) { 193 } else { 8 };

/// Prints an error to standard error, and returns the failure that ends the command with status 2.
pub fn print(phrase: &Phrase, language: Language) -> Failure {
    let style = AnsiColor::BrightRed.on_default().bold();
    let word = language.say(&say!("test-error"));
    print_to_stderr(format_args!("{style}{word}{style:#}: {}", language.say(phrase)));
    Failure::Reported
}

/// Like [`print`], and then quotes what the compiler or the interpreter said. `name` is the file or the command.
pub fn print_with_details(error: &TestError, name: &str, language: Language) -> Failure {
    let failure = print(&explain(error, name), language);
    if let TestError::DoesNotBuild { errors } = error {
        print_to_stderr(quote::first_lines(errors));
    } else if let TestError::DoesNotStart { errors } = error {
        print_to_stderr(quote::last_lines(errors));
    }
    failure
}

/// The error as one line. `name` is the file or the command.
pub fn explain(error: &TestError, name: &str) -> Phrase {
    let name = name.to_owned();
    match error {
        TestError::Interrupted => say!("test-interrupted"),
        TestError::Unreadable(error) => say!("test-cannot-read", file = name, cause = cause(error)),
        TestError::NoTool { names } => say!("test-no-tool", tools = names.join(", ")),
        TestError::DoesNotBuild { .. } => say!("test-does-not-build"),
        TestError::NoMainMethod => say!("test-no-main-method"),
        TestError::CannotRun(error) => say!("test-cannot-start", command = name, cause = cause(error)),
        TestError::NotInstalled => say!("test-not-installed", command = name),
        TestError::DoesNotStart { .. } => say!("test-does-not-start"),
    }
}

/// Words for an error of the system, whose own are in English whatever the user's language.
pub fn cause(error: &io::Error) -> Phrase {
    const MESSAGES: [(ErrorKind, &str); 6] = [
        (ErrorKind::NotFound, "test-cause-not-found"),
        (ErrorKind::NotADirectory, "test-cause-not-found"),
        (ErrorKind::PermissionDenied, "test-cause-not-allowed"),
        (ErrorKind::ReadOnlyFilesystem, "test-cause-not-allowed"),
        (ErrorKind::IsADirectory, "test-cause-folder"),
        (ErrorKind::StorageFull, "test-cause-full"),
    ];
    if error.raw_os_error() == Some(NOT_A_PROGRAM) {
        return say!("test-cause-not-a-program");
    }
    match MESSAGES.into_iter().find(|&(kind, _)| kind == error.kind()) {
        Some((_, message)) => say!(message),
        None => say!("test-cause-other", error = error.to_string()),
    }
}
