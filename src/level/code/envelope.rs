//! What every code has round its content: a prefix, a length, a kind and a checksum, written as letters and digits.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use data_encoding::BASE32_NOPAD_NOCASE;

use super::bytes::{DAMAGED, NEWER, Unpacker, Version, put_number};
use super::{hand_in, level, pack};
use crate::level::{CodeFault, Cover, Fault, HandIn, Level, LevelAndRun, MAX_LEVELS};
use crate::rules::{Cell, Command};

/// The most characters in the code of a pack, a hand-in or an export. Firefox takes no longer link.
pub const MAX_CODE: usize = 1_000_000;

const PREFIX: &str = "pb3-";
const CHECKSUM_BYTES: usize = 4;

// The kinds of content. The first version has no such byte, and always holds one level.
const ONE_LEVEL: u8 = 1;
const PACK: u8 = 2;
const HAND_IN: u8 = 3;
const EXPORT: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Level(LevelAndRun),
    Pack(Cover, Vec<Level>),
    HandIn(HandIn),
    /// The zip file of an export, for browsers in which only the clipboard can carry it.
    Export(Vec<u8>),
}

pub fn write(level: &Level, run: Option<&[Command]>) -> String {
    write_level(level, run, &[])
}

pub fn write_case(case: &LevelAndRun) -> String {
    write_level(&case.level, case.run.as_deref(), &case.cones)
}

fn write_level(level: &Level, run: Option<&[Command]>, cones: &[Cell]) -> String {
    let mut bytes = vec![ONE_LEVEL];
    level::put(&mut bytes, level, run, cones);
    seal(&bytes)
}

pub fn write_pack(cover: &Cover, levels: &[&Level]) -> Result<String, Fault> {
    let mut bytes = vec![PACK];
    pack::put(&mut bytes, cover, levels)?;
    within_the_limit(seal(&bytes))
}

pub fn write_hand_in(hand_in: &HandIn) -> Result<String, Fault> {
    if hand_in.entries.len() > MAX_LEVELS {
        return Err(Fault::TooManyLevels);
    }
    let mut bytes = vec![HAND_IN];
    hand_in::put(&mut bytes, hand_in);
    within_the_limit(seal(&bytes))
}

pub fn write_export(zip: &[u8]) -> Result<String, Fault> {
    within_the_limit(seal(&[&[EXPORT], zip].concat()))
}

fn seal(content: &[u8]) -> String {
    let mut bytes = Vec::new();
    put_number(&mut bytes, content.len());
    bytes.extend(content);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{PREFIX}{}", BASE32_NOPAD_NOCASE.encode(&bytes).to_ascii_lowercase())
}

fn within_the_limit(code: String) -> Result<String, Fault> {
    if code.len() > MAX_CODE { Err(Fault::Code(CodeFault::TooLong)) } else { Ok(code) }
}

impl Version {
    /// Whether `character` may stand in a code after its prefix.
    pub fn has_digit(self, character: char) -> bool {
        match self {
            Self::First | Self::Second => character.is_ascii_alphanumeric() || matches!(character, '-' | '_'),
            Self::Third => character.is_ascii_alphabetic() || matches!(character, '2'..='7'),
        }
    }

    fn bits_in_a_digit(self) -> usize {
        match self {
            Self::First | Self::Second => 6,
            Self::Third => 5,
        }
    }

    /// Every whole byte that `digits` hold.
    fn decode(self, digits: &str) -> Vec<u8> {
        // A decoder takes only whole groups of digits. In both alphabets `A` is zero, and eight digits are whole groups.
        let padded = format!("{digits}{}", "A".repeat(digits.len().next_multiple_of(8) - digits.len()));
        let mut bytes = match self {
            Self::First | Self::Second => URL_SAFE_NO_PAD.decode(padded).unwrap_or_default(),
            Self::Third => BASE32_NOPAD_NOCASE.decode(padded.as_bytes()).unwrap_or_default(),
        };
        bytes.truncate(digits.len() * self.bits_in_a_digit() / 8);
        bytes
    }

    /// Whether `digits` are exactly the part of a code after its prefix, to judge by the checksum.
    pub fn is_sealed(self, digits: &str) -> bool {
        ends_in_its_checksum(&self.decode(digits))
    }
}

fn ends_in_its_checksum(bytes: &[u8]) -> bool {
    let Some((sealed, sum)) = bytes.split_last_chunk::<CHECKSUM_BYTES>() else { return false };
    !sealed.is_empty() && crc32fast::hash(sealed).to_le_bytes() == *sum
}

/// A code that has a true checksum.
pub struct Opened {
    /// It may still be newer than this release, or past a limit.
    pub content: Result<Content, Fault>,
    /// How many digits it takes after its prefix.
    pub length: usize,
}

/// The code with which `digits` begin, unless it is damaged. Whatever follows it is passed over.
///
/// A code of the third version begins with its length. An older one ends where its content does, or else it must be
/// the `first_word` of the digits, whose length is given.
pub fn open(version: Version, digits: &str, first_word: usize) -> Option<Opened> {
    let bytes = version.decode(digits);
    let mut unpacker = Unpacker::new(&bytes, version);
    let (content, byte_count) = if version == Version::Third {
        let length = unpacker.number().ok()?;
        let mut inner = Unpacker::new(unpacker.bytes(length).ok()?, version);
        let sealed = sealed_length(&bytes, &unpacker)?;
        let content = take(&mut inner);
        (if content.is_ok() && !inner.rest().is_empty() { Err(DAMAGED) } else { content }, sealed)
    } else {
        match take(&mut unpacker) {
            Ok(content) => (Ok(content), sealed_length(&bytes, &unpacker)?),
            Err(fault) => {
                let length =
                    [first_word, digits.len()].into_iter().find(|&end| version.is_sealed(&digits[..end]))?;
                return Some(Opened { content: Err(fault), length });
            }
        }
    };
    let length = (8 * byte_count).div_ceil(version.bits_in_a_digit());
    let has_the_limit = content.as_ref().is_ok_and(|content| !matches!(content, Content::Level(_)));
    if has_the_limit && PREFIX.len() + length > MAX_CODE {
        return Some(Opened { content: Err(Fault::Code(CodeFault::TooLong)), length });
    }
    Some(Opened { content, length })
}

/// The length of a code's `bytes` if its checksum comes next in `unpacker`, and is true.
fn sealed_length(bytes: &[u8], unpacker: &Unpacker) -> Option<usize> {
    let length = bytes.len() - unpacker.rest().len() + CHECKSUM_BYTES;
    ends_in_its_checksum(bytes.get(..length)?).then_some(length)
}

fn take(unpacker: &mut Unpacker) -> Result<Content, Fault> {
    let kind = if unpacker.version == Version::First { ONE_LEVEL } else { unpacker.byte()? };
    match kind {
        ONE_LEVEL => Ok(Content::Level(level::take(unpacker)?)),
        PACK => pack::take(unpacker).map(|(cover, levels)| Content::Pack(cover, levels)),
        HAND_IN => Ok(Content::HandIn(hand_in::take(unpacker)?)),
        EXPORT if unpacker.version == Version::Third => {
            Ok(Content::Export(unpacker.bytes(unpacker.rest().len())?.to_vec()))
        }
        _ => Err(NEWER),
    }
}

/// The fault of a damaged code. A hand-in's name comes first in it, so that can often still be read.
pub fn damage(version: Version, digits: &str) -> Fault {
    let bytes = version.decode(digits);
    let mut unpacker = Unpacker::new(&bytes, version);
    let reaches_its_kind = match version {
        Version::First => false,
        Version::Second => true,
        Version::Third => unpacker.number().is_ok(),
    };
    if reaches_its_kind
        && unpacker.byte() == Ok(HAND_IN)
        && let Ok(student) = hand_in::take_name(&mut unpacker)
        && !student.is_empty()
        && !student.contains(char::is_control)
    {
        return Fault::DamagedHandIn { student };
    }
    DAMAGED
}
