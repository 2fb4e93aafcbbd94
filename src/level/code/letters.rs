//! Recovers the original characters of a code after a chat, a mail program or a link filter has wrapped it
//! over lines or escaped parts of it.

use crate::level::source::is_blank;

/// Sequences that programs put into a code, each with the character that it stands for. Those that only break
/// or wrap a line stand for a space.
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

/// One character of a code, with any escaping undone.
pub struct CodeCharacter {
    pub character: char,
    /// The byte offset in the text just after this character, or after the escape that stands for it.
    pub end: usize,
    /// True if white space, a line end or the `>` of a quoted mail came directly before this character.
    pub follows_a_gap: bool,
}

/// The characters of `text` from the byte `start` on, with escapes undone and gaps left out.
pub fn letters(text: &str, start: usize) -> impl Iterator<Item = CodeCharacter> {
    let mut end = start;
    std::iter::from_fn(move || {
        let mut follows_a_gap = false;
        loop {
            let (character, length) = unescape(&text[end..])?;
            end += length;
            if !is_a_gap(character) {
                return Some(CodeCharacter { character, end, follows_a_gap });
            }
            follows_a_gap = true;
        }
    })
}

/// True for a character that may have been inserted into a code: white space, an invisible character, or the
/// `>` or `|` that begins a quoted line. Zero bytes count too, since UTF-16 with no byte-order mark has one
/// beside each letter.
fn is_a_gap(character: char) -> bool {
    is_blank(character)
        || matches!(character, '>' | '|' | '\0' | '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{2060}')
}

/// The first character of `text` with any escaping undone, and how many bytes of `text` stand for it.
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

/// Decodes a percent escape such as `%2D`. A link that was encoded twice has `%252D` instead, which is
/// accepted too.
fn percent_encoded(text: &str) -> Option<(char, usize)> {
    let rest = text.strip_prefix('%')?.trim_start_matches("25");
    let byte = u8::from_str_radix(rest.get(..2)?, 16).ok()?;
    Some((char::from(byte), text.len() - rest.len() + 2))
}
