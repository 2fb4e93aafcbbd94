//! Turns the `ron` crate's syntax errors into faults that tell a level's author what to mend, and where.
//!
//! The parser stops where the text ceases to be valid, which is often well after the mistake. So the text is
//! tokenised again up to that point, to look for common mistakes such as a missing quote.

use std::ops::Range;

use ron::error::{Error, Position, SpannedError};

use super::lex::{self, Token};
use crate::level::parsing::quote;
use crate::level::source::is_blank;
use crate::level::{Fault, Spanned};
use crate::rules::Command;

/// The message of the custom error that `parse` raises for a map with too many rows. [`explain`] recognises
/// the error by this text.
pub const TOO_MANY_ROWS: &str = "too many rows";
/// What `parse` tells serde that it expects for a start or a goal. [`explain`] recognises a malformed start
/// or goal by this text.
pub const EXPECTED_POSE: &str = "a row, a column and a facing";

/// Converts an error from the parser to a fault, with the span of the text that needs mending.
pub fn explain(text: &str, SpannedError { code, span }: SpannedError) -> Spanned {
    let (from, to) = (offset(text, span.start), offset(text, span.end));
    // Find `here`, the token at which the parser stopped, and `before`, the token before it. A `#` comment or
    // an unclosed string on the way is the real cause, whatever the parser says.
    let mut before = 0..0;
    let mut here = text.len()..text.len();
    for (token, place) in lex::tokens(text) {
        match token {
            Token::Comment if text[place.clone()].starts_with('#') => return Fault::HashComment.at(place),
            Token::Blank | Token::Comment => continue,
            Token::String if lacks_its_closing_quote(text, &place) => return Fault::Unclosed('"').at(place),
            Token::String | Token::Word | Token::Punctuation(_) => {}
        }
        if place.end > to {
            here = place;
            break;
        }
        before = place;
    }
    let after_before = before.end..before.end;
    let word = |found: &str| text[..here.end].rfind(found).map_or(from..to, |at| at..at + found.len());
    #[expect(clippy::wildcard_enum_match_arm, reason = "the parser's own words do for its other errors")]
    match code {
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => {
            Fault::UnknownName { found: quote(&found), allowed: expected }.at(word(&found))
        }
        Error::MissingStructField { field, .. } => Fault::MissingField(field).at(here),
        Error::DuplicateStructField { field, .. } => Fault::DuplicateField(field).at(word(field)),
        Error::Message(message) if message == TOO_MANY_ROWS => Fault::TooManyRows.at(before),
        Error::InvalidValueForType { expected, .. } if expected == EXPECTED_POSE => {
            Fault::BadPlacing.at(before)
        }
        Error::InvalidEscape(_) => {
            Fault::BadEscape.at(if text[here.clone()].starts_with('"') { here } else { before })
        }
        Error::ExceededRecursionLimit => Fault::TooDeep.at(here),
        Error::TrailingCharacters => Fault::TrailingText.at(here),
        Error::ExpectedStringEnd => Fault::Unclosed('"').at(here),
        _ if here.is_empty() && !before.is_empty() => {
            Fault::Unclosed(unclosed_bracket(text)).at(after_before)
        }
        Error::ExpectedComma if text[here.clone()].starts_with([')', ']']) => {
            Fault::Expected(if &text[here.clone()] == ")" { "]" } else { ")" }).at(here)
        }
        // The game displays a command as `Go 1`, so authors are likely to type it with the space, where RON
        // needs `Go1`.
        Error::ExpectedComma if ["go", "turn"].contains(&&*text[before.clone()].to_lowercase()) => {
            let words = before.start..here.end;
            Fault::UnknownName { found: quote(&text[words.clone()]), allowed: Command::NAMES }.at(words)
        }
        Error::ExpectedComma if ends_too_early(text, &before) => {
            Fault::QuoteInText.at(before.end - 1..before.end)
        }
        Error::ExpectedComma => Fault::Expected(",").at(after_before),
        Error::ExpectedMapColon => Fault::Expected(":").at(after_before),
        Error::ExpectedArray => Fault::Expected("[").at(here),
        Error::ExpectedArrayEnd => Fault::Expected("]").at(here),
        Error::ExpectedStructLikeEnd => Fault::Expected(")").at(here),
        Error::ExpectedIdentifier if before.is_empty() => Fault::Expected("Puzzle(").at(here),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => Fault::Expected("(").at(here),
        other => Fault::Syntax(other.to_string()).at(here),
    }
}

/// True if the string token at `string` seems to have lost its closing quote. Such a token spans several
/// lines, and ends either at the end of the text or at the opening quote of a later value.
fn lacks_its_closing_quote(text: &str, string: &Range<usize>) -> bool {
    let Some(inside) = text[string.clone()].strip_prefix('"') else { return false };
    let Some((_, last_line)) = inside.rsplit_once('\n') else { return false };
    let Some(next) = text[string.end..].chars().next() else { return true };
    let lead = last_line.trim_end_matches('"').trim_end_matches(is_blank);
    let stands_before_a_value = lead.is_empty() || lead.ends_with([':', '[']);
    stands_before_a_value && !is_blank(next) && !",)]/".contains(next)
}

/// True if `token` is a field's string that an unescaped quote has ended early, as in `name: "The "big"
/// one"`. The sign is that the line goes on to another quote without starting a new field.
fn ends_too_early(text: &str, token: &Range<usize>) -> bool {
    let is_text = text[token.clone()].starts_with('"');
    let is_of_a_field = text[..token.start].trim_end().ends_with(':');
    let rest = text[token.end..].lines().next().unwrap_or("");
    let next: Vec<Token> = lex::significant(rest).take(2).map(|(token, _)| token).collect();
    let begins_a_field = rest.starts_with(is_blank) && next == [Token::Word, Token::Punctuation(':')];
    is_text && is_of_a_field && !next.is_empty() && !begins_a_field && rest.contains('"')
}

/// The innermost bracket that is still open at the end of the text.
fn unclosed_bracket(text: &str) -> char {
    let mut open = Vec::new();
    for (token, _) in lex::significant(text) {
        match token {
            Token::Punctuation(bracket @ ('(' | '[')) => open.push(bracket),
            Token::Punctuation(')' | ']') => {
                open.pop();
            }
            Token::Punctuation(_) | Token::Blank | Token::Comment | Token::String | Token::Word => {}
        }
    }
    open.pop().unwrap_or('(')
}

/// Converts the parser's line and column, which count from 1, to a byte offset.
fn offset(text: &str, Position { line, col }: Position) -> usize {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    text[start..].char_indices().nth(col.saturating_sub(1)).map_or(text.len(), |(at, _)| start + at)
}
