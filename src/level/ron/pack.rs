//! Reads and writes `Pack(...)` files.
//!
//! A pack in one file has a cover (its title, author, note and terms) and a list of `levels`. The `pack.ron`
//! of a folder has a cover and may have an `order`, which lists the names of the folder's level files.

use std::ops::Range;

use ron::value::RawValue;
use serde::Deserialize;

use super::lex::{self, Token};
use super::parse::{parse, span_of_value};
use super::read::{check_version, prefer_version_error, read, string, text_field};
use super::write::{author_and_note, quoted, with_comments_of, write_struct};
use crate::level::parsing::span_of;
use crate::level::{Cover, Fault, Level, MAX_LEVELS, Spanned, Terms, TextField};

/// The contents of a `Pack(...)` file.
pub struct PackText {
    pub cover: Cover,
    /// Each level, with its span in the text, which includes the comments above it. `None` if the file has no
    /// `levels` field, as in a folder's `pack.ron`.
    pub levels: Option<Vec<(Level, Range<usize>)>>,
    /// Each file name in the `order` field, with its span in the text.
    pub order: Vec<(String, Range<usize>)>,
}

/// The fields of a pack file, each still as raw text. This is an enum so that RON requires the name `Pack`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum PackFields<'a> {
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
    let text = &*lex::prepare(original, usize::MAX)?;
    let PackFields::Pack { title, author, note, version, help, show_par, levels, order } =
        parse(text).map_err(|error| prefer_version_error(text, error))?;
    let span = |value: &RawValue| span_of_value(text, value);
    if let Some(version) = version {
        check_version(text, span(version))?;
    }
    let cover = Cover {
        title: text_field(text, TextField::Name, title.map(span))?,
        author: text_field(text, TextField::Author, author.map(span))?,
        note: text_field(text, TextField::Note, note.map(span))?,
        terms: Terms {
            help: read_term(text, help.map(span))?,
            show_par: read_term(text, show_par.map(span))?,
        },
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

/// Reads the value of `help` or `show_par`, which is true if the field is left out.
fn read_term(text: &str, span: Option<Range<usize>>) -> Result<bool, Spanned> {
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

/// Writes a pack as one file. Each of `levels` is the RON text of a level, and its comments are kept.
pub fn write_pack(cover: &Cover, levels: &[String]) -> Result<String, Fault> {
    if levels.len() > MAX_LEVELS {
        return Err(Fault::TooManyLevels);
    }
    let mut list = String::new();
    for level in levels {
        list.push_str(&format!("        {},\n", reindented(&as_an_item(level), "\n", "\n        ")));
    }
    Ok(write_pack_struct(cover, Some(format!("levels: [\n{list}    ]"))))
}

/// Prepares the text of a level file to be an item of a pack's `levels`. Comments from before and after the
/// level are all put above it. Attributes such as `#![enable(...)]` are dropped, since RON allows them only
/// at the top of a file.
fn as_an_item(level: &str) -> String {
    let is_the_kind =
        |(_, span): &(Token, Range<usize>)| ["Puzzle", "Sandbox"].contains(&&level[span.clone()]);
    let start = lex::significant(level).find(is_the_kind).map_or(0, |(_, span)| span.start);
    let end = lex::significant(level).last().map_or(level.len(), |(_, span)| span.end);
    with_comments_of(
        &format!("{}\n{}", &level[..start], &level[end..]).replace("\r\n", "\n"),
        &level[start..end],
    )
}

/// Removes the indent that [`write_pack`] gives a level, so that the level's text can be saved as a file of
/// its own.
pub fn unindented(part: &str) -> String {
    reindented(part, "\n        ", "\n").trim().to_owned() + "\n"
}

/// Replaces `old` with `new` in the white space between tokens, leaving strings and comments untouched. Both
/// are a line ending followed by an indent.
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

/// Writes a folder's `pack.ron`. The comments in `old`, the file's previous text, are kept at the top.
pub fn write_cover(cover: &Cover, order: &[String], old: &str) -> String {
    let names: String = order.iter().map(|name| format!("        {},\n", quoted(name))).collect();
    let order = (!order.is_empty()).then(|| format!("order: [\n{names}    ]"));
    with_comments_of(old, &write_pack_struct(cover, order))
}

/// Writes `Pack(...)` with the fields of `cover` that differ from their defaults, followed by the field
/// `last`.
fn write_pack_struct(cover: &Cover, last: Option<String>) -> String {
    let mut fields = vec![format!("title: {}", quoted(&cover.title))];
    fields.extend(author_and_note(&cover.author, &cover.note));
    for (field, allows) in [("help", cover.terms.help), ("show_par", cover.terms.show_par)] {
        if !allows {
            fields.push(format!("{field}: false"));
        }
    }
    fields.extend(last);
    write_struct("Pack", &fields)
}
