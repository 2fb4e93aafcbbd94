//! A place in judge text, which can move by words or by lines.

use std::ops::Range;

use crate::level::scan::span_of;
use crate::level::source::is_blank;

fn is_gap(character: char) -> bool {
    is_blank(character) || character == ','
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// Always rests at the start of a word, or at the end of the text.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    rest: &'a str,
    /// Line ends passed since the last word. Not 0 for the first word.
    line_ends: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text.trim_start_matches(is_gap), line_ends: 1 }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, after) = self.rest.split_at(length);
        self.rest = after.trim_start_matches(is_gap);
        self.line_ends = after[..after.len() - self.rest.len()].bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// What is left of the line.
    pub fn peek_line(&self) -> Option<&'a str> {
        let line = self.rest.split('\n').next()?.trim_end_matches(is_gap);
        (!line.is_empty()).then_some(line)
    }

    pub fn line(&mut self) -> Option<&'a str> {
        Some(self.take(self.peek_line()?.len()))
    }

    /// The line of the last word taken, up to that word.
    pub fn previous_line(&self) -> &'a str {
        self.text[..self.offset()].trim_end_matches(is_gap).rsplit('\n').next().unwrap_or("")
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let length = self.rest.find(is_gap).unwrap_or(self.rest.len());
        (length > 0).then(|| self.take(length))
    }

    /// Whether nothing stands before it on its line, or nothing is left.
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

    /// The place just after the text's last word.
    pub fn end(&self) -> Range<usize> {
        let end = self.text.trim_end_matches(is_gap).len();
        end..end
    }
}
