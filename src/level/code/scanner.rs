//! Finds the codes in any text: a link in a sentence, a chat log, a quoted mail or a spreadsheet.
//!
//! Nothing in such a text marks where a code ends: it may be wrapped over lines, and words may follow it with no gap.
//! But a code shows its own length. So from each prefix the scanner gathers all the letters that could be code, reads
//! one code from the front of those, and believes it if its checksum is true. Whatever was meant as a code and is not
//! one is reported as damaged, so that none goes missing without a word.

use std::collections::VecDeque;
use std::ops::Range;

use super::bytes::{DAMAGED, NEWER, Version};
use super::envelope::{self, Content};
use super::letters::letters;
use crate::level::scan::span_of;
use crate::level::{CodeFault, Fault, LevelAndRun, Spanned};

/// A long code of the old alphabet can hold what looks like a prefix by chance. It is read past at most so many,
/// which keeps the time linear in a text that is all prefixes.
const MOST_CHANCE_PREFIXES: usize = 8;

/// No code is shorter than this, and hardly any ordinary word is as long.
const SHORTEST_CODE: usize = 20;

/// A word of the third version's digits that is this long is taken for a code that has lost its beginning.
const SHORTEST_FRAGMENT: usize = 40;

/// Something in a text that was meant as a code.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub span: Range<usize>,
    pub content: Result<Content, Fault>,
}

/// Every code in `text`, in order. This is the only function that finds codes.
pub fn find(text: &str) -> impl Iterator<Item = Sighting> {
    let mut scanner = Scanner { text, at: 0, prefixes: VecDeque::new(), searched: 0 };
    let mut sightings = std::iter::from_fn(move || scanner.next()).peekable();
    std::iter::from_fn(move || {
        let mut sighting = sightings.next()?;
        while let Some(next) = sightings.next_if(|next| is_the_same_link(text, &sighting, next)) {
            if sighting.content.is_err() {
                sighting = next;
            }
        }
        Some(sighting)
    })
}

pub fn has_a_code(text: &str) -> bool {
    find(text).next().is_some()
}

/// The first code in a text, of any kind.
pub fn read_any(text: &str) -> Result<Content, Spanned> {
    let Sighting { span, content } = find(text).next().ok_or(DAMAGED.at(0..text.len()))?;
    content.map_err(|fault| fault.at(span))
}

/// The code of one level. Its name, author and note may be of any length, so that a stored draft always opens.
pub fn read(text: &str) -> Result<LevelAndRun, Spanned> {
    let fault = match read_any(text)? {
        Content::Level(case) => return Ok(case),
        Content::Pack(..) => CodeFault::IsAPack,
        Content::HandIn(_) => CodeFault::IsAHandIn,
        Content::Export(_) => CodeFault::IsAnExport,
    };
    Err(Fault::Code(fault).at(span_of(text, text.trim())))
}

/// Markdown, HTML and mail write a link twice: as its address, and as its label, which may be cut short.
fn is_the_same_link(text: &str, first: &Sighting, second: &Sighting) -> bool {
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

/// A place where the text has `pb`, a number and a hyphen.
#[derive(Clone, Copy)]
struct Prefix {
    start: usize,
    end: usize,
    /// `None` for a number that this release does not know.
    version: Option<Version>,
    has_lost_its_p: bool,
    is_wrapped: bool,
}

impl Prefix {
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

/// The letters after a prefix that could belong to its code.
struct Digits {
    digits: String,
    /// How many of them follow the prefix with no gap.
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
    /// All before this byte has been reported.
    at: usize,
    /// The next few prefixes, which have been looked for up to the byte `searched`.
    prefixes: VecDeque<Prefix>,
    searched: usize,
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<Sighting> {
        loop {
            self.look_ahead();
            let next = self.prefixes.front().map_or(self.text.len(), |prefix| prefix.start);
            let sighting = match fragment(self.text, self.at..next) {
                Some(span) => Some(Sighting { span, content: Err(DAMAGED) }),
                None => {
                    let prefix = self.prefixes.pop_front()?;
                    self.at = prefix.end;
                    self.examine(prefix)
                }
            };
            if let Some(sighting) = sighting {
                self.at = sighting.span.end;
                if sighting.content.is_err() {
                    self.pass_over_wrapped_lines();
                }
                return Some(sighting);
            }
        }
    }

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

    /// The text up to the prefix that comes after `skipped` others.
    fn up_to_prefix(&self, skipped: usize) -> &str {
        &self.text[..self.prefixes.get(skipped).map_or(self.text.len(), |prefix| prefix.start)]
    }

    /// What follows a prefix, unless that is only spoken of, as in "a code begins with pb3-".
    fn examine(&self, prefix: Prefix) -> Option<Sighting> {
        let version = prefix.version.unwrap_or(Version::Second);
        let sighting = |digit_count: usize, content: Result<Content, Fault>| {
            let last = letters(self.text, prefix.end).take(digit_count).last();
            Some(Sighting { span: prefix.start..last.map_or(prefix.end, |letter| letter.end), content })
        };
        let near = Digits::gather(self.up_to_prefix(0), prefix.end, version);
        if prefix.version.is_none() {
            return if near.first_word > 0 && !prefix.is_wrapped {
                sighting(near.first_word, Err(NEWER))
            } else {
                None
            };
        }
        let opened = envelope::open(version, &near.digits, near.first_word).or_else(|| {
            let far = Digits::gather(self.up_to_prefix(MOST_CHANCE_PREFIXES), prefix.end, version);
            envelope::open(version, &far.digits, far.first_word)
        });
        let fault = || Err(envelope::damage(version, &near.digits));
        match opened {
            Some(opened) if prefix.has_lost_its_p => sighting(opened.length, fault()),
            Some(opened) => sighting(opened.length, opened.content),
            None if is_meant_as_a_code(prefix, version, &near) => sighting(near.first_word, fault()),
            None => None,
        }
    }

    /// The rest of a damaged code is no second fault: its own line, and the long words that it was wrapped into.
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

/// Whether a prefix that opens nothing is a damaged code, and no part of an ordinary text such as "b2-level-english".
fn is_meant_as_a_code(prefix: Prefix, version: Version, after: &Digits) -> bool {
    if prefix.has_lost_its_p || prefix.is_wrapped {
        // The small number with which an old code begins is written as `A` or `B`.
        after.first_word >= SHORTEST_CODE
            && (version == Version::Third || after.digits.starts_with(['A', 'B']))
    } else {
        after.first_word > 0
    }
}

/// The first word in a part of `text` that is a code with its prefix lost.
fn fragment(text: &str, part: Range<usize>) -> Option<Range<usize>> {
    let words = text[part].split(|character| !Version::Second.has_digit(character));
    for word in words.filter(|word| word.len() >= SHORTEST_CODE) {
        let digits = word.trim_start_matches(['1', '2', '3']).strip_prefix('-').unwrap_or(word);
        let looks_like_the_third = digits.len() >= SHORTEST_FRAGMENT
            && digits.bytes().all(|digit| matches!(digit, b'a'..=b'z' | b'2'..=b'7'))
            && digits.contains(char::is_numeric)
            && digits.contains(char::is_alphabetic);
        if looks_like_the_third || Version::Second.is_sealed(digits) || Version::Third.is_sealed(digits) {
            return Some(span_of(text, word));
        }
    }
    None
}
