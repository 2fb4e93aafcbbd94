//! Checks the syntax of a RON level and finds the span of each value in it. `read` interprets the values.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, SeqAccess, Visitor};

use super::explain::{EXPECTED_POSE, TOO_MANY_ROWS, explain};
use super::lex;
use crate::level::Spanned;
use crate::level::parsing::span_of;
use crate::rules::MAX_SIDE;

type Span = Range<usize>;

/// The span of each of a level's values in its text. `None` stands for a field that is left out.
pub struct LevelSpans {
    pub name: Span,
    pub author: Option<Span>,
    pub note: Option<Span>,
    pub hint: Option<Span>,
    pub version: Option<Span>,
    pub commands: Option<Span>,
    pub challenge: Option<Span>,
    /// The string literal of each row of the map.
    pub rows: Vec<Span>,
    /// The values of the start's `row`, `col` and `facing`, in that order.
    pub start: [Span; 3],
    pub goal: Option<[Span; 3]>,
    /// The twin's start, and then its goal.
    pub twin: Option<[[Span; 3]; 2]>,
}

/// The fields of a level file, each still as raw text.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum LevelFields<'a> {
    Puzzle {
        #[serde(borrow)]
        name: &'a RawValue,
        author: Option<&'a RawValue>,
        note: Option<&'a RawValue>,
        hint: Option<&'a RawValue>,
        version: Option<&'a RawValue>,
        map: Rows<'a>,
        start: AnyNamedPose<'a>,
        goal: AnyNamedPose<'a>,
        twin: Option<AnyNamed<TwinFields<'a>>>,
        commands: Option<&'a RawValue>,
    },
    Sandbox {
        name: &'a RawValue,
        author: Option<&'a RawValue>,
        note: Option<&'a RawValue>,
        hint: Option<&'a RawValue>,
        version: Option<&'a RawValue>,
        map: Rows<'a>,
        start: AnyNamedPose<'a>,
        challenge: Option<&'a RawValue>,
    },
}

/// The fields of a start or a goal, each still as raw text.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PoseFields<'a> {
    #[serde(borrow)]
    row: &'a RawValue,
    col: &'a RawValue,
    facing: &'a RawValue,
}

/// The fields of `twin`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TwinFields<'a> {
    #[serde(borrow)]
    start: AnyNamedPose<'a>,
    goal: AnyNamedPose<'a>,
}

/// A struct of a level file, with the words for what a value that is not one should have been.
trait Fields {
    const EXPECTED: &'static str;
}

impl Fields for PoseFields<'_> {
    const EXPECTED: &'static str = EXPECTED_POSE;
}

impl Fields for TwinFields<'_> {
    const EXPECTED: &'static str = "`(start: (...), goal: (...))`";
}

/// RON lets a struct be written with a name, as in `Pose(row: 1, ...)`. The derived `Deserialize` would accept only
/// its own type's name, and this wrapper accepts any.
struct AnyNamed<T>(T);

type AnyNamedPose<'a> = AnyNamed<PoseFields<'a>>;

impl<'de, T: Fields + Deserialize<'de>> Deserialize<'de> for AnyNamed<T> {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct FieldsVisitor<T>(PhantomData<T>);

        impl<'de, T: Fields + Deserialize<'de>> Visitor<'de> for FieldsVisitor<T> {
            type Value = AnyNamed<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(T::EXPECTED)
            }

            fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<AnyNamed<T>, A::Error> {
                T::deserialize(MapAccessDeserializer::new(fields)).map(AnyNamed)
            }
        }

        deserializer.deserialize_any(FieldsVisitor(PhantomData))
    }
}

/// The rows of a map. Deserialising fails at the first row past the limit, so a huge map is not read to its
/// end.
struct Rows<'a>(Vec<&'a RawValue>);

impl<'de: 'a, 'a> Deserialize<'de> for Rows<'a> {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct RowsVisitor;
        impl<'de> Visitor<'de> for RowsVisitor {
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
        deserializer.deserialize_seq(RowsVisitor)
    }
}

/// Runs the `ron` parser, letting optional fields be written without `Some(...)`.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Spanned> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| explain(text, error))
}

/// The span of `value` in `text`, without the white space and comments that a `RawValue` includes around it.
pub fn span_of_value(text: &str, value: &RawValue) -> Span {
    let whole = span_of(text, value.get_ron());
    let mut tokens = lex::significant(value.get_ron()).map(|(_, span)| span);
    let first = tokens.next().unwrap_or_default();
    whole.start + first.start..whole.start + tokens.last().unwrap_or(first).end
}

/// Parses the text of one level, and returns the span of each of its values.
pub fn level_spans(original: &str) -> Result<LevelSpans, Spanned> {
    // A level has little more than `MAX_SIDE` strings, and the parser stops at the first row past that limit.
    // So there is no need to prepare the rest of a huge text.
    let text = &*lex::prepare(original, 2 * MAX_SIDE)?;
    let file: LevelFields<'_> = parse(text)?;
    let span = |value: &RawValue| span_of_value(text, value);
    let pose = |AnyNamed(fields): AnyNamedPose<'_>| [fields.row, fields.col, fields.facing].map(span);
    let rows = |Rows(rows): Rows<'_>| rows.into_iter().map(span).collect();
    Ok(match file {
        LevelFields::Puzzle { name, author, note, hint, version, map, start, goal, twin, commands } => {
            LevelSpans {
                name: span(name),
                author: author.map(span),
                note: note.map(span),
                hint: hint.map(span),
                version: version.map(span),
                commands: commands.map(span),
                challenge: None,
                rows: rows(map),
                start: pose(start),
                goal: Some(pose(goal)),
                twin: twin.map(|AnyNamed(twin)| [pose(twin.start), pose(twin.goal)]),
            }
        }
        LevelFields::Sandbox { name, author, note, hint, version, map, start, challenge } => LevelSpans {
            name: span(name),
            author: author.map(span),
            note: note.map(span),
            hint: hint.map(span),
            version: version.map(span),
            commands: None,
            challenge: challenge.map(span),
            rows: rows(map),
            start: pose(start),
            goal: None,
            twin: None,
        },
    })
}
