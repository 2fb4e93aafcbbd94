//! Reads the levels from all the codes in a text, such as a list with a link on each line.

use super::envelope::Content;
use super::scanner::{FoundCode, find};
use crate::level::parsing::span_of;
use crate::level::skipped::Skipped;
use crate::level::source::is_blank;
use crate::level::{CodeFault, Cover, Fault, LevelAndRun, MAX_CASES, Spanned};

/// The levels that were found in a text's codes.
#[derive(Default)]
pub struct CodeLevels {
    pub cases: Vec<LevelAndRun>,
    /// The cover of the first pack among the codes, but with the strictest terms of all the packs.
    pub cover: Option<Cover>,
    pub skipped: Skipped,
}

/// True if the first word of a text is a code, or a link that contains one.
pub fn begins_with_a_code(text: &str) -> bool {
    text.split(is_blank).find(|word| !word.is_empty()).is_some_and(|word| find(word).next().is_some())
}

/// True if a text has at least one code that can be read.
pub fn has_a_valid_code(text: &str) -> bool {
    find(text).take(MAX_CASES).any(|found_code| found_code.content.is_ok())
}

/// Reads every level and pack in the codes of `text`. One damaged code fails the whole text, since a list
/// with a level silently missing would look complete.
pub fn read(text: &str) -> Result<CodeLevels, Spanned> {
    let mut found = CodeLevels::default();
    let mut last_pack = None;
    let mut end = 0;
    for FoundCode { span, content } in find(text) {
        found.skip_lines(text, end, span.start);
        end = span.end;
        let content = content.map_err(|fault| fault.at(span.clone()))?;
        // Skip a pack that is the same as the previous one, since a reply often quotes the link that it
        // repeats.
        if let Content::Pack(..) = content {
            if last_pack.as_ref() == Some(&content) {
                continue;
            }
            last_pack = Some(content.clone());
        }
        found.add(content).map_err(|fault| fault.at(span))?;
    }
    found.skip_lines(text, end, text.len());
    Ok(found)
}

impl CodeLevels {
    /// Adds the levels of one code. Fails if the code holds something other than levels.
    fn add(&mut self, content: Content) -> Result<(), Fault> {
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

    /// Records the lines between the bytes `from` and `to` as skipped. Text on the same line as a code is not
    /// recorded, since it is the rest of the link or a remark about it.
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
