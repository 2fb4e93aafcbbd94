//! Edits a RON text in place, keeping its layout and its comments.

use std::ops::Range;

use super::lex::{self, Token};

/// A list of replacements to make in a text. They are collected first and applied together by
/// [`Edits::apply`], so every span refers to the original text.
pub struct Edits<'a> {
    /// The original text.
    pub old: &'a str,
    /// The line ending that the original text uses, and that added lines use too.
    pub newline: &'a str,
    /// Each span of the original text to replace, with its new text. An empty span is an insertion.
    pub replacements: Vec<(Range<usize>, String)>,
}

impl Edits<'_> {
    pub fn replace(&mut self, span: Range<usize>, new: impl Into<String>) {
        self.replacements.push((span, new.into()));
    }

    /// Inserts a field before the `map` field. It goes above any comment lines that precede `map`, so that
    /// those stay next to the map. Returns `None` if the text has no `map` field.
    pub fn add_field(&mut self, field: &str, value: &str) -> Option<()> {
        let (map, _) = lex::find_field(self.old, "map")?;
        let (_, before) = lex::significant(self.old).take_while(|(_, span)| span.end <= map.start).last()?;
        let at = self.end_of_line(before.end);
        self.replace(at..at, format!("{}{field}: {value},", self.separator_like(map.start)));
        Some(())
    }

    /// Removes the field named `field`, whose value has the span `value`. Returns `None` if there is no such
    /// field.
    pub fn remove_field(&mut self, field: &str, value: Range<usize>) -> Option<()> {
        let (name, _) = lex::find_field(self.old, field)?;
        self.remove(name.start..value.end);
        Some(())
    }

    /// Appends items to a list, laid out like its last item, which has the span `last`.
    pub fn add_after(&mut self, last: &Range<usize>, items: impl Iterator<Item = String>) {
        let added: String = items.map(|item| format!("{}{item},", self.separator_like(last.start))).collect();
        if added.is_empty() {
            return;
        }
        let comma = self.comma_after(last.end);
        if comma.is_none() {
            self.replace(last.end..last.end, ",");
        }
        let at = self.end_of_line(comma.map_or(last.end, |comma| comma.end));
        self.replace(at..at, added);
    }

    /// Removes an item and its comma. If nothing else is on the item's line, the line is removed too.
    pub fn remove(&mut self, item: Range<usize>) {
        let comma = self.comma_after(item.end);
        let end = comma.as_ref().map_or(item.end, |comma| comma.end);
        let is_alone = self.old[end..].starts_with(self.newline) && self.separator_like(item.start) != " ";
        let from = if is_alone { self.line_start(item.start) - self.newline.len() } else { item.start };
        self.replace(from..item.end, "");
        if let Some(comma) = comma {
            self.replace(comma, "");
        }
    }

    /// Returns the edited text, or `None` if two of the replacements overlap.
    pub fn apply(mut self) -> Option<String> {
        self.replacements.sort_by_key(|(span, _)| (span.start, span.end));
        let mut new = String::new();
        let mut copied = 0;
        for (span, replacement) in self.replacements {
            new.push_str(self.old.get(copied..span.start)?);
            new.push_str(&replacement);
            copied = span.end;
        }
        Some(new + &self.old[copied..])
    }

    fn line_start(&self, at: usize) -> usize {
        self.old[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    /// The white space to put before a new item so that it is laid out like the item at byte `at`: a line
    /// ending and the same indent if that item begins its line, and otherwise one space.
    fn separator_like(&self, at: usize) -> String {
        match &self.old[self.line_start(at)..at] {
            indent if indent.trim().is_empty() => format!("{}{indent}", self.newline),
            _ => " ".to_owned(),
        }
    }

    /// The span of the next token after byte `at`, if that token is a comma.
    fn comma_after(&self, at: usize) -> Option<Range<usize>> {
        let (token, span) = lex::significant(&self.old[at..]).next()?;
        (token == Token::Punctuation(',')).then_some(at + span.start..at + span.end)
    }

    /// Moves `at` past a `//` comment that follows it on the same line, if there is one. Text inserted there
    /// leaves the comment next to the item that it describes.
    fn end_of_line(&self, at: usize) -> usize {
        let rest = self.old[at..].split(['\r', '\n']).next().unwrap_or("");
        if rest.trim_start().starts_with("//") { at + rest.len() } else { at }
    }
}
