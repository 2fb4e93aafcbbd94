//! What every code has round its content: a prefix, a checksum and Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::bytes::{DAMAGED, NEWER, Unpacker};
use super::{hand_in, level, pack};
use crate::level::scan::span_of;
use crate::level::source::is_blank;
use crate::level::{CodeFault, Cover, Fault, HandIn, Level, LevelAndRun, MAX_LEVELS, Spanned};
use crate::rules::{Cell, Command};

/// The most characters in the code of a pack or a hand-in. Firefox takes no longer link.
pub const MAX_CODE: usize = 1_000_000;

/// A plain level has the first, and all else the second.
pub const FIRST: &str = "pb1-";
pub const SECOND: &str = "pb2-";

// The first byte of the second version says what the code holds.
pub const ONE_LEVEL: u8 = 1;
pub const PACK: u8 = 2;
pub const HAND_IN: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Level(LevelAndRun),
    Pack(Cover, Vec<Level>),
    HandIn(HandIn),
}

/// A code without the blanks round it, or the address of the site that it is a link to.
fn bare(text: &str) -> &str {
    let text = text.trim_matches(is_blank);
    if text.starts_with("http")
        && let Some((address, code)) = text.split_once('#')
        && !address.contains(is_blank)
    {
        return code;
    }
    text
}

/// Whether a text begins as a code of any version does.
pub fn is_code(text: &str) -> bool {
    let rest = bare(text).strip_prefix("pb").unwrap_or("");
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    after.len() < rest.len() && after.starts_with('-')
}

pub fn write(level: &Level, run: Option<&[Command]>) -> String {
    write_level(level, run, &[])
}

pub fn write_case(case: &LevelAndRun) -> String {
    write_level(&case.level, case.run.as_deref(), &case.cones)
}

fn write_level(level: &Level, run: Option<&[Command]>, cones: &[Cell]) -> String {
    let (prefix, mut bytes) = if level.is_plain() { (FIRST, Vec::new()) } else { (SECOND, vec![ONE_LEVEL]) };
    level::put(&mut bytes, level, run, cones);
    seal(prefix, bytes)
}

pub fn write_pack(cover: &Cover, levels: &[&Level]) -> Result<String, Fault> {
    let mut bytes = vec![PACK];
    pack::put(&mut bytes, cover, levels)?;
    within_the_limit(seal(SECOND, bytes))
}

pub fn write_hand_in(hand_in: &HandIn) -> Result<String, Fault> {
    if hand_in.entries.len() > MAX_LEVELS {
        return Err(Fault::TooManyLevels);
    }
    let mut bytes = vec![HAND_IN];
    hand_in::put(&mut bytes, hand_in);
    within_the_limit(seal(SECOND, bytes))
}

fn seal(prefix: &str, mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{prefix}{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn within_the_limit(code: String) -> Result<String, Fault> {
    if code.len() > MAX_CODE { Err(Fault::Code(CodeFault::TooLong)) } else { Ok(code) }
}

/// The code of one level. Its name, author and note may be of any length, so that a stored draft always opens.
pub fn read(text: &str) -> Result<LevelAndRun, Spanned> {
    match read_any(text)? {
        Content::Level(case) => Ok(case),
        Content::Pack(..) => Err(Fault::Code(CodeFault::IsAPack).at(span_of(text, bare(text)))),
        Content::HandIn(_) => Err(Fault::Code(CodeFault::IsAHandIn).at(span_of(text, bare(text)))),
    }
}

/// Blanks inside a code, such as the line ends that mail adds, are ignored.
pub fn read_any(text: &str) -> Result<Content, Spanned> {
    let code = bare(text);
    open(code).map_err(|fault| fault.at(span_of(text, code)))
}

fn open(code: &str) -> Result<Content, Fault> {
    let Some((prefix @ (FIRST | SECOND), body)) = code.split_at_checked(FIRST.len()) else {
        return Err(NEWER);
    };
    let body = body.replace(is_blank, "");
    let bytes = URL_SAFE_NO_PAD.decode(&body).map_err(|_| DAMAGED)?;
    let (payload, sum) = bytes.split_last_chunk::<4>().ok_or(DAMAGED)?;
    if crc32fast::hash(payload).to_le_bytes() != *sum {
        return Err(DAMAGED);
    }

    let mut unpacker = Unpacker::new(payload);
    let content = if prefix == FIRST {
        Content::Level(level::take(&mut unpacker, level::PLAIN_FLAGS)?)
    } else {
        match unpacker.byte()? {
            ONE_LEVEL => Content::Level(level::take(&mut unpacker, level::ALL_FLAGS)?),
            PACK | HAND_IN if prefix.len() + body.len() > MAX_CODE => {
                return Err(Fault::Code(CodeFault::TooLong));
            }
            PACK => {
                let (cover, levels) = pack::take(&mut unpacker)?;
                Content::Pack(cover, levels)
            }
            HAND_IN => Content::HandIn(hand_in::take(&mut unpacker)?),
            _ => return Err(NEWER),
        }
    };
    if unpacker.rest().is_empty() { Ok(content) } else { Err(DAMAGED) }
}
