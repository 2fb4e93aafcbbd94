//! The levels in the codes of a text, such as a list with a link on each line.

use super::envelope::Content;
use super::scanner::{Sighting, find};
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

/// Whether the first word of a text has a code in it, alone or as a link.
pub fn begins_with_a_code(text: &str) -> bool {
    text.split(is_blank).find(|word| !word.is_empty()).is_some_and(|word| find(word).next().is_some())
}

pub fn has_a_sound_code(text: &str) -> bool {
    find(text).take(MAX_CASES).any(|sighting| sighting.content.is_ok())
}

/// A damaged code is a fault of the whole text, since a list with one level missing would pass for whole.
pub fn read(text: &str) -> Result<Found, Spanned> {
    let mut found = Found::default();
    let mut last_pack = None;
    let mut end = 0;
    for Sighting { span, content } in find(text) {
        found.skip_lines(text, end, span.start);
        end = span.end;
        let content = content.map_err(|fault| fault.at(span.clone()))?;
        // A reply often quotes the link that it repeats.
        if let Content::Pack(..) = content
            && last_pack.replace(content.clone()).as_ref() == Some(&content)
        {
            continue;
        }
        found.take_in(content).map_err(|fault| fault.at(span))?;
    }
    found.skip_lines(text, end, text.len());
    Ok(found)
}

impl Found {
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
            Content::Export(_) => return Err(Fault::Code(CodeFault::IsAnExport)),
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

    /// Notes the lines between two codes. The rest of a code's own line is its link or its remark, and is not noted.
    fn skip_lines(&mut self, text: &str, from: usize, to: usize) {
        let mut lines = text[from..to].split('\n');
        if from > 0 {
            lines.next();
        }
        if to < text.len() {
            lines.next_back();
        }
        for line in lines {
            let line = line.trim_matches(is_blank);
            if !line.is_empty() {
                self.skipped.add_line(span_of(text, line));
            }
        }
    }
}
