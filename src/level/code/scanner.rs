//! Finds the codes in any text: a link in a sentence, a chat log, a quoted mail or a spreadsheet.
//!
//! Nothing in such a text marks where a code ends: it may be wrapped over lines, and words may follow it with
//! no gap. But a code's own bytes tell its length. So after each prefix, such as `pb3-`, the scanner gathers
//! all the characters that could belong to a code, decodes one code from the front of them, and accepts it if
//! its checksum is correct. Anything that looks like a code but fails that test is reported as damaged, so
//! that no code is lost silently.

use std::collections::VecDeque;
use std::ops::Range;

use super::envelope::{self, Content};
use super::letters::letters;
use crate::level::bytes::{DAMAGED, NEWER, Version};
use crate::level::parsing::span_of;
use crate::level::{CodeFault, Fault, LevelAndRun, Spanned};

/// A long code in base 64, as the first two versions are, can contain what looks like a prefix by chance. A
/// code is read past at most this many such prefixes. The limit keeps the time linear for a text that is full
/// of them.
const MOST_CHANCE_PREFIXES: usize = 8;

/// No code has fewer characters than this, and hardly any ordinary word has as many.
const SHORTEST_CODE: usize = 20;

/// A word of at least this many base-32 digits is reported as a code that has lost its beginning.
const SHORTEST_FRAGMENT: usize = 40;

/// A code that was found in a text, or something that seems to be a damaged code.
#[derive(Clone, Debug)]
pub struct FoundCode {
    pub span: Range<usize>,
    pub content: Result<Content, Fault>,
}

/// Finds every code in `text`, in order. A link that repeats its code as its label counts once. All other
/// code that looks for codes goes through this function.
pub fn find(text: &str) -> impl Iterator<Item = FoundCode> {
    let mut scanner = Scanner { text, at: 0, prefixes: VecDeque::new(), searched: 0 };
    let mut found_codes = std::iter::from_fn(move || scanner.next()).peekable();
    std::iter::from_fn(move || {
        let mut found_code = found_codes.next()?;
        while let Some(next) = found_codes.next_if(|next| is_the_same_link(text, &found_code, next)) {
            if found_code.content.is_err() {
                found_code = next;
            }
        }
        Some(found_code)
    })
}

pub fn has_a_code(text: &str) -> bool {
    find(text).next().is_some()
}

/// Reads the first code in a text, whatever it holds.
pub fn read_any(text: &str) -> Result<Content, Spanned> {
    let FoundCode { span, content } = find(text).next().ok_or(DAMAGED.at(0..text.len()))?;
    content.map_err(|fault| fault.at(span))
}

/// Reads the first code in a text, which must hold one level. The lengths of its name, author and note are
/// not checked, so that a draft that was stored as a code always opens.
pub fn read(text: &str) -> Result<LevelAndRun, Spanned> {
    let fault = match read_any(text)? {
        Content::Level(case) => return Ok(case),
        Content::Pack(..) => CodeFault::IsAPack,
        Content::HandIn(_) => CodeFault::IsAHandIn,
        Content::Export(_) => CodeFault::IsAnExport,
    };
    Err(Fault::Code(fault).at(span_of(text, text.trim())))
}

/// True if two neighbouring codes are the two halves of one link. Markdown, HTML and mail write a link twice:
/// as its address, and as its label, which may be cut short.
fn is_the_same_link(text: &str, first: &FoundCode, second: &FoundCode) -> bool {
    let between = &text[first.span.end..second.span.start];
    let is_markup = !between.contains('\n') && between.contains(['(', '<', '>', '[']);
    let (one, other) = (&text[first.span.clone()], &text[second.span.clone()]);
    let is_repeated = match (&first.content, &second.content) {
        (Ok(one), Ok(other)) => one == other,
        (Err(_), Ok(_)) => other.starts_with(one),
        (Ok(_), Err(_)) => one.starts_with(other),
        (Err(_), Err(_)) => one == other,
    };
    is_markup && is_repeated
}

/// A place in the text where a code may begin: `pb`, a version number and a hyphen.
#[derive(Clone, Copy)]
struct Prefix {
    start: usize,
    end: usize,
    /// `None` for a version number that this release does not know.
    version: Option<Version>,
    /// True if the prefix begins at its `b`, as when a code is copied without its first letter.
    has_lost_its_p: bool,
    /// True if there is white space or a line end inside the prefix.
    is_wrapped: bool,
}

impl Prefix {
    /// Reads the prefix that begins at the byte `start`, where the text has a `p` or a `b`.
    fn at(text: &str, start: usize) -> Option<Self> {
        let has_lost_its_p = !text[start..].starts_with(['p', 'P']);
        let begins_a_word = !text[..start].ends_with(|before: char| before.is_ascii_alphanumeric());
        if has_lost_its_p && !begins_a_word {
            return None;
        }
        let mut letters = letters(text, start).skip(usize::from(!has_lost_its_p));
        let b = letters.next().filter(|letter| letter.character.eq_ignore_ascii_case(&'b'))?;
        let (mut number, mut is_wrapped) = (String::new(), b.follows_a_gap);
        for letter in letters.take(3) {
            is_wrapped |= letter.follows_a_gap;
            if letter.character.is_ascii_digit() {
                number.push(letter.character);
                continue;
            }
            let version = match number.as_str() {
                "" => return None,
                "1" => Some(Version::First),
                "2" => Some(Version::Second),
                "3" => Some(Version::Third),
                _ if has_lost_its_p || !begins_a_word => return None,
                _ => None,
            };
            let prefix = Self { start, end: letter.end, version, has_lost_its_p, is_wrapped };
            return (letter.character == '-').then_some(prefix);
        }
        None
    }
}

/// The characters after a prefix that could belong to its code, with gaps and escapes removed.
struct Digits {
    digits: String,
    /// How many of the digits come before the first gap.
    first_word: usize,
}

impl Digits {
    fn gather(text: &str, start: usize, version: Version) -> Self {
        let (mut digits, mut first_word) = (String::new(), None);
        for letter in letters(text, start).take_while(|letter| version.has_digit(letter.character)) {
            if letter.follows_a_gap {
                first_word.get_or_insert(digits.len());
            }
            digits.push(letter.character);
        }
        Self { first_word: first_word.unwrap_or(digits.len()), digits }
    }
}

struct Scanner<'a> {
    text: &'a str,
    /// The byte offset up to which the text has been dealt with.
    at: usize,
    /// The next few prefixes after `at`.
    prefixes: VecDeque<Prefix>,
    /// The byte offset up to which the text has been searched for prefixes.
    searched: usize,
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<FoundCode> {
        loop {
            self.look_ahead();
            let next = self.prefixes.front().map_or(self.text.len(), |prefix| prefix.start);
            let found_code = match fragment(self.text, self.at..next) {
                Some(span) => Some(FoundCode { span, content: Err(DAMAGED) }),
                None => {
                    let prefix = self.prefixes.pop_front()?;
                    self.at = prefix.end;
                    self.examine(prefix)
                }
            };
            if let Some(found_code) = found_code {
                self.at = found_code.span.end;
                if found_code.content.is_err() {
                    self.pass_over_wrapped_lines();
                }
                return Some(found_code);
            }
        }
    }

    /// Drops the prefixes that have been passed, and searches on until enough are queued to read the next
    /// code.
    fn look_ahead(&mut self) {
        self.prefixes.retain(|prefix| prefix.start >= self.at);
        self.searched = self.searched.max(self.at);
        while self.prefixes.len() <= MOST_CHANCE_PREFIXES + 1 {
            let rest = &self.text.as_bytes()[self.searched..];
            let Some(offset) = rest.iter().position(|byte| matches!(byte, b'p' | b'P' | b'b' | b'B')) else {
                self.searched = self.text.len();
                return;
            };
            let prefix = Prefix::at(self.text, self.searched + offset);
            self.searched = prefix.map_or(self.searched + offset + 1, |prefix| prefix.end);
            self.prefixes.extend(prefix);
        }
    }

    /// The text from its start up to a queued prefix: the first if `skipped` is 0, the second if it is 1, and
    /// so on. All the text if there are not that many.
    fn up_to_prefix(&self, skipped: usize) -> &str {
        &self.text[..self.prefixes.get(skipped).map_or(self.text.len(), |prefix| prefix.start)]
    }

    /// Reads the code after `prefix`, or reports it as damaged. Returns `None` if no code was meant, as in
    /// the sentence "a code begins with pb3-".
    fn examine(&self, prefix: Prefix) -> Option<FoundCode> {
        let version = prefix.version.unwrap_or(Version::Second);
        let found_code = |digit_count: usize, content: Result<Content, Fault>| {
            let last = letters(self.text, prefix.end).take(digit_count).last();
            Some(FoundCode { span: prefix.start..last.map_or(prefix.end, |letter| letter.end), content })
        };
        let near = Digits::gather(self.up_to_prefix(0), prefix.end, version);
        if prefix.version.is_none() {
            if near.first_word == 0 || prefix.is_wrapped {
                return None;
            }
            return found_code(near.first_word, Err(NEWER));
        }
        // Try the digits up to the next prefix first. If those are no code, that prefix may be a chance part
        // of this one, so try reading past it.
        let decoded = envelope::decode(version, &near.digits, near.first_word).or_else(|| {
            let far = Digits::gather(self.up_to_prefix(MOST_CHANCE_PREFIXES), prefix.end, version);
            envelope::decode(version, &far.digits, far.first_word)
        });
        let fault = || Err(envelope::fault_of_damaged(version, &near.digits));
        match decoded {
            Some(decoded) if prefix.has_lost_its_p => found_code(decoded.length, fault()),
            Some(decoded) => found_code(decoded.length, decoded.content),
            None if is_meant_as_a_code(prefix, version, &near) => found_code(near.first_word, fault()),
            None => None,
        }
    }

    /// Skips what remains of a damaged code, so that it is not reported again as a second one. That is the
    /// rest of its line, and each following line that is a single word of code digits.
    fn pass_over_wrapped_lines(&mut self) {
        self.look_ahead();
        let (start, mut passed) = (self.at, 0);
        for line in self.up_to_prefix(0)[start..].split_inclusive('\n') {
            let word = line.trim_start_matches(['>', '|', ' ']).trim_end();
            if passed > 0
                && (word.is_empty() || !word.chars().all(|letter| Version::Second.has_digit(letter)))
            {
                break;
            }
            passed += line.len();
        }
        self.at = start + passed;
    }
}

/// Guesses whether a prefix with no valid code after it begins a damaged code, rather than being part of
/// ordinary text such as "b2-level-english". An imperfect prefix needs stronger evidence.
fn is_meant_as_a_code(prefix: Prefix, version: Version, after: &Digits) -> bool {
    if prefix.has_lost_its_p || prefix.is_wrapped {
        // A code of the first two versions begins with a small number, so its first digit is `A` or `B`.
        after.first_word >= SHORTEST_CODE
            && (version == Version::Third || after.digits.starts_with(['A', 'B']))
    } else {
        after.first_word > 0
    }
}

/// Finds the first word in the range `part` of `text` that seems to be a code without its prefix: one that
/// ends in a correct checksum, or is a long run of base-32 digits.
fn fragment(text: &str, part: Range<usize>) -> Option<Range<usize>> {
    let words = text[part].split(|character| !Version::Second.has_digit(character));
    for word in words.filter(|word| word.len() >= SHORTEST_CODE) {
        let digits = word.trim_start_matches(['1', '2', '3']).strip_prefix('-').unwrap_or(word);
        let looks_like_the_third = digits.len() >= SHORTEST_FRAGMENT
            && digits.bytes().all(|digit| matches!(digit, b'a'..=b'z' | b'2'..=b'7'))
            && digits.contains(char::is_numeric)
            && digits.contains(char::is_alphabetic);
        if looks_like_the_third
            || Version::Second.has_valid_checksum(digits)
            || Version::Third.has_valid_checksum(digits)
        {
            return Some(span_of(text, word));
        }
    }
    None
}
