//! Packs as RON: a cover, with either its levels or the order of its folder's files.

use std::ops::Range;

use ron::value::RawValue;
use serde::Deserialize;

use super::lex::{self, Token};
use super::parse::{parse, span_of_value};
use super::read::{check_version, read, string, unless_newer, words};
use super::write::{quoted, under_comments};
use crate::level::scan::span_of;
use crate::level::{Cover, Fault, Level, MAX_LEVELS, Spanned, Terms, Words};

pub struct PackText {
    pub cover: Cover,
    /// Each level, and where it lies with the comments above it. A folder's cover has no such field.
    pub levels: Option<Vec<(Level, Range<usize>)>>,
    /// The name of each file, and where it is written.
    pub order: Vec<(String, Range<usize>)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum File<'a> {
    Pack {
        #[serde(borrow)]
        title: Option<&'a RawValue>,
        author: Option<&'a RawValue>,
        note: Option<&'a RawValue>,
        version: Option<&'a RawValue>,
        help: Option<&'a RawValue>,
        show_par: Option<&'a RawValue>,
        levels: Option<Vec<&'a RawValue>>,
        order: Option<Vec<&'a RawValue>>,
    },
}

pub fn read_pack(original: &str) -> Result<PackText, Spanned> {
    let text = &*lex::tidy(original, usize::MAX)?;
    let File::Pack { title, author, note, version, help, show_par, levels, order } =
        parse(text).map_err(|error| unless_newer(text, error))?;
    let span = |value: &RawValue| span_of_value(text, value);
    if let Some(version) = version {
        check_version(text, span(version))?;
    }
    let cover = Cover {
        title: words(text, Words::Name, title.map(span))?,
        author: words(text, Words::Author, author.map(span))?,
        note: words(text, Words::Note, note.map(span))?,
        terms: Terms { help: allows(text, help.map(span))?, show_par: allows(text, show_par.map(span))? },
    };
    if levels.is_some() && order.is_some() {
        let (field, _) = lex::find_field(text, "order").unwrap_or_default();
        return Err(Fault::OrderBesideLevels.at(field));
    }
    let mut names = Vec::new();
    for name in order.unwrap_or_default() {
        names.push((string(text, span(name))?.into_owned(), span(name)));
    }
    let levels = levels.map(|levels| read_levels(text, &levels)).transpose()?;
    Ok(PackText { cover, levels, order: names })
}

/// A term that is left out allows.
fn allows(text: &str, span: Option<Range<usize>>) -> Result<bool, Spanned> {
    let Some(span) = span else { return Ok(true) };
    let word = text[span.clone()].trim_matches('"').to_ascii_lowercase();
    word.parse().map_err(|_| Fault::NotTrueOrFalse.at(span))
}

fn read_levels(text: &str, values: &[&RawValue]) -> Result<Vec<(Level, Range<usize>)>, Spanned> {
    if let Some(one_more) = values.get(MAX_LEVELS) {
        return Err(Fault::TooManyLevels.at(span_of_value(text, one_more)));
    }
    let mut levels = Vec::new();
    for value in values {
        let part = span_of(text, value.get_ron());
        let level = read(value.get_ron())
            .map_err(|Spanned { fault, span }| fault.at(part.start + span.start..part.start + span.end))?;
        levels.push((level, part));
    }
    Ok(levels)
}

/// A pack in one file, from the RON of each of its levels.
pub fn write_pack(cover: &Cover, levels: &[String]) -> Result<String, Fault> {
    if levels.len() > MAX_LEVELS {
        return Err(Fault::TooManyLevels);
    }
    let mut list = String::new();
    for level in levels {
        list.push_str(&format!("        {},\n", reindented(&as_an_item(level), "\n", "\n        ")));
    }
    Ok(with_fields(cover, Some(format!("levels: [\n{list}    ]"))))
}

/// A level's RON with the comments that lie round it put above it, and without the attributes that only a file may have.
fn as_an_item(level: &str) -> String {
    let is_the_kind =
        |(_, span): &(Token, Range<usize>)| ["Puzzle", "Sandbox"].contains(&&level[span.clone()]);
    let start = lex::significant(level).find(is_the_kind).map_or(0, |(_, span)| span.start);
    let end = lex::significant(level).last().map_or(level.len(), |(_, span)| span.end);
    under_comments(
        &format!("{}\n{}", &level[..start], &level[end..]).replace("\r\n", "\n"),
        &level[start..end],
    )
}

/// A level of [`write_pack`]'s, as a file of its own would have it.
pub fn unindented(part: &str) -> String {
    reindented(part, "\n        ", "\n").trim().to_owned() + "\n"
}

/// Changes the start of each line, except inside a string.
fn reindented(text: &str, old: &str, new: &str) -> String {
    let piece = |(token, span): (Token, Range<usize>)| {
        if token == Token::Blank {
            text[span].replace("\r\n", "\n").replace(old, new)
        } else {
            text[span].to_owned()
        }
    };
    lex::tokens(text).map(piece).collect()
}

/// A folder's cover, under the comments of the `old` one.
pub fn write_cover(cover: &Cover, order: &[String], old: &str) -> String {
    let names: String = order.iter().map(|name| format!("        {},\n", quoted(name))).collect();
    let order = (!order.is_empty()).then(|| format!("order: [\n{names}    ]"));
    under_comments(old, &with_fields(cover, order))
}

fn with_fields(cover: &Cover, last: Option<String>) -> String {
    let mut fields = vec![format!("title: {}", quoted(&cover.title))];
    for (field, words) in [("author", &cover.author), ("note", &cover.note)] {
        if !words.is_empty() {
            fields.push(format!("{field}: {}", quoted(words)));
        }
    }
    for (field, allows) in [("help", cover.terms.help), ("show_par", cover.terms.show_par)] {
        if !allows {
            fields.push(format!("{field}: false"));
        }
    }
    fields.extend(last);
    format!("Pack(\n    {},\n)\n", fields.join(",\n    "))
}
