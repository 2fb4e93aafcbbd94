//! Changes to a RON text that keep its layout and its comments.

use std::ops::Range;

use super::lex::{self, Token};

/// Spans of `old` and their new text. All are made in one pass from the top, so that none moves the span of another.
pub struct Edits<'a> {
    pub old: &'a str,
    pub newline: &'a str,
    pub list: Vec<(Range<usize>, String)>,
}

impl Edits<'_> {
    pub fn replace(&mut self, span: Range<usize>, new: impl Into<String>) {
        self.list.push((span, new.into()));
    }

    /// Adds a field above the map's own comments, which stay with it.
    pub fn add_field(&mut self, field: &str, value: &str) -> Option<()> {
        let (map, _) = lex::find_field(self.old, "map")?;
        let (_, before) = lex::significant(self.old).take_while(|(_, span)| span.end <= map.start).last()?;
        let at = self.end_of_line(before.end);
        self.replace(at..at, format!("{}{field}: {value},", self.gap(map.start)));
        Some(())
    }

    /// Removes a field whose value lies at `value`.
    pub fn remove_field(&mut self, field: &str, value: Range<usize>) -> Option<()> {
        let (name, _) = lex::find_field(self.old, field)?;
        self.remove(name.start..value.end);
        Some(())
    }

    /// Adds items to a list, after its `last`.
    pub fn add_after(&mut self, last: &Range<usize>, items: impl Iterator<Item = String>) {
        let added: String = items.map(|item| format!("{}{item},", self.gap(last.start))).collect();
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

    /// Removes an item with its comma, and its line if that holds nothing else.
    pub fn remove(&mut self, item: Range<usize>) {
        let comma = self.comma_after(item.end);
        let end = comma.as_ref().map_or(item.end, |comma| comma.end);
        let is_alone = self.old[end..].starts_with(self.newline) && self.gap(item.start) != " ";
        let from = if is_alone { self.line_start(item.start) - self.newline.len() } else { item.start };
        self.replace(from..item.end, "");
        if let Some(comma) = comma {
            self.replace(comma, "");
        }
    }

    pub fn apply(mut self) -> Option<String> {
        self.list.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut new, mut copied) = (String::new(), 0);
        for (span, replacement) in self.list {
            new.push_str(self.old.get(copied..span.start)?);
            new.push_str(&replacement);
            copied = span.end;
        }
        Some(new + &self.old[copied..])
    }

    fn line_start(&self, at: usize) -> usize {
        self.old[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    /// What separates an item from the one before: its indent on a new line, or else a space.
    fn gap(&self, at: usize) -> String {
        match &self.old[self.line_start(at)..at] {
            indent if indent.trim().is_empty() => format!("{}{indent}", self.newline),
            _ => " ".to_owned(),
        }
    }

    fn comma_after(&self, at: usize) -> Option<Range<usize>> {
        let (token, span) = lex::significant(&self.old[at..]).next()?;
        (token == Token::Sign(',')).then_some(at + span.start..at + span.end)
    }

    /// Past a comment that ends the line at `at`, if there is one.
    fn end_of_line(&self, at: usize) -> usize {
        let rest = self.old[at..].split(['\r', '\n']).next().unwrap_or("");
        if rest.trim_start().starts_with("//") { at + rest.len() } else { at }
    }
}
