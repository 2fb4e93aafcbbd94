//! Writes a level as RON, either from scratch or by editing the text that it was read from.

use super::edits::Edits;
use super::lex::{self, Token};
use super::parse::level_spans;
use super::read::{command_set, read};
use super::value;
use crate::level::Level;
use crate::rules::{Cell, Command, CommandSet, Facing, Twin};

/// Writes a level from scratch, in the standard layout. Fields that have their default values are left out.
pub fn write(level: &Level) -> String {
    let setup = &level.setup;
    let mut fields = vec![format!("name: {}", quoted(&level.name))];
    fields.extend(author_and_note(&level.author, &level.note));
    if !level.hint.is_empty() {
        fields.push(format!("hint: {}", quoted(&level.hint)));
    }
    if version(level) > 1 {
        fields.push(format!("version: {}", version(level)));
    }
    let rows: String = setup.board().lines().map(|line| format!("        \"{line}\",\n")).collect();
    fields.push(format!("map: [\n{rows}    ]"));
    fields.extend(piece_fields(level).take(2));
    fields.extend(twin_value(level).map(|twin| format!("twin: {twin}")));
    if setup.commands() != CommandSet::ALL {
        fields.push(format!("commands: {}", command_list(setup.commands())));
    }
    if let Some(challenge) = challenge_name(level) {
        fields.push(format!("challenge: {challenge}"));
    }
    let kind = if setup.goal().is_some() { "Puzzle" } else { "Sandbox" };
    write_struct(kind, &fields)
}

/// Writes `name(...)` with each of `fields` on a line of its own.
pub(super) fn write_struct(name: &str, fields: &[String]) -> String {
    format!("{name}(\n    {},\n)\n", fields.join(",\n    "))
}

/// The `author` and `note` fields of a level or a pack, leaving out either if it is empty.
pub(super) fn author_and_note(author: &str, note: &str) -> Vec<String> {
    let mut fields = Vec::new();
    for (field, text) in [("author", author), ("note", note)] {
        if !text.is_empty() {
            fields.push(format!("{field}: {}", quoted(text)));
        }
    }
    fields
}

/// The oldest version of the format that can express `level`, so that older releases can open it if possible.
fn version(level: &Level) -> u64 {
    let for_its_fields = if !level.hint.is_empty() || level.setup.twin().is_some() {
        3
    } else if !level.is_plain() {
        2
    } else {
        1
    };
    level.setup.board().machine_summary().ron_version.max(for_its_fields)
}

fn command_list(commands: CommandSet) -> String {
    format!("[{}]", commands.iter().map(Command::name).collect::<Vec<_>>().join(", "))
}

/// The `start` and `goal` fields, and then those inside `twin`.
fn piece_fields(level: &Level) -> impl Iterator<Item = String> {
    let named = ["start", "goal"].into_iter().cycle().zip(pieces(level));
    named.map(|(field, [row, col, facing])| format!("{field}: (row: {row}, col: {col}, facing: {facing})"))
}

fn twin_value(level: &Level) -> Option<String> {
    level.setup.twin().map(|_| format!("({})", piece_fields(level).skip(2).collect::<Vec<_>>().join(", ")))
}

/// The text of the row, column and facing of the start, of the goal if there is one, and of the twin's two.
fn pieces(level: &Level) -> impl Iterator<Item = [String; 3]> {
    let values = |cell: Cell, facing: Option<Facing>| {
        [cell.row().to_string(), cell.col().to_string(), facing.map_or("Any", Facing::name).to_owned()]
    };
    let start = level.setup.start();
    let goal = level.setup.goal().map(|goal| values(goal.cell, goal.facing));
    let twin = level
        .setup
        .twin()
        .map(|Twin { start, goal }| [values(start.cell, Some(start.facing)), values(goal.cell, goal.facing)]);
    std::iter::once(values(start.cell, Some(start.facing))).chain(goal).chain(twin.into_iter().flatten())
}

/// Writes `words` as a RON string literal. Control characters are escaped, so the result is safe to print on
/// a terminal.
pub(super) fn quoted(words: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if crate::level::source::is_unsafe_to_print(c) => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    format!("\"{}\"", words.chars().map(escape).collect::<String>())
}

/// Returns the text `old` changed so that it describes `level`, with all its comments kept.
///
/// Only the values that differ are replaced. If the result would not read back as `level` (because a puzzle
/// has become a sandbox, say, or `old` is damaged), the level is written from scratch below the old comments.
pub fn rewrite(old: &str, level: &Level) -> String {
    if let Some(new) = edit_in_place(old, level, newline_of(old))
        && read(&new).as_ref() == Ok(level)
    {
        return new;
    }
    with_comments_of(old, &write(level))
}

fn newline_of(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

/// Returns every comment in `old`, one to a line, followed by the text `fresh`. The result uses the same line
/// endings as `old`.
pub(super) fn with_comments_of(old: &str, fresh: &str) -> String {
    let newline = newline_of(old);
    let comments = lex::tokens(old).filter(|&(token, _)| token == Token::Comment);
    let kept: String = comments.map(|(_, span)| format!("{}{newline}", &old[span])).collect();
    let fresh = fresh.replace('\n', newline);
    if ron::from_str::<()>(&format!("{kept}()")).is_ok() {
        return kept + &fresh;
    }
    // The comments are not valid RON: one begins with `#`, or is a block that is never closed and would
    // swallow the level. So turn each of their lines into a `//` comment.
    kept.lines().map(|line| format!("// {line}{newline}")).chain([fresh]).collect()
}

/// Edits `old` in place, replacing, adding or removing each value that differs from `level`. Returns `None`
/// if `old` cannot be parsed or edited.
fn edit_in_place(old: &str, level: &Level, newline: &str) -> Option<String> {
    let spans = level_spans(old).ok()?;
    let mut edits = Edits { old, newline, replacements: Vec::new() };
    let words = [
        ("name", Some(spans.name), &level.name),
        ("author", spans.author, &level.author),
        ("note", spans.note, &level.note),
    ];
    for (field, span, words) in words {
        match span {
            Some(span) if value::string(&old[span.clone()])? != **words => edits.replace(span, quoted(words)),
            None if !words.is_empty() => edits.add_field(field, &quoted(words))?,
            Some(_) | None => {}
        }
    }

    // An empty hint is removed and not left as `""`, because the field alone would need a newer version.
    match spans.hint {
        Some(span) if level.hint.is_empty() => edits.remove_field("hint", span)?,
        Some(span) if value::string(&old[span.clone()])? != *level.hint => {
            edits.replace(span, quoted(&level.hint));
        }
        None if !level.hint.is_empty() => edits.add_field("hint", &quoted(&level.hint))?,
        Some(_) | None => {}
    }

    let setup = &level.setup;
    let version = version(level);
    match spans.version {
        Some(span) if !is_spelling_of(&old[span.clone()], &version.to_string()) => {
            edits.replace(span, version.to_string());
        }
        None if version > 1 => edits.add_field("version", &version.to_string())?,
        Some(_) | None => {}
    }
    let commands = setup.commands();
    match spans.commands {
        Some(span) if command_set(old, span.clone()) == Ok(commands) => {}
        Some(span) if commands == CommandSet::ALL => edits.remove_field("commands", span)?,
        Some(span) => edits.replace(span, command_list(commands)),
        None if commands != CommandSet::ALL => edits.add_field("commands", &command_list(commands))?,
        None => {}
    }
    match (spans.challenge, challenge_name(level)) {
        (Some(span), Some(name)) if !is_spelling_of(&old[span.clone()], name) => edits.replace(span, name),
        (Some(span), None) => edits.remove_field("challenge", span)?,
        (None, Some(name)) => edits.add_field("challenge", name)?,
        (Some(_), Some(_)) | (None, None) => {}
    }

    let mut lines = setup.board().lines().map(|line| format!("\"{line}\""));
    for span in &spans.rows {
        match lines.next() {
            Some(line) => edits.replace(span.clone(), line),
            None => edits.remove(span.clone()),
        }
    }
    edits.add_after(spans.rows.last()?, lines);

    if spans.twin.is_none()
        && let Some(twin) = twin_value(level)
    {
        edits.add_field("twin", &twin)?;
    }
    let old_pieces =
        [Some(spans.start), spans.goal].into_iter().flatten().chain(spans.twin.into_iter().flatten());
    for (pose_spans, values) in old_pieces.zip(pieces(level)) {
        for (span, new) in pose_spans.into_iter().zip(values) {
            if !is_spelling_of(&old[span.clone()], &new) {
                edits.replace(span, new);
            }
        }
    }
    edits.apply()
}

/// True if the text `written` is some spelling of the number or the name `plain`, as `0x2` is of `2`.
fn is_spelling_of(written: &str, plain: &str) -> bool {
    match value::number(written) {
        Some(number) => number.to_string() == plain,
        None => value::name(written).is_some_and(|name| name.eq_ignore_ascii_case(plain)),
    }
}

fn challenge_name(level: &Level) -> Option<&'static str> {
    level.challenge?.info().challenge_name
}
