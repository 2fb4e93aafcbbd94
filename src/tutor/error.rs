//! The reasons why a program cannot be tested at all.

use std::io;

#[derive(Debug)]
pub enum TestError {
    /// The user stopped the test.
    Interrupted,
    /// The source file cannot be read.
    Unreadable(io::Error),
    /// None of these compilers or interpreters is installed.
    NoTool { names: &'static [&'static str] },
    /// The compiler refused the source file, with these errors.
    DoesNotBuild { errors: String },
    /// A Java file was compiled, but none of its classes can be run.
    NoMainMethod,
    /// The system could not run the program.
    CannotRun(io::Error),
    /// The command is only a placeholder for a program that is not installed.
    NotInstalled,
    /// An interpreter ran, but stopped with these errors before the program began.
    DoesNotStart { errors: String },
}

impl From<io::Error> for TestError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::Interrupted { Self::Interrupted } else { Self::CannotRun(error) }
    }
}
