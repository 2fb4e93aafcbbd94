//! RON's syntax: finds each value's place in the text, and leaves its meaning to `read`.

use std::fmt;
use std::ops::Range;

use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{self, SeqAccess, Visitor};

use super::lex::{self, Token};
use crate::level::read::{quote, span_of};
use crate::level::{Fault, Spanned};
use crate::rules::MAX_SIDE;

type Span = Range<usize>;

/// Where each value of a level lies in its text.
pub struct Layout {
    pub name: Span,
    pub author: Option<Span>,
    pub note: Option<Span>,
    pub version: Option<Span>,
    pub rows: Vec<Span>,
    /// Row, column and facing.
    pub start: [Span; 3],
    pub goal: Option<[Span; 3]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum File<'a> {
    Puzzle {
        #[serde(borrow)]
        name: &'a RawValue,
        author: Option<&'a RawValue>,
        note: Option<&'a RawValue>,
        version: Option<&'a RawValue>,
        map: Rows<'a>,
        start: Placed<'a>,
        goal: Placed<'a>,
    },
    Sandbox {
        name: &'a RawValue,
        author: Option<&'a RawValue>,
        note: Option<&'a RawValue>,
        version: Option<&'a RawValue>,
        map: Rows<'a>,
        start: Placed<'a>,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Placed<'a> {
    #[serde(borrow)]
    row: &'a RawValue,
    col: &'a RawValue,
    facing: &'a RawValue,
}

/// The rows of a map. Reading stops at the first one past the limit.
struct Rows<'a>(Vec<&'a RawValue>);

const TOO_MANY_ROWS: &str = "too many rows";

impl<'de: 'a, 'a> Deserialize<'de> for Rows<'a> {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct List;
        impl<'de> Visitor<'de> for List {
            type Value = Rows<'de>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of rows")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Rows<'de>, A::Error> {
                let mut rows = Vec::new();
                while let Some(row) = list.next_element()? {
                    if rows.len() == MAX_SIDE {
                        return Err(de::Error::custom(TOO_MANY_ROWS));
                    }
                    rows.push(row);
                }
                Ok(Rows(rows))
            }
        }
        deserializer.deserialize_seq(List)
    }
}

pub fn layout(original: &str) -> Result<Layout, Spanned> {
    let text = &*lex::tidy(original)?;
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let file: File<'_> = options.from_str(text).map_err(|error| explain(text, error))?;
    let span = |value: &RawValue| {
        let whole = span_of(text, value.get_ron());
        let mut tokens = lex::significant(value.get_ron()).map(|token| token.1);
        let first = tokens.next().unwrap_or_default();
        whole.start + first.start..whole.start + tokens.last().unwrap_or(first).end
    };
    let placed = |placed: Placed<'_>| [placed.row, placed.col, placed.facing].map(span);
    let (name, author, note, version, map, start, goal) = match file {
        File::Puzzle { name, author, note, version, map, start, goal } => {
            (name, author, note, version, map, start, Some(goal))
        }
        File::Sandbox { name, author, note, version, map, start } => {
            (name, author, note, version, map, start, None)
        }
    };
    Ok(Layout {
        name: span(name),
        author: author.map(span),
        note: note.map(span),
        version: version.map(span),
        rows: map.0.into_iter().map(span).collect(),
        start: placed(start),
        goal: goal.map(placed),
    })
}

/// Puts the parser's error in this format's terms, at the place that needs mending.
fn explain(text: &str, SpannedError { code, span }: SpannedError) -> Spanned {
    let (from, to) = (offset(text, span.start), offset(text, span.end));
    // The token at which the parser stopped, and the one before it.
    let (mut before, mut here) = (0..0, text.len()..text.len());
    for (token, place) in lex::significant(text) {
        // A quote left out makes the rest of the line, and the next one, into a string.
        if token == Token::Text && text[place.clone()].contains('\n') && !text[place.clone()].starts_with('r')
        {
            return Fault::Unclosed('"').at(place);
        }
        if place.end > to {
            here = place;
            break;
        }
        before = place;
    }
    let after_before = before.end..before.end;
    let word = |found: &str| text[..here.end].rfind(found).map_or(from..to, |at| at..at + found.len());
    match code {
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => {
            Fault::UnknownName { found: quote(&found), allowed: expected }.at(word(&found))
        }
        Error::MissingStructField { field, .. } => Fault::MissingField(field).at(here),
        Error::DuplicateStructField { field, .. } => Fault::DuplicateField(field).at(word(field)),
        Error::Message(message) if message == TOO_MANY_ROWS => Fault::TooManyRows.at(before),
        Error::ExceededRecursionLimit => Fault::TooDeep.at(here),
        Error::TrailingCharacters => Fault::TrailingText.at(here),
        Error::ExpectedStringEnd => Fault::Unclosed('"').at(here),
        _ if here.is_empty() && !before.is_empty() => {
            Fault::Unclosed(unclosed_bracket(text)).at(after_before)
        }
        Error::ExpectedComma if text[here.clone()].starts_with([')', ']']) => {
            Fault::Expected(if &text[here.clone()] == ")" { "]" } else { ")" }).at(here)
        }
        Error::ExpectedComma => Fault::Expected(",").at(after_before),
        Error::ExpectedMapColon => Fault::Expected(":").at(after_before),
        Error::ExpectedArray => Fault::Expected("[").at(here),
        Error::ExpectedArrayEnd => Fault::Expected("]").at(here),
        Error::ExpectedStructLikeEnd => Fault::Expected(")").at(here),
        Error::ExpectedIdentifier if before.is_empty() => Fault::Expected("Puzzle(").at(here),
        Error::ExpectedIdentifier
            if &text[before.clone()] == "(" && text[here.clone()].starts_with(char::is_numeric) =>
        {
            Fault::Expected("row:").at(here)
        }
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => Fault::Expected("(").at(here),
        other => Fault::Syntax(other.to_string()).at(here),
    }
}

/// The innermost bracket that is still open at the end of the text.
fn unclosed_bracket(text: &str) -> char {
    let mut open = Vec::new();
    for (token, _) in lex::significant(text) {
        match token {
            Token::Sign(bracket @ ('(' | '[')) => open.push(bracket),
            Token::Sign(')' | ']') => drop(open.pop()),
            _ => {}
        }
    }
    open.pop().unwrap_or('(')
}

fn offset(text: &str, Position { line, col }: Position) -> usize {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    text[start..].char_indices().nth(col.saturating_sub(1)).map_or(text.len(), |(at, _)| start + at)
}
