//! A text of share codes or links, such as one on each line.
//!
//! A code runs up to the next word that begins as one does, so it may be wrapped over lines. Where
//! all of that is not a code but its first word is, the rest is a title or a remark.

use super::envelope::{Content, is_code, read_any};
use crate::level::scan::span_of;
use crate::level::skipped::Skipped;
use crate::level::source::is_blank;
use crate::level::{CodeFault, Cover, Fault, LevelAndRun, MAX_CASES, Spanned};

#[derive(Default)]
pub struct Found {
    pub cases: Vec<LevelAndRun>,
    /// The first pack's, with the strictest terms of them all.
    pub cover: Option<Cover>,
    pub skipped: Skipped,
}

pub fn has_a_code(text: &str) -> bool {
    first_words(text).next().is_some()
}

pub fn read(text: &str) -> Result<Found, Spanned> {
    let mut found = Found::default();
    // By chance, a line of one long wrapped code can begin as a code does.
    if let Ok(content) = read_any(text) {
        found.add(content, text, text.trim_matches(is_blank))?;
        return Ok(found);
    }

    let start_of = |word: Option<&&str>| word.map_or(text.len(), |word| span_of(text, word).start);
    let mut words = first_words(text).peekable();
    found.skip(text, &text[..start_of(words.peek())]);
    while let Some(word) = words.next() {
        let wrapped = text[span_of(text, word).start..start_of(words.peek())].trim_end_matches(is_blank);
        match read_any(wrapped) {
            Ok(content) => found.add(content, text, wrapped)?,
            Err(_) => {
                let content = read_any(word).map_err(|error| error.fault.at(span_of(text, word)))?;
                found.add(content, text, word)?;
                found.skip(text, &wrapped[word.len()..]);
            }
        }
    }
    Ok(found)
}

/// The words with which a code or a link begins.
fn first_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| is_code(word))
}

impl Found {
    /// Takes what was read from `code`, a part of `text`.
    fn add(&mut self, content: Content, text: &str, code: &str) -> Result<(), Spanned> {
        self.take_in(content).map_err(|fault| fault.at(span_of(text, code)))
    }

    fn take_in(&mut self, content: Content) -> Result<(), Fault> {
        let cases = match content {
            Content::Level(case) => vec![case],
            Content::Pack(cover, levels) => {
                let terms = cover.terms;
                let first = self.cover.get_or_insert(cover);
                first.terms = first.terms.and(terms);
                levels.into_iter().map(LevelAndRun::bare).collect()
            }
            Content::HandIn(_) => return Err(Fault::Code(CodeFault::IsAHandIn)),
        };
        if self.cases.len() + cases.len() > MAX_CASES {
            return Err(Fault::TooManyCases);
        }
        for case in cases {
            case.level.check_words()?;
            self.cases.push(case);
        }
        Ok(())
    }

    fn skip(&mut self, text: &str, prose: &str) {
        for line in prose.lines() {
            let line = line.trim_matches(is_blank);
            if !line.is_empty() {
                self.skipped.add_line(span_of(text, line));
            }
        }
    }
}
