//! Finds hand-ins in any text, such as a chat log, a mail or a spreadsheet.
//!
//! Nothing there marks where a code ends: it may be wrapped over quoted lines, and words may follow it with
//! no gap. But a hand-in shows its own length. So all that could be code is decoded, the hand-in is read from the
//! front of that, and the four bytes after it must be its checksum.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::bytes::{DAMAGED, Unpacker};
use super::envelope::{FIRST, HAND_IN, MAX_CODE, ONE_LEVEL, PACK, SECOND, read_any};
use super::{hand_in, level};
use crate::level::source::is_blank;
use crate::level::{CodeFault, Fault, HandIn};

/// A code that was meant as a hand-in, and where it begins.
pub struct Sighting {
    pub span: Range<usize>,
    pub content: Result<HandIn, Fault>,
}

fn is_of_a_code(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-' || character == '_'
}

/// Packs and levels are passed over, except a level with a run, which a student may have sent by mistake.
pub fn find_hand_ins(text: &str) -> impl Iterator<Item = Sighting> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = next_code(text, at)?;
            let (end, content) = examine(text, start);
            at = end;
            if let Some(content) = content {
                return Some(Sighting { span: start..end, content });
            }
        }
    })
}

fn next_code(text: &str, from: usize) -> Option<usize> {
    let mut starts = text[from..].match_indices("pb").map(|(at, _)| from + at);
    starts.find(|&at| text[at..].starts_with(FIRST) || text[at..].starts_with(SECOND))
}

/// Where the search goes on, and what the code at `start` holds if it is meant as a hand-in.
fn examine(text: &str, start: usize) -> (usize, Option<Result<HandIn, Fault>>) {
    let body = start + SECOND.len();
    // By chance a code can have a prefix inside it, so the next one is no sure end.
    let next = next_code(text, body).unwrap_or(text.len());
    let after_next = next_code(text, (next + SECOND.len()).min(text.len())).unwrap_or(text.len());
    let end_of_word = text[body..next].find(|c| !is_of_a_code(c)).map_or(next, |length| body + length);
    let bytes = decode(&text[body..after_next]);
    let has_a_run = |flags: u8| flags & level::HAS_RUN != 0;
    let content = match (&text[start..body], bytes.as_slice()) {
        (FIRST, &[flags, ..]) | (SECOND, &[ONE_LEVEL, flags, ..]) if has_a_run(flags) => {
            Some(Err(Fault::Code(CodeFault::IsNoHandIn)))
        }
        (FIRST, _) | (SECOND, [ONE_LEVEL | PACK, ..]) => None,
        (_, [HAND_IN, ..]) => match unpack(&bytes) {
            Ok((hand_in, length)) => return (end_of_digits(text, body, length), Some(Ok(hand_in))),
            Err(_) => Some(Err(why_not(&text[start..end_of_word], &bytes))),
        },
        // It is only spoken of, as in "the code begins pb2-".
        _ if end_of_word == body => None,
        _ => Some(Err(why_not(&text[start..end_of_word], &bytes))),
    };
    (end_of_word, content)
}

/// The bytes of as much of `text` as could be a code, and perhaps some zeros after them.
fn decode(text: &str) -> Vec<u8> {
    let is_a_gap = |character: char| is_blank(character) || character == '>';
    let digits = text.chars().filter(|&c| !is_a_gap(c)).take_while(|&c| is_of_a_code(c));
    let mut digits: String = digits.take(MAX_CODE - SECOND.len()).collect();
    while !digits.len().is_multiple_of(4) {
        digits.push('A');
    }
    URL_SAFE_NO_PAD.decode(digits).unwrap_or_default()
}

/// Where the digits that hold `length` bytes end, from `body` on.
fn end_of_digits(text: &str, body: usize, length: usize) -> usize {
    let mut digits = text[body..].match_indices(is_of_a_code);
    digits.nth((4 * length).div_ceil(3) - 1).map_or(text.len(), |(at, _)| body + at + 1)
}

/// The hand-in with which `bytes` begin, and how many of them it takes.
fn unpack(bytes: &[u8]) -> Result<(HandIn, usize), Fault> {
    let mut unpacker = Unpacker::new(bytes);
    unpacker.byte()?;
    let hand_in = hand_in::take(&mut unpacker)?;
    let payload = &bytes[..bytes.len() - unpacker.rest().len()];
    if unpacker.bytes(4)? != crc32fast::hash(payload).to_le_bytes() {
        return Err(DAMAGED);
    }
    Ok((hand_in, payload.len() + 4))
}

/// Only a code with a true checksum can be said to be newer, or past a limit. A damaged one may still show a name.
fn why_not(word: &str, bytes: &[u8]) -> Fault {
    if let Err(error) = read_any(word)
        && error.fault != DAMAGED
    {
        return error.fault;
    }
    match hand_in::take_name(&mut Unpacker::new(bytes.get(1..).unwrap_or_default())) {
        Ok(student) if !student.is_empty() && !student.contains(char::is_control) => {
            Fault::DamagedHandIn { student }
        }
        Ok(_) | Err(_) => DAMAGED,
    }
}
