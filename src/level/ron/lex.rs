//! A rough tokeniser for RON, which accepts any text, however damaged.
//!
//! It tells strings and comments from words and punctuation. That is enough to guess what kind of file a text
//! is, to find a field, and to keep comments when a file is rewritten.

use std::borrow::Cow;
use std::ops::Range;

use crate::level::source::is_blank;
use crate::level::{Fault, Spanned};

/// The deepest nesting of brackets that is accepted. A pack needs only four levels. The parser is recursive,
/// so the limit keeps a malicious file from overflowing the stack.
pub const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A run of white space.
    Blank,
    /// A `//` or `/* */` comment. A line comment that begins with `#` counts too, although RON does not allow
    /// it, so that the error can say so.
    Comment,
    /// A string literal, plain or raw, with its quotes.
    String,
    /// An identifier or a number.
    Word,
    /// Any other single character, such as a bracket or a comma.
    Punctuation(char),
}

/// Splits all of `text` into tokens, each with its span. An unclosed string or comment runs to the end.
pub fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = &text[at..];
        let first = rest.chars().next()?;
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let until = |end: Option<usize>| end.unwrap_or(rest.len());
        let (token, length) = match first {
            '/' if rest.starts_with("//") => (Token::Comment, until(rest.find(['\r', '\n']))),
            '/' if rest.starts_with("/*") => (Token::Comment, until(block_comment_length(rest))),
            '#' if is_hash_comment(&text[..at], rest) => (Token::Comment, until(rest.find(['\r', '\n']))),
            '"' => (Token::String, until(string_length(rest))),
            'r' if rest[1..].trim_start_matches('#').starts_with('"') => {
                (Token::String, until(raw_string_length(rest)))
            }
            'r' if rest.starts_with("r#") => {
                (Token::Word, until(rest[2..].find(|c| !is_word(c)).map(|end| end + 2)))
            }
            _ if is_blank(first) => (Token::Blank, until(rest.find(|c| !is_blank(c)))),
            _ if is_word(first) => (Token::Word, until(rest.find(|c| !is_word(c)))),
            _ => (Token::Punctuation(first), first.len_utf8()),
        };
        at += length;
        Some((token, at - length..at))
    })
}

/// The tokens that are neither blank nor comment.
pub fn significant(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    tokens(text).filter(|(token, _)| !matches!(token, Token::Blank | Token::Comment))
}

/// True if the `#` at the start of `rest` is meant to begin a comment. It is not if it begins an attribute
/// (`#![...]`), touches the word before it, or looks like a map row that has lost its opening quote.
fn is_hash_comment(before: &str, rest: &str) -> bool {
    let stands_apart = before.chars().next_back().is_none_or(|last| is_blank(last) || last == ',');
    stands_apart && !rest[1..].starts_with(['!', '.', '"'])
}

/// Strips the prefix of a raw identifier, since RON reads `r#map` as `map`.
fn identifier(word: &str) -> &str {
    word.strip_prefix("r#").unwrap_or(word)
}

/// The length in bytes of the string literal at the start of `text`, or `None` if it is never closed.
fn string_length(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

/// The length in bytes of the raw string, such as `r#"..."#`, at the start of `text`, or `None` if it is
/// never closed.
fn raw_string_length(text: &str) -> Option<usize> {
    let open = text.find('"')? + 1;
    let close = format!("\"{}", &text[1..open - 1]);
    text[open..].find(&close).map(|at| open + at + close.len())
}

/// The length in bytes of the block comment at the start of `text`, or `None` if it is never closed. Block
/// comments can nest.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0, 0);
    loop {
        let pair = text.as_bytes().get(at..at + 2)?;
        if pair == b"/*" {
            depth += 1;
            at += 2;
        } else if pair == b"*/" {
            depth -= 1;
            at += 2;
            if depth == 0 {
                return Some(at);
            }
        } else {
            at += 1;
        }
    }
}

/// Guesses from its first few tokens whether a text is meant to be RON, even if it has syntax errors. A title
/// above judge text, such as `Case (1)`, is not taken for RON.
pub fn is_ron(text: &str) -> bool {
    let head: Vec<(Token, Range<usize>)> = significant(text).take(12).collect();
    let kinds: Vec<Token> = head.iter().map(|&(token, _)| token).collect();
    let word = |index: usize| head.get(index).map_or("", |(_, span)| identifier(&text[span.clone()]));
    let names_a_kind = ["Puzzle", "Sandbox"].contains(&word(0)) || (word(0), word(2)) == ("Pack", "title");
    let has_a_field =
        (0..head.len()).any(|i| ["name", "map", "version"].contains(&word(i)) && word(i + 1) == ":");
    match kinds[..] {
        [Token::Punctuation('#'), Token::Punctuation('!'), Token::Punctuation('['), ..]
        | [Token::Punctuation('(' | '[' | '{'), Token::Punctuation('(' | '[' | '{'), ..] => true,
        [Token::Word, Token::Punctuation('('), Token::Word, Token::Punctuation(':'), ..] => true,
        [Token::Word, Token::Punctuation('('), ..] if names_a_kind => {
            !word(2).starts_with(|c: char| c.is_ascii_digit())
        }
        _ => has_a_field && kinds.iter().any(|kind| matches!(kind, Token::Punctuation('(' | '[' | '{'))),
    }
}

/// True if a text begins like `Puzzle(name:`, with the keyword of a level or a pack and one of its usual
/// first fields. This is a stricter test than [`is_ron`], and ordinary prose does not pass it.
pub fn names_its_kind(text: &str) -> bool {
    let words: Vec<&str> = significant(text).take(4).map(|(_, span)| identifier(&text[span])).collect();
    matches!(words[..], ["Puzzle" | "Sandbox" | "Pack", "(", "name" | "title" | "version" | "map", ":"])
}

pub fn has_comments(text: &str) -> bool {
    tokens(text).any(|(token, _)| token == Token::Comment)
}

/// The span of the first token that is not white space or a comment.
pub fn first_token(text: &str) -> Range<usize> {
    significant(text).next().map(|(_, span)| span).unwrap_or_default()
}

/// Guesses whether a RON text is a pack rather than one level. A pack whose keyword `Pack` is misspelt is
/// recognised by its first field.
pub fn is_pack(text: &str) -> bool {
    let words =
        significant(text).filter(|(token, _)| *token == Token::Word).map(|(_, span)| identifier(&text[span]));
    // Skip the words of an attribute such as `#![enable(implicit_some)]`.
    let mut words = words.skip_while(|&word| word == "enable" || word.contains('_'));
    match words.next() {
        Some("Puzzle" | "Sandbox") | None => false,
        Some(first) => {
            first.eq_ignore_ascii_case("pack") || matches!(words.next(), Some("title" | "levels" | "order"))
        }
    }
}

/// True if a text begins `(version: 1, data:`, with any version, as Parbot's files of progress, drafts and
/// settings do.
pub fn is_stored(text: &str) -> bool {
    let head: Vec<&str> = significant(text).take(7).map(|(_, span)| &text[span]).collect();
    matches!(head[..], ["(", "version", ":", _, ",", "data", ":"])
}

/// Prepares `text` for the parser. Refuses brackets nested deeper than [`MAX_DEPTH`], and replaces non-ASCII
/// white space outside strings with spaces, one for each byte, so that spans stay valid for the original.
///
/// The work stops after `most_strings` string literals, and the rest of the text is returned as it is.
pub fn prepare(text: &str, most_strings: usize) -> Result<Cow<'_, str>, Spanned> {
    let mut prepared = Cow::Borrowed(text);
    let (mut depth, mut strings) = (0_usize, 0);
    for (token, span) in tokens(text) {
        match token {
            Token::Punctuation('(' | '[' | '{') if depth == MAX_DEPTH => return Err(Fault::TooDeep.at(span)),
            Token::Punctuation('(' | '[' | '{') => depth += 1,
            Token::Punctuation(')' | ']' | '}') => depth = depth.saturating_sub(1),
            Token::Blank if !text[span.clone()].is_ascii() => {
                prepared.to_mut().replace_range(span.clone(), &blanked(&text[span]));
            }
            Token::String => strings += 1,
            Token::Punctuation(_) | Token::Blank | Token::Comment | Token::Word => {}
        }
        if strings > most_strings {
            break;
        }
    }
    Ok(prepared)
}

/// Replaces each byte of every non-ASCII character with a space.
fn blanked(blanks: &str) -> String {
    blanks.bytes().map(|byte| if byte.is_ascii() { char::from(byte) } else { ' ' }).collect()
}

/// Finds the first word in `text` that is `field`. Returns its span, and the span of the first token of its
/// value, after the colon.
pub fn find_field(text: &str, field: &str) -> Option<(Range<usize>, Range<usize>)> {
    let mut tokens = significant(text);
    let (_, found) =
        tokens.find(|(token, span)| *token == Token::Word && identifier(&text[span.clone()]) == field)?;
    let (_, value) = tokens.nth(1)?;
    Some((found, value))
}
