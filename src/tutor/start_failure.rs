//! Recognises a program that never began to run. Its interpreter exits with a failure, just as it would after
//! a crash, but no board is to blame.

use super::error::TestError;
use super::response::{Exit, Response};

/// The status with which Windows reports a command that is not installed. The Microsoft Store's placeholders
/// for `python` and `python3` exit with it.
const NOT_INSTALLED_ON_WINDOWS: i32 = 9009;
/// The statuses with which a Unix shell reports a command that it cannot run or cannot find.
const SHELL_CANNOT_RUN: [i32; 2] = [126, 127];

/// What interpreters and compilers print when they cannot find, load or compile a program.
const SIGNS: [&str; 12] = [
    // Python
    "can't open file",
    "can't find '__main__' module",
    "No module named",
    // Node
    "Cannot find module",
    // Java. Its launcher's messages are translated, but the names of exceptions are not.
    "java.lang.ClassNotFoundException",
    "java.lang.UnsupportedClassVersionError",
    "Could not find or load main class",
    "Unable to access jarfile",
    "error: file not found",
    // Compilers that a command runs before the program, and other interpreters
    ": error: ",
    "error: could not compile",
    "syntax error",
];

/// The reason why the program did not start, if this response shows that it did not.
pub fn shown_by(response: &Response) -> Option<TestError> {
    let Response::Crash { exit: Exit::Code(code), errors } = response else { return None };
    if *code == NOT_INSTALLED_ON_WINDOWS {
        return Some(TestError::NotInstalled);
    }
    let did_not_start = SHELL_CANNOT_RUN.contains(code) && !errors.is_empty()
        || SIGNS.iter().any(|sign| errors.contains(sign))
        || is_syntax_error_in_source(errors);
    did_not_start.then(|| TestError::DoesNotStart { errors: errors.clone() })
}

/// True for a syntax error in a script itself. A running script can raise the same error, from `eval` or
/// `JSON.parse`, and that is an ordinary crash.
fn is_syntax_error_in_source(errors: &str) -> bool {
    const ERRORS: [&str; 3] = ["SyntaxError:", "IndentationError:", "TabError:"];
    let is_syntax_error = errors.lines().any(|line| ERRORS.iter().any(|name| line.starts_with(name)));
    let python_was_running = errors.contains("Traceback (most recent call last)");
    // Node always lists its calls, and the first is one of its own if it was still loading the script.
    let first_call = errors.lines().find(|line| line.starts_with("    at "));
    let node_was_running = first_call
        .is_some_and(|call| !["node:", "internal/", "vm.js"].iter().any(|place| call.contains(place)));
    is_syntax_error && !python_was_running && !node_was_running
}
