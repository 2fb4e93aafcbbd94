//! Reads a file's bytes, within the size limit, and decodes them as text, whichever common encoding and line
//! endings it was saved with.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::{Fault, ReadError, Spanned, TextPosition};

/// The most bytes in a level file.
pub const MAX_BYTES: usize = 32 << 20;

/// A text, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The name by which errors refer to the text, which is usually a file's path.
    pub origin: String,
    pub text: String,
}

impl Source {
    /// Wraps a text, removing any byte-order mark.
    pub fn new(origin: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text: String = text.into();
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        // Classic Mac OS ended lines with a lone carriage return.
        if !text.contains('\n') && text.contains('\r') {
            text = text.replace('\r', "\n");
        }
        Self { origin: origin.into(), text }
    }

    /// Reads `input` to its end and decodes it. `expected_size` is only a hint for allocating the buffer.
    pub fn read_from(origin: String, input: impl Read, expected_size: u64) -> Result<Self, ReadError> {
        let bytes = read_up_to_limit(input, expected_size).map_err(|error| unreadable(&origin, &error))?;
        Self::decode(origin, bytes)
    }

    /// Decodes like [`Source::decode`], but replaces invalid bytes instead of failing. This is for text that
    /// will only be searched for share codes, which are ASCII and so survive in most encodings.
    pub fn decode_loosely(origin: String, bytes: &[u8]) -> Result<Self, ReadError> {
        check_size(bytes).map_err(|fault| ReadError::new(&origin, fault, None))?;
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        Ok(Self::new(origin, text))
    }

    /// Decodes UTF-8, or UTF-16 with a byte-order mark. Fails on anything else, and on a file past the size
    /// limit.
    pub fn decode(origin: String, bytes: Vec<u8>) -> Result<Self, ReadError> {
        check_size(&bytes).map_err(|fault| ReadError::new(&origin, fault, None))?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        // Zero bytes are valid UTF-8, but near the start they show that the file is binary, or is UTF-16 with
        // no byte-order mark.
        if is_malformed || text.bytes().take(512).any(|byte| byte == 0) {
            let at = text.find([char::REPLACEMENT_CHARACTER, '\0']).unwrap_or(0);
            return Err(ReadError::new(origin, Fault::NotText, Some(TextPosition::new(&text, at..at + 3))));
        }
        Ok(Self::new(origin, text))
    }

    /// Turns a fault in this text into an error that has the origin, the line and the column.
    pub fn error(&self, Spanned { fault, span }: Spanned) -> ReadError {
        ReadError::new(&self.origin, fault, Some(TextPosition::new(&self.text, span)))
    }
}

/// Refuses a file that is larger than [`MAX_BYTES`].
pub fn check_size(bytes: &[u8]) -> Result<(), Fault> {
    if bytes.len() > MAX_BYTES { Err(Fault::TooLarge) } else { Ok(()) }
}

/// Reads `input` to its end, but stops one byte past the size limit, so that the caller can tell that it is
/// too large. `expected_size` is only a hint for allocating the buffer.
pub fn read_up_to_limit(input: impl Read, expected_size: u64) -> io::Result<Vec<u8>> {
    let limit = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(expected_size.min(limit) as usize);
    input.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file, a pipe or a device. A pipe can block for ever, so the window must not call this.
pub fn read_file_or_pipe(path: &Path) -> Result<Vec<u8>, ReadError> {
    // Check for a folder first, because on Windows opening one gives a misleading "access denied".
    let file = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    file.and_then(file_bytes).map_err(|error| unreadable(&path.display().to_string(), &error))
}

/// Reads an open file as [`read_up_to_limit`] does.
pub fn file_bytes(file: File) -> io::Result<Vec<u8>> {
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    read_up_to_limit(file, size)
}

#[derive(Debug, thiserror::Error)]
#[error("not a regular file")]
struct NotRegular;

/// Opens a regular file for reading. Pipes and devices are refused, since even opening one can block for
/// ever.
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

/// Converts an I/O error from reading `origin` to the error that a user is shown.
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

/// True for white space of any kind, and for the zero-width spaces that come with text copied from web pages.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// True for a character that is unsafe to print: a control character, which could send commands to a
/// terminal, or one that breaks the line or changes the direction of the text around it.
pub fn is_unsafe_to_print(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
