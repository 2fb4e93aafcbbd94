//! The letters of a code as they were written, before a chat, a mail program or a link filter wrapped or escaped them.

use crate::level::source::is_blank;

/// What programs put in place of a character, or add to let a long word break, and the character that it stands for.
const SPELLINGS: [(&str, char); 17] = [
    // Markdown, and strings in JSON.
    ("\\_", '_'),
    ("\\-", '-'),
    ("\\n", ' '),
    ("\\r", ' '),
    // Quoted-printable mail, pasted as it is.
    ("=\r\n", ' '),
    ("=\n", ' '),
    // HTML.
    ("<wbr>", ' '),
    ("<wbr/>", ' '),
    ("<br>", ' '),
    ("<br/>", ' '),
    ("<br />", ' '),
    ("&nbsp;", ' '),
    ("&shy;", ' '),
    ("&gt;", ' '),
    ("&#45;", '-'),
    ("&#95;", '_'),
    ("&#8203;", ' '),
];

pub struct Letter {
    pub character: char,
    /// Where its spelling ends in the text.
    pub end: usize,
    /// Whether blanks, a line's end or the marks of a quotation came before it.
    pub follows_a_gap: bool,
}

/// The letters of `text` from the byte `start` on, without the gaps between them.
pub fn letters(text: &str, start: usize) -> impl Iterator<Item = Letter> {
    let mut end = start;
    std::iter::from_fn(move || {
        let mut follows_a_gap = false;
        loop {
            let (character, length) = unescape(&text[end..])?;
            end += length;
            if !is_a_gap(character) {
                return Some(Letter { character, end, follows_a_gap });
            }
            follows_a_gap = true;
        }
    })
}

/// `>` and `|` begin the lines of a quotation. Zero bytes lie between the letters of UTF-16 that has lost its mark.
fn is_a_gap(character: char) -> bool {
    is_blank(character)
        || matches!(character, '>' | '|' | '\0' | '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{2060}')
}

/// The first character of `text`, and how many bytes spell it.
fn unescape(text: &str) -> Option<(char, usize)> {
    let first = text.chars().next()?;
    let escaped = match first {
        '%' => percent_encoded(text),
        '\\' | '=' | '<' | '&' => {
            let known = SPELLINGS.iter().find(|(spelling, _)| text.starts_with(spelling));
            known.map(|&(spelling, character)| (character, spelling.len()))
        }
        // Word processors turn a hyphen into one of these dashes.
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some(('-', first.len_utf8())),
        _ => None,
    };
    Some(escaped.unwrap_or((first, first.len_utf8())))
}

/// `%2D`, or `%252D` in a link that has passed through two filters.
fn percent_encoded(text: &str) -> Option<(char, usize)> {
    let rest = text.strip_prefix('%')?.trim_start_matches("25");
    let byte = u8::from_str_radix(rest.get(..2)?, 16).ok()?;
    Some((char::from(byte), text.len() - rest.len() + 2))
}
