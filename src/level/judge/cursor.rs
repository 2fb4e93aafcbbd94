//! A position in judge text, which can advance by a word or by a line.

use std::ops::Range;

use crate::level::parsing::{integer, span_of};
use crate::level::source::is_blank;

fn is_gap(character: char) -> bool {
    is_blank(character) || character == ','
}

/// Splits a line at white space and commas.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// How many numbers `line` begins with, counting no further than `most`.
pub fn leading_numbers(line: &str, most: usize) -> usize {
    words(line).take(most).map_while(integer).count()
}

/// A position in a text. It is always at the start of a word, or at the end of the text.
#[derive(Clone, Copy)]
pub struct WordCursor<'a> {
    text: &'a str,
    /// The text from this position on.
    rest: &'a str,
    /// How many line ends lie between the previous word and this position. It begins at 1, so that the first
    /// word counts as starting a line.
    line_ends: usize,
}

impl<'a> WordCursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text.trim_start_matches(is_gap), line_ends: 1 }
    }

    /// Consumes `length` bytes and the gap after them, and returns those bytes.
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, after) = self.rest.split_at(length);
        self.rest = after.trim_start_matches(is_gap);
        self.line_ends = after[..after.len() - self.rest.len()].bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// The rest of the current line, without advancing. `None` at the end of the text.
    pub fn peek_line(&self) -> Option<&'a str> {
        let line = self.rest.split('\n').next()?.trim_end_matches(is_gap);
        (!line.is_empty()).then_some(line)
    }

    /// Consumes the rest of the current line, and returns it.
    pub fn line(&mut self) -> Option<&'a str> {
        Some(self.take(self.peek_line()?.len()))
    }

    /// The line that holds the previous word, from its start to the end of that word.
    pub fn previous_line(&self) -> &'a str {
        self.text[..self.offset()].trim_end_matches(is_gap).rsplit('\n').next().unwrap_or("")
    }

    /// Consumes the next word, and returns it.
    pub fn word(&mut self) -> Option<&'a str> {
        let length = self.rest.find(is_gap).unwrap_or(self.rest.len());
        (length > 0).then(|| self.take(length))
    }

    /// True if the cursor is at the first word of a line, or at the end of the text.
    pub fn starts_line(&self) -> bool {
        self.line_ends > 0 || self.rest.is_empty()
    }

    pub fn follows_blank_line(&self) -> bool {
        self.line_ends > 1
    }

    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    pub fn span(&self, part: &str) -> Range<usize> {
        span_of(self.text, part)
    }

    /// An empty span just after the text's last word, for an error about something that is missing.
    pub fn end(&self) -> Range<usize> {
        let end = self.text.trim_end_matches(is_gap).len();
        end..end
    }
}
