//! A rough division of RON into tokens: just enough to tell strings and comments from the rest.

use std::borrow::Cow;
use std::ops::Range;

use crate::level::source::is_blank;
use crate::level::{Fault, Spanned};

/// A pack nests brackets four deep. Refusing much more keeps the parser's stack small.
pub const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Blank,
    /// One that begins with `#` too, though the parser will refuse it.
    Comment,
    Text,
    Word,
    Sign(char),
}

pub fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = &text[at..];
        let first = rest.chars().next()?;
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let until = |end: Option<usize>| end.unwrap_or(rest.len());
        let (token, length) = match first {
            '/' if rest.starts_with("//") => (Token::Comment, until(rest.find(['\r', '\n']))),
            '/' if rest.starts_with("/*") => (Token::Comment, until(block_comment(rest))),
            '#' if is_hash_comment(&text[..at], rest) => (Token::Comment, until(rest.find(['\r', '\n']))),
            '"' => (Token::Text, until(string(rest))),
            'r' if rest[1..].trim_start_matches('#').starts_with('"') => {
                (Token::Text, until(raw_string(rest)))
            }
            'r' if rest.starts_with("r#") => {
                (Token::Word, until(rest[2..].find(|c| !is_word(c)).map(|end| end + 2)))
            }
            _ if is_blank(first) => (Token::Blank, until(rest.find(|c| !is_blank(c)))),
            _ if is_word(first) => (Token::Word, until(rest.find(|c| !is_word(c)))),
            _ => (Token::Sign(first), first.len_utf8()),
        };
        at += length;
        Some((token, at - length..at))
    })
}

/// The tokens that are neither blank nor comment.
pub fn significant(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    tokens(text).filter(|(token, _)| !matches!(token, Token::Blank | Token::Comment))
}

/// Whether the `#` that begins `rest` opens a remark, unlike an attribute, a slip inside a word, or a
/// row of a map that has lost its quote.
fn is_hash_comment(before: &str, rest: &str) -> bool {
    let stands_apart = before.chars().next_back().is_none_or(|last| is_blank(last) || last == ',');
    stands_apart && !rest[1..].starts_with(['!', '.', '"'])
}

/// A word as RON means it: `r#map` is `map`.
fn name(word: &str) -> &str {
    word.strip_prefix("r#").unwrap_or(word)
}

/// The length of the string with which `text` begins, if it is closed.
fn string(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

fn raw_string(text: &str) -> Option<usize> {
    let open = text.find('"')? + 1;
    let close = format!("\"{}", &text[1..open - 1]);
    text[open..].find(&close).map(|at| open + at + close.len())
}

/// Block comments nest.
fn block_comment(text: &str) -> Option<usize> {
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

/// Whether a text is meant as RON, however damaged. A title such as `Case (1)` is not.
pub fn is_ron(text: &str) -> bool {
    let head: Vec<(Token, Range<usize>)> = significant(text).take(12).collect();
    let kinds: Vec<Token> = head.iter().map(|&(token, _)| token).collect();
    let word = |index: usize| head.get(index).map_or("", |(_, span)| name(&text[span.clone()]));
    let names_a_kind = ["Puzzle", "Sandbox"].contains(&word(0)) || (word(0), word(2)) == ("Pack", "title");
    let has_a_field =
        (0..head.len()).any(|i| ["name", "map", "version"].contains(&word(i)) && word(i + 1) == ":");
    match kinds[..] {
        [Token::Sign('#'), Token::Sign('!'), Token::Sign('['), ..]
        | [Token::Sign('(' | '[' | '{'), Token::Sign('(' | '[' | '{'), ..] => true,
        [Token::Word, Token::Sign('('), Token::Word, Token::Sign(':'), ..] => true,
        [Token::Word, Token::Sign('('), ..] if names_a_kind => {
            !word(2).starts_with(|c: char| c.is_ascii_digit())
        }
        _ => has_a_field && kinds.iter().any(|kind| matches!(kind, Token::Sign('(' | '[' | '{'))),
    }
}

/// Whether a text begins with the word for a level or a pack, a bracket, and the name of a field.
pub fn names_its_kind(text: &str) -> bool {
    let words: Vec<&str> = significant(text).take(4).map(|(_, span)| name(&text[span])).collect();
    matches!(words[..], ["Puzzle" | "Sandbox" | "Pack", "(", "name" | "title" | "version" | "map", ":"])
}

pub fn has_comments(text: &str) -> bool {
    tokens(text).any(|(token, _)| token == Token::Comment)
}

/// The first word or sign of a text.
pub fn head(text: &str) -> Range<usize> {
    significant(text).next().map(|(_, span)| span).unwrap_or_default()
}

/// Whether RON is meant as a pack, even with that word misspelt.
pub fn is_pack(text: &str) -> bool {
    let words =
        significant(text).filter(|(token, _)| *token == Token::Word).map(|(_, span)| name(&text[span]));
    let mut words = words.skip_while(|&word| word == "enable" || word.contains('_'));
    match words.next() {
        Some("Puzzle" | "Sandbox") | None => false,
        Some(first) => {
            first.eq_ignore_ascii_case("pack") || matches!(words.next(), Some("title" | "levels" | "order"))
        }
    }
}

/// Whether a text begins as progress, drafts and the other stored files do.
pub fn is_stored(text: &str) -> bool {
    let head: Vec<&str> = significant(text).take(7).map(|(_, span)| &text[span]).collect();
    matches!(head[..], ["(", "version", ":", _, ",", "data", ":"])
}

/// `text` with unusual blanks outside strings made spaces, which keeps every byte offset. What comes
/// after `most_strings` is left unread.
pub fn tidy(text: &str, most_strings: usize) -> Result<Cow<'_, str>, Spanned> {
    let mut tidy = Cow::Borrowed(text);
    let (mut depth, mut strings) = (0_usize, 0);
    for (token, span) in tokens(text) {
        match token {
            Token::Sign('(' | '[' | '{') if depth == MAX_DEPTH => return Err(Fault::TooDeep.at(span)),
            Token::Sign('(' | '[' | '{') => depth += 1,
            Token::Sign(')' | ']' | '}') => depth = depth.saturating_sub(1),
            Token::Blank if !text[span.clone()].is_ascii() => {
                tidy.to_mut().replace_range(span.clone(), &blanked(&text[span]));
            }
            Token::Text => strings += 1,
            Token::Sign(_) | Token::Blank | Token::Comment | Token::Word => {}
        }
        if strings > most_strings {
            break;
        }
    }
    Ok(tidy)
}

fn blanked(blanks: &str) -> String {
    blanks.bytes().map(|byte| if byte.is_ascii() { char::from(byte) } else { ' ' }).collect()
}

/// The first place where `field` is given a value, and that value's first token.
pub fn find_field(text: &str, field: &str) -> Option<(Range<usize>, Range<usize>)> {
    let mut tokens = significant(text);
    let (_, found) =
        tokens.find(|(token, span)| *token == Token::Word && name(&text[span.clone()]) == field)?;
    let (_, value) = tokens.nth(1)?;
    Some((found, value))
}
