//! What a learner's program did when it was run on one board.

use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// The program printed a number. `text` is the last one in `output`.
    Number { text: String, output: String },
    /// The program exited successfully, but its output has no number in it.
    NoNumber { output: String },
    /// The program exited with a failure. `errors` is the end of its standard error.
    Crash { exit: Exit, errors: String },
    /// The program was stopped at this time limit.
    Timeout(Duration),
    /// The program was stopped because it printed more than the limit.
    TooMuchOutput,
}

/// The way in which a program failed on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    Wrong,
    NoAnswer,
    Crash,
    Timeout,
    /// Every answer was right, but came with other output. This is a verdict on a whole test, never on one board.
    Noisy,
}

/// How a program that crashed was ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It exited with this status.
    Code(i32),
    /// The system stopped it for using memory that is not its own.
    BadMemoryAccess,
    /// Any other signal stopped it.
    #[cfg(unix)]
    Signal(i32),
}

impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        const ACCESS_VIOLATION_ON_WINDOWS: u32 = 0xC000_0005;
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            use signal_hook::consts::{SIGBUS, SIGSEGV};
            return if [SIGSEGV, SIGBUS].contains(&signal) {
                Self::BadMemoryAccess
            } else {
                Self::Signal(signal)
            };
        }
        let code = status.code().unwrap_or_default();
        if code.cast_unsigned() == ACCESS_VIOLATION_ON_WINDOWS {
            Self::BadMemoryAccess
        } else {
            Self::Code(code)
        }
    }
}

impl Response {
    /// Interprets the output of a program that exited successfully.
    pub fn of_output(output: &str) -> Self {
        let output = output.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let is_of_a_number = |letter: char| letter.is_ascii_digit() || letter == '-' || letter == '.';
        let mut words = output.rsplit(|letter| !is_of_a_number(letter)).map(|word| word.trim_matches('.'));
        match words.find(|word| word.parse::<f64>().is_ok()) {
            Some(text) => Self::Number { text: text.to_owned(), output: output.to_owned() },
            None => Self::NoNumber { output: output.to_owned() },
        }
    }

    /// True if the program's answer is exactly `number`. A judge compares text, so `6.0` does not count as 6.
    pub fn is(&self, number: u32) -> bool {
        matches!(self, Self::Number { text, .. } if *text == number.to_string())
    }

    /// The way in which this response is a failure, or `None` if it is the right answer.
    pub fn failure(&self, expected: u32) -> Option<FailureKind> {
        match self {
            Self::Number { .. } => (!self.is(expected)).then_some(FailureKind::Wrong),
            Self::NoNumber { .. } => Some(FailureKind::NoAnswer),
            Self::Crash { .. } => Some(FailureKind::Crash),
            Self::Timeout(_) | Self::TooMuchOutput => Some(FailureKind::Timeout),
        }
    }

    /// True if the program printed something besides its answer.
    pub fn is_noisy(&self) -> bool {
        matches!(self, Self::Number { text, output } if text != output)
    }

    pub fn number(&self) -> Option<&str> {
        if let Self::Number { text, .. } = self { Some(text) } else { None }
    }
}
