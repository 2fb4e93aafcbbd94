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

    pub fn take(origin: String, input: impl Read, expected_size: u64) -> Result<Self, ReadError> {
        let bytes = take_bytes(input, expected_size).map_err(|error| unreadable(&origin, &error))?;
        Self::decode(origin, bytes)
    }

    /// For a text in which only codes count. Those are ASCII, so whatever is in another encoding is passed over.
    pub fn decode_loosely(origin: String, bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::new(origin, Fault::TooLarge, None));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        Ok(Self::new(origin, text))
    }

    /// Accepts UTF-8, and UTF-16 with a byte-order mark.
    pub fn decode(origin: String, bytes: Vec<u8>) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::new(origin, Fault::TooLarge, None));
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        // Zero bytes are well-formed, but no text opens with them. UTF-16 with no mark does.
        if is_malformed || text.bytes().take(512).any(|byte| byte == 0) {
            let at = text.find([char::REPLACEMENT_CHARACTER, '\0']).unwrap_or(0);
            return Err(ReadError::new(origin, Fault::NotText, Some(Place::new(&text, at..at + 3))));
        }
        Ok(Self::new(origin, text))
    }

    pub fn error(&self, Spanned { fault, span }: Spanned) -> ReadError {
        ReadError::new(&self.origin, fault, Some(Place::new(&self.text, span)))
    }
}

/// Reads to the end of `input`, or one byte past the limit.
pub fn take_bytes(input: impl Read, expected_size: u64) -> io::Result<Vec<u8>> {
    let limit = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(expected_size.min(limit) as usize);
    input.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The bytes of a file or a pipe, for callers that can afford to wait for one.
pub fn bytes_of_any(path: &Path) -> Result<Vec<u8>, ReadError> {
    // Windows would say that access to a folder is denied.
    let file = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    file.and_then(file_bytes).map_err(|error| unreadable(&path.display().to_string(), &error))
}

pub fn file_bytes(file: File) -> io::Result<Vec<u8>> {
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    take_bytes(file, size)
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
    let fault = if error.kind() == io::ErrorKind::NotFound {
        Fault::Missing
    } else if error.kind() == io::ErrorKind::IsADirectory {
        Fault::IsAFolder
    } else if error.get_ref().is_some_and(|cause| cause.is::<NotRegular>()) {
        Fault::NotARegularFile
    } else {
        Fault::Unreadable(error.to_string())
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
