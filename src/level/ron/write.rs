//! Writes a level as tidy RON, or into the text that it was read from.

use std::ops::Range;

use super::lex::{self, Token};
use super::parse::layout;
use super::read::read;
use super::value;
use crate::level::Level;
use crate::rules::{Cell, Facing};

pub fn write(level: &Level) -> String {
    let setup = &level.setup;
    let mut fields = vec![format!("name: {}", quoted(&level.name))];
    for (field, words) in [("author", &level.author), ("note", &level.note)] {
        if !words.is_empty() {
            fields.push(format!("{field}: {}", quoted(words)));
        }
    }
    let rows: String = setup.board().lines().map(|line| format!("        \"{line}\",\n")).collect();
    fields.push(format!("map: [\n{rows}    ]"));
    for (field, [row, col, facing]) in ["start", "goal"].into_iter().zip(pieces(level)) {
        fields.push(format!("{field}: (row: {row}, col: {col}, facing: {facing})"));
    }
    let kind = if setup.goal().is_some() { "Puzzle" } else { "Sandbox" };
    format!("{kind}(\n    {},\n)\n", fields.join(",\n    "))
}

/// The row, column and facing of the start, and then of the goal if there is one.
fn pieces(level: &Level) -> impl Iterator<Item = [String; 3]> {
    let values = |cell: Cell, facing: Option<Facing>| {
        [cell.row().to_string(), cell.col().to_string(), facing.map_or("Any", Facing::name).to_owned()]
    };
    let start = level.setup.start();
    let goal = level.setup.goal().map(|goal| values(goal.cell, goal.facing));
    std::iter::once(values(start.cell, Some(start.facing))).chain(goal)
}

/// A RON string that holds no control character, and is safe to show on a terminal.
fn quoted(words: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if crate::level::source::is_unsafe(c) => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    format!("\"{}\"", words.chars().map(escape).collect::<String>())
}

/// `level` written over `old`, keeping all its comments.
///
/// Only the values that changed are replaced. Where that cannot give the level (a puzzle has become
/// a sandbox, or `old` is damaged), the level is written afresh under the comments.
pub fn rewrite(old: &str, level: &Level) -> String {
    let newline = if old.contains("\r\n") { "\r\n" } else { "\n" };
    if let Some(new) = splice(old, level, newline)
        && read(&new).as_ref() == Ok(level)
    {
        return new;
    }
    let comments = lex::tokens(old).filter(|&(token, _)| token == Token::Comment);
    let kept: String = comments.map(|(_, span)| format!("{}{newline}", &old[span])).collect();
    let fresh = write(level).replace('\n', newline);
    let new = format!("{kept}{fresh}");
    if read(&new).is_ok() {
        return new;
    }
    // Only a block comment that is never closed could swallow what follows it.
    kept.lines().map(|line| format!("// {line}{newline}")).chain([fresh]).collect()
}

/// Lists an edit, as a span of `old` and its new text, for each value that differs. Then it makes them all
/// in one pass from the top, so that no edit moves the span of another.
fn splice(old: &str, level: &Level, newline: &str) -> Option<String> {
    let layout = layout(old).ok()?;
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let line_start = |at: usize| old[..at].rfind('\n').map_or(0, |end| end + 1);
    // What separates an item from the one before: its indent on a new line, or else a space.
    let gap = |at: usize| match &old[line_start(at)..at] {
        indent if indent.trim().is_empty() => format!("{newline}{indent}"),
        _ => " ".to_owned(),
    };

    let (map, _) = lex::find_field(old, "map")?;
    let words = [
        ("name", Some(layout.name), &level.name),
        ("author", layout.author, &level.author),
        ("note", layout.note, &level.note),
    ];
    for (field, span, words) in words {
        match span {
            Some(span) if value::string(&old[span.clone()])? != **words => edits.push((span, quoted(words))),
            None if !words.is_empty() => {
                // Above the map's own comments, which stay with it.
                let (_, before) =
                    lex::significant(old).take_while(|(_, span)| span.end <= map.start).last()?;
                let at = end_of_line(old, before.end);
                edits.push((at..at, format!("{}{field}: {},", gap(map.start), quoted(words))));
            }
            Some(_) | None => {}
        }
    }

    let mut lines = level.setup.board().lines().map(|line| format!("\"{line}\""));
    for span in &layout.rows {
        match lines.next() {
            Some(line) => edits.push((span.clone(), line)),
            None => {
                let comma = comma_after(old, span.end);
                let end = comma.as_ref().map_or(span.end, |comma| comma.end);
                let alone = old[end..].starts_with(newline) && gap(span.start) != " ";
                let from = if alone { line_start(span.start) - newline.len() } else { span.start };
                edits.push((from..span.end, String::new()));
                if let Some(comma) = comma {
                    edits.push((comma, String::new()));
                }
            }
        }
    }
    let last = layout.rows.last()?;
    let added: String = lines.map(|line| format!("{}{line},", gap(last.start))).collect();
    if !added.is_empty() {
        let comma = comma_after(old, last.end);
        if comma.is_none() {
            edits.push((last.end..last.end, ",".to_owned()));
        }
        let at = end_of_line(old, comma.map_or(last.end, |comma| comma.end));
        edits.push((at..at, added));
    }

    for (spans, values) in [Some(layout.start), layout.goal].into_iter().flatten().zip(pieces(level)) {
        for (span, new) in spans.into_iter().zip(values) {
            if !means(&old[span.clone()], &new) {
                edits.push((span, new));
            }
        }
    }

    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut new, mut copied) = (String::new(), 0);
    for (span, replacement) in edits {
        new.push_str(old.get(copied..span.start)?);
        new.push_str(&replacement);
        copied = span.end;
    }
    Some(new + &old[copied..])
}

/// Whether `written` is a way to spell the number or the facing `plain`.
fn means(written: &str, plain: &str) -> bool {
    match value::number(written) {
        Some(number) => number.to_string() == plain,
        None => value::name(written).is_some_and(|name| name.eq_ignore_ascii_case(plain)),
    }
}

fn comma_after(text: &str, at: usize) -> Option<Range<usize>> {
    let (token, span) = lex::significant(&text[at..]).next()?;
    (token == Token::Sign(',')).then_some(at + span.start..at + span.end)
}

/// Past a comment that ends the line at `at`, if there is one.
fn end_of_line(text: &str, at: usize) -> usize {
    let rest = text[at..].split(['\r', '\n']).next().unwrap_or("");
    if rest.trim_start().starts_with("//") { at + rest.len() } else { at }
}
