//! What a program made of one board.

use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// The last number that it printed, and whether it printed anything else.
    Number {
        text: String,
        is_alone: bool,
    },
    /// It ended well, having printed this and no number.
    NoNumber {
        output: String,
    },
    /// `errors` is the end of its standard error.
    Crash {
        status: ExitStatus,
        errors: String,
    },
    Timeout(Duration),
    Flood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Wrong,
    NoAnswer,
    Crash,
    Timeout,
}

impl Response {
    pub fn of_output(output: &str) -> Self {
        let output = output.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let is_of_a_number = |letter: char| letter.is_ascii_digit() || letter == '-' || letter == '.';
        let mut words = output.rsplit(|letter| !is_of_a_number(letter)).map(|word| word.trim_matches('.'));
        match words.find(|word| word.parse::<f64>().is_ok()) {
            Some(text) => Self::Number { text: text.to_owned(), is_alone: text == output },
            None => Self::NoNumber { output: output.to_owned() },
        }
    }

    /// A judge compares text, so `6.0` is not 6.
    pub fn is(&self, number: u32) -> bool {
        matches!(self, Self::Number { text, .. } if *text == number.to_string())
    }

    /// `None` if it is right.
    pub fn verdict(&self, expected: u32) -> Option<Verdict> {
        match self {
            Self::Number { .. } => (!self.is(expected)).then_some(Verdict::Wrong),
            Self::NoNumber { .. } => Some(Verdict::NoAnswer),
            Self::Crash { .. } => Some(Verdict::Crash),
            Self::Timeout(_) | Self::Flood => Some(Verdict::Timeout),
        }
    }

    pub fn number(&self) -> Option<&str> {
        if let Self::Number { text, .. } = self { Some(text) } else { None }
    }
}
