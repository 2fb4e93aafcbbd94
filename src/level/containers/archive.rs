//! Unpacks zip files, with limits on the total size and number of files that guard against a zip bomb.

use std::io::{Cursor, Read};
use std::path::Path;

use zip::ZipArchive;

use crate::level::Fault;
use crate::level::files::{MAX_FILES, is_user_file};
use crate::level::source::MAX_BYTES;

/// How many more bytes and files may be unpacked from one outer file, including everything nested in it.
pub struct Allowance {
    bytes: usize,
    files: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { bytes: MAX_BYTES, files: MAX_FILES }
    }
}

impl Allowance {
    pub fn count_bytes(&mut self, count: usize) -> Result<(), Fault> {
        self.bytes = self.bytes.checked_sub(count).ok_or(Fault::UnpacksTooLarge)?;
        Ok(())
    }

    pub fn count_files(&mut self, count: usize) -> Result<(), Fault> {
        self.files = self.files.checked_sub(count).ok_or(Fault::TooManyFiles)?;
        Ok(())
    }
}

/// One file of a zip file.
pub struct Member {
    /// The file's path in the zip file, with `/` between its parts. It is untrusted, so it must be checked
    /// before it is used as a path on disk.
    pub name: String,
    pub bytes: Result<Vec<u8>, Fault>,
}

impl Member {
    /// True unless the file, or a folder above it, is hidden or was added by the system, as `__MACOSX` is.
    pub fn is_user_file(&self) -> bool {
        self.name.split('/').all(|part| part == "." || is_user_file(Path::new(part)))
    }
}

pub fn is_zip(bytes: &[u8]) -> bool {
    // An empty zip file begins with the second signature.
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Unpacks every file in a zip file. The sizes that the zip file declares are not trusted: each file is read
/// only until the allowance runs out.
pub fn members(bytes: &[u8], allowance: &mut Allowance) -> Result<Vec<Member>, Fault> {
    let damaged = |cause: &dyn std::error::Error| Fault::DamagedArchive(cause.to_string());
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    allowance.count_files(zip.len())?;
    let mut members = Vec::new();
    for index in 0..zip.len() {
        let name = zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().replace('\\', "/");
        if name.ends_with('/') {
            continue;
        }
        let mut unpacked = Vec::new();
        let read = match zip.by_index(index) {
            Ok(file) => file
                .take(allowance.bytes as u64 + 1)
                .read_to_end(&mut unpacked)
                .map_err(|error| damaged(&error)),
            Err(error) => Err(damaged(&error)),
        };
        allowance.count_bytes(unpacked.len())?;
        members.push(Member { name, bytes: read.map(|_| unpacked) });
    }
    Ok(members)
}
