//! From bytes as people save them to text.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::{Fault, Place, ReadError, Spanned};

/// The most bytes in a level file.
pub const MAX_BYTES: usize = 32 << 20;

/// A text, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub origin: String,
    pub text: String,
}

impl Source {
    pub fn new(origin: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text: String = text.into();
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        // Old Mac line ends.
        if !text.contains('\n') && text.contains('\r') {
            text = text.replace('\r', "\n");
        }
        Self { origin: origin.into(), text }
    }

    /// Reads a regular file.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let origin = path.display().to_string();
        let file = open_regular(path).map_err(|error| unreadable(&origin, &error))?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        Self::take(origin, file, size)
    }

    /// Reads to the end of `input`, or one byte past the limit.
    pub fn take(origin: String, input: impl Read, expected_size: u64) -> Result<Self, ReadError> {
        let limit = MAX_BYTES as u64 + 1;
        let mut bytes = Vec::with_capacity(expected_size.min(limit) as usize);
        input.take(limit).read_to_end(&mut bytes).map_err(|error| unreadable(&origin, &error))?;
        Self::decode(origin, bytes)
    }

    /// Accepts UTF-8, and UTF-16 with a byte-order mark.
    pub fn decode(origin: String, bytes: Vec<u8>) -> Result<Self, ReadError> {
        let refuse = |fault: Fault| Err(ReadError::new(&origin, fault, None));
        let head = &bytes[..bytes.len().min(512)];
        let zeros = head.iter().filter(|&&byte| byte == 0).count();
        let text = match bytes.as_slice() {
            _ if bytes.len() > MAX_BYTES => return refuse(Fault::TooLarge),
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return refuse(Fault::LegacyEncoding),
            [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
            [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
            [0, 1..=127, 0, ..] | [1..=127, 0, _, 0, ..] => return refuse(Fault::Utf16WithoutMark),
            _ if zeros > 0 => return refuse(Fault::NotText),
            _ => String::from_utf8(bytes).map_err(|error| {
                let lossy = String::from_utf8_lossy(error.as_bytes()).into_owned();
                (lossy, error.utf8_error().valid_up_to(), Fault::LegacyEncoding)
            }),
        };
        match text {
            Ok(text) => Ok(Self::new(origin, text)),
            Err((text, at, fault)) => Err(ReadError::new(origin, fault, Some(Place::new(&text, at..at + 3)))),
        }
    }

    pub fn error(&self, Spanned { fault, span }: Spanned) -> ReadError {
        ReadError::new(&self.origin, fault, Some(Place::new(&self.text, span)))
    }
}

/// The text, or else what was read of it, where it stopped and why.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, (String, usize, Fault)> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let mut characters = char::decode_utf16(pairs.iter().copied().map(unit)).peekable();
    let text: String = std::iter::from_fn(|| characters.next_if(Result::is_ok)?.ok()).collect();
    let end = text.len();
    if characters.next().is_none() && odd.is_empty() {
        Ok(text)
    } else {
        Err((text, end, Fault::DamagedUtf16))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a regular file")]
struct NotRegular;

/// Opens a file to read, unless it is a pipe or a device. Those can block for ever, even in opening.
pub fn open_regular(path: &Path) -> io::Result<File> {
    let metadata = fs::metadata(path)?;
    if metadata.is_file() {
        File::open(path)
    } else if metadata.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        Err(io::Error::other(NotRegular))
    }
}

pub fn unreadable(origin: &str, error: &io::Error) -> ReadError {
    let fault = match error.kind() {
        io::ErrorKind::NotFound => Fault::Missing,
        io::ErrorKind::IsADirectory => Fault::IsAFolder,
        _ if error.get_ref().is_some_and(|cause| cause.is::<NotRegular>()) => Fault::NotARegularFile,
        _ => Fault::Unreadable(error.to_string()),
    };
    ReadError::new(origin, fault, None)
}

/// White space of any kind, with the invisible characters that come along from web pages.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// Characters that could drive a terminal, or reorder the text round them.
pub fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
