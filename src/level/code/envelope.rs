//! The outer layer that all codes share. A code is the prefix `pb3-` and then, in base 32, the length of its
//! content, the content (whose first byte says what kind it is) and a checksum.
//!
//! The first two versions are in base 64 and have no length. Here a *digit* is any character after the
//! prefix.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use data_encoding::BASE32_NOPAD_NOCASE;

use super::{hand_in, level, pack};
use crate::level::bytes::{DAMAGED, NEWER, Unpacker, Version, put_number};
use crate::level::{Answer, CodeFault, Cover, Fault, HandIn, Level, LevelAndRun, MAX_LEVELS};

/// The most characters in the code of a pack, a hand-in or an export. Firefox does not open a longer link.
pub const MAX_CODE: usize = 1_000_000;

const PREFIX: &str = "pb3-";
const CHECKSUM_BYTES: usize = 4;

// The values of the byte that says what a code holds. Codes of the first version have no such byte, and
// always hold one level.
const ONE_LEVEL: u8 = 1;
const PACK: u8 = 2;
const HAND_IN: u8 = 3;
const EXPORT: u8 = 4;

/// What a code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Level(LevelAndRun),
    Pack(Cover, Vec<Level>),
    HandIn(HandIn),
    /// The zip file of an export, for browsers in which it can only be moved through the clipboard.
    Export(Vec<u8>),
}

/// The share code of a level, with the moves of an `attempt` on it if there is one.
pub fn write(level: &Level, attempt: Option<&Answer>) -> String {
    let mut bytes = vec![ONE_LEVEL];
    level::put(&mut bytes, level, attempt);
    encode(&bytes)
}

pub fn write_pack(cover: &Cover, levels: &[&Level]) -> Result<String, Fault> {
    let mut bytes = vec![PACK];
    pack::put(&mut bytes, cover, levels)?;
    within_the_limit(encode(&bytes))
}

pub fn write_hand_in(hand_in: &HandIn) -> Result<String, Fault> {
    if hand_in.entries.len() > MAX_LEVELS {
        return Err(Fault::TooManyLevels);
    }
    let mut bytes = vec![HAND_IN];
    hand_in::put(&mut bytes, hand_in);
    within_the_limit(encode(&bytes))
}

pub fn write_export(zip: &[u8]) -> Result<String, Fault> {
    within_the_limit(encode(&[&[EXPORT], zip].concat()))
}

/// Makes a code of `content`, by adding its length and checksum, encoding it in base 32 and adding the
/// prefix.
fn encode(content: &[u8]) -> String {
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
    /// True if `character` is in the alphabet that this version uses after the prefix.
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

    /// Decodes `digits` to bytes, dropping any bits left over at the end.
    fn decode(self, digits: &str) -> Vec<u8> {
        // The decoders accept only complete groups of digits, so pad to a multiple of eight, which suits
        // both. `A` stands for zero in both alphabets.
        let padded = format!("{digits}{}", "A".repeat(digits.len().next_multiple_of(8) - digits.len()));
        let mut bytes = match self {
            Self::First | Self::Second => URL_SAFE_NO_PAD.decode(padded).unwrap_or_default(),
            Self::Third => BASE32_NOPAD_NOCASE.decode(padded.as_bytes()).unwrap_or_default(),
        };
        bytes.truncate(digits.len() * self.bits_in_a_digit() / 8);
        bytes
    }

    /// True if `digits` end with the checksum of what comes before, and so are exactly one code without its
    /// prefix.
    pub fn has_valid_checksum(self, digits: &str) -> bool {
        ends_in_its_checksum(&self.decode(digits))
    }
}

fn ends_in_its_checksum(bytes: &[u8]) -> bool {
    let Some((payload, sum)) = bytes.split_last_chunk::<CHECKSUM_BYTES>() else { return false };
    !payload.is_empty() && crc32fast::hash(payload).to_le_bytes() == *sum
}

/// A code whose checksum is correct.
pub struct DecodedCode {
    /// What the code holds. This can still be an error, for instance if the code is from a later release or
    /// is past a limit.
    pub content: Result<Content, Fault>,
    /// How many digits the code has after its prefix.
    pub length: usize,
}

/// Decodes the code at the start of `digits`, ignoring whatever follows it. Returns `None` if no code with a
/// correct checksum is there.
///
/// A code of the third version begins with its length. An older code has none, so its end is found by reading
/// its content. If that content cannot be read, the checksum is looked for at the end of the first word,
/// which is `first_word` digits long, and then at the end of all the digits.
pub fn decode(version: Version, digits: &str, first_word: usize) -> Option<DecodedCode> {
    let bytes = version.decode(digits);
    let mut unpacker = Unpacker::new(&bytes, version);
    let (content, byte_count) = if version == Version::Third {
        let length = unpacker.number().ok()?;
        let mut inner = Unpacker::new(unpacker.bytes(length).ok()?, version);
        let byte_count = length_with_checksum(&bytes, &unpacker)?;
        let mut content = take(&mut inner);
        if content.is_ok() && !inner.rest().is_empty() {
            content = Err(DAMAGED);
        }
        (content, byte_count)
    } else {
        match take(&mut unpacker) {
            Ok(content) => (Ok(content), length_with_checksum(&bytes, &unpacker)?),
            Err(fault) => {
                let length = [first_word, digits.len()]
                    .into_iter()
                    .find(|&end| version.has_valid_checksum(&digits[..end]))?;
                return Some(DecodedCode { content: Err(fault), length });
            }
        }
    };
    let length = (8 * byte_count).div_ceil(version.bits_in_a_digit());
    let has_the_limit = content.as_ref().is_ok_and(|content| !matches!(content, Content::Level(_)));
    if has_the_limit && PREFIX.len() + length > MAX_CODE {
        return Some(DecodedCode { content: Err(Fault::Code(CodeFault::TooLong)), length });
    }
    Some(DecodedCode { content, length })
}

/// If the next bytes in `unpacker` are the correct checksum of all the `bytes` before them, returns the
/// length of the code in bytes, checksum included.
fn length_with_checksum(bytes: &[u8], unpacker: &Unpacker) -> Option<usize> {
    let length = bytes.len() - unpacker.rest().len() + CHECKSUM_BYTES;
    ends_in_its_checksum(bytes.get(..length)?).then_some(length)
}

/// Reads the byte that says what kind of content follows, and then that content.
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

/// The fault to report for a damaged code. A hand-in begins with the student's name, which can often still be
/// read, and then the fault says whose it is.
pub fn fault_of_damaged(version: Version, digits: &str) -> Fault {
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
