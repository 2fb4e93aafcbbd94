//! Writes and reads the basic values inside a code: numbers, strings, cells and optional fields.

use crate::level::{CodeFault, Fault};
use crate::rules::Cell;

pub const DAMAGED: Fault = Fault::Code(CodeFault::Damaged);
pub const NEWER: Fault = Fault::Code(CodeFault::Newer);

/// Appends a number of variable length: seven bits in each byte, lowest first, with the top bit set on every
/// byte but the last.
pub fn put_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Appends a string: its length in bytes, and then its UTF-8.
pub fn put_words(bytes: &mut Vec<u8>, words: &str) {
    put_number(bytes, words.len());
    bytes.extend(words.bytes());
}

pub fn put_cell(bytes: &mut Vec<u8>, cell: Cell) {
    put_number(bytes, cell.row());
    put_number(bytes, cell.col());
}

/// Appends the optional fields that end a level, a cover or a hand-in: their count, and then the tag, length
/// and bytes of each. They leave room for later releases to add to the format.
pub fn put_fields(bytes: &mut Vec<u8>, fields: &[(usize, &[u8])]) {
    put_number(bytes, fields.len());
    for &(tag, value) in fields {
        put_number(bytes, tag);
        put_number(bytes, value.len());
        bytes.extend(value);
    }
}

/// Combines the flags that are paired with `true` into one byte.
pub fn flags(all: &[(u8, bool)]) -> u8 {
    all.iter().filter(|&&(_, is_set)| is_set).map(|(flag, _)| flag).sum()
}

/// The version of a code's format, which is the number in its prefix, as in `pb3-`. All versions are read,
/// but only the newest is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    First,
    Second,
    Third,
}

/// Reads values from the front of a code's bytes, as the `put_` functions wrote them. Running out of bytes
/// means that the code is damaged.
pub struct Unpacker<'a> {
    rest: &'a [u8],
    pub version: Version,
}

impl<'a> Unpacker<'a> {
    pub fn new(bytes: &'a [u8], version: Version) -> Self {
        Self { rest: bytes, version }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.rest.split_off(..count).ok_or(DAMAGED)
    }

    pub fn byte(&mut self) -> Result<u8, Fault> {
        self.rest.split_off_first().copied().ok_or(DAMAGED)
    }

    /// Reads a byte of flags. Any flag outside `known` means that the code is from a later release.
    pub fn flags(&mut self, known: u8) -> Result<u8, Fault> {
        let flags = self.byte()?;
        if flags & !known == 0 { Ok(flags) } else { Err(NEWER) }
    }

    pub fn number(&mut self) -> Result<usize, Fault> {
        let length = self.rest.iter().take(4).position(|byte| byte & 0x80 == 0).ok_or(DAMAGED)? + 1;
        Ok(self.bytes(length)?.iter().rfold(0, |number, &byte| number << 7 | usize::from(byte & 0x7f)))
    }

    pub fn words(&mut self) -> Result<String, Fault> {
        let length = self.number()?;
        String::from_utf8(self.bytes(length)?.to_vec()).map_err(|_| DAMAGED)
    }

    /// Reads the optional fields that [`put_fields`] wrote, each as its tag and its bytes. Any tag outside
    /// `known` means that the code is from a later release. Codes before the third version have no such
    /// fields.
    pub fn fields(&mut self, known: &[usize]) -> Result<Vec<(usize, &'a [u8])>, Fault> {
        let mut fields = Vec::new();
        if self.version != Version::Third {
            return Ok(fields);
        }
        for _ in 0..self.number()? {
            let (tag, length) = (self.number()?, self.number()?);
            if !known.contains(&tag) {
                return Err(NEWER);
            }
            fields.push((tag, self.bytes(length)?));
        }
        Ok(fields)
    }

    pub fn cell(&mut self) -> Result<Cell, Fault> {
        Cell::new(self.number()?, self.number()?).ok_or(DAMAGED)
    }
}
