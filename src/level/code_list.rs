//! A text of share codes or links, such as one on each line.
//!
//! A code runs up to the next word that begins as one does, so it may be wrapped over lines. Where
//! all of that is not a code but its first word is, the rest is a title or a remark.

use super::scan::span_of;
use super::skipped::Skipped;
use super::source::is_blank;
use super::{Fault, LevelAndRun, MAX_CASES, Spanned, code};

#[derive(Default)]
pub struct Found {
    pub cases: Vec<LevelAndRun>,
    pub skipped: Skipped,
}

pub fn has_a_code(text: &str) -> bool {
    first_words(text).next().is_some()
}

pub fn read(text: &str) -> Result<Found, Spanned> {
    let mut found = Found::default();
    // By chance, a line of one long wrapped code can begin as a code does.
    if let Ok(case) = code::read(text) {
        found.add(case, text, text.trim_matches(is_blank))?;
        return Ok(found);
    }

    let start_of = |word: Option<&&str>| word.map_or(text.len(), |word| span_of(text, word).start);
    let mut words = first_words(text).peekable();
    found.skip(text, &text[..start_of(words.peek())]);
    while let Some(word) = words.next() {
        let wrapped = text[span_of(text, word).start..start_of(words.peek())].trim_end_matches(is_blank);
        match code::read(wrapped) {
            Ok(case) => found.add(case, text, wrapped)?,
            Err(_) => {
                let case = code::read(word).map_err(|error| error.fault.at(span_of(text, word)))?;
                found.add(case, text, word)?;
                found.skip(text, &wrapped[word.len()..]);
            }
        }
    }
    Ok(found)
}

/// The words with which a code or a link begins.
fn first_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| code::is_code(word))
}

impl Found {
    /// Takes the case that was read from `code`, a part of `text`, if the limits allow.
    fn add(&mut self, case: LevelAndRun, text: &str, code: &str) -> Result<(), Spanned> {
        if self.cases.len() == MAX_CASES {
            return Err(Fault::TooManyCases.at(span_of(text, code)));
        }
        case.level.check_words().map_err(|fault| fault.at(span_of(text, code)))?;
        self.cases.push(case);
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
