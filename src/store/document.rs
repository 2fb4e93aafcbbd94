//! Loads and saves documents as RON files with a version number, without ever overwriting a file that cannot
//! be read.
//!
//! A document is normally saved as `name.ron`. If that file is damaged, or was written by a newer release, it
//! is left untouched, and the document is saved as `name.2.ron` instead, then `name.3.ron`, and so on.
//! Loading merges all of these files that can be read. So the data in a file comes back once the file is
//! repaired, or once the game is upgraded.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ron::error::SpannedResult;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Storage;
use crate::level::source::Source;

/// The highest number that is tried in `name.N.ron`.
const MAX_FILES: usize = 32;

/// A function that gives the new form of a path in a document that is being exported or imported. It returns
/// `None` for a path that would have no meaning at the destination.
pub type Relocation<'a> = &'a dyn Fn(&Path) -> Option<PathBuf>;

/// Data that is saved as one file.
pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The file's name, without `.ron`.
    const NAME: &'static str;
    /// The version of the format that this release writes, which is also the newest that it can read.
    const VERSION: u32;

    /// Applies to `self` the changes that turned `base` into `changed`. See `merge.rs`.
    fn merge(&mut self, base: &Self, changed: &Self);

    /// Parses a file of the given version, which is at most [`Self::VERSION`]. Override this if an old
    /// version has a different structure.
    fn read(text: &str, _version: u32) -> SpannedResult<Self> {
        data(text)
    }

    /// Merges in the contents of another file of the same document.
    fn absorb(&mut self, other: &Self) {
        self.merge(&Self::default(), other);
    }
}

/// A problem with a stored file, which the user should be told about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    Unreadable {
        file: String,
        cause: String,
    },
    /// The file was written by a newer release.
    Newer {
        file: String,
    },
    NotSaved {
        file: String,
        cause: String,
    },
}

/// The outer structure of every stored file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// Reads only the version of an [`Envelope`], whatever its data is.
#[derive(Deserialize)]
#[serde(rename = "Envelope")]
struct VersionOnly {
    version: u32,
}

/// Loads and saves documents in a [`Storage`].
#[derive(Clone)]
pub struct Store(pub Arc<dyn Storage>);

/// The result of reading all the numbered files of one document.
struct LoadedFiles<D> {
    /// The merged contents of the files that could be read.
    document: D,
    /// The files that a save should write: those that could be read, or if there are none, the first name
    /// that is free.
    usable: Vec<String>,
    troubles: Vec<StoreError>,
}

impl Store {
    pub fn load<D: Document>(&self) -> (D, Vec<StoreError>) {
        let loaded = self.load_files();
        (loaded.document, loaded.troubles)
    }

    /// Reads the document, applies `change` and writes it back, holding the lock throughout so that no other
    /// window's save is lost. Returns the document as it was written.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> Result<D, StoreError> {
        let not_saved =
            |name: &str, cause: String| StoreError::NotSaved { file: self.0.describe(name), cause };
        let first = file_name::<D>(1);
        let _lock = self.0.lock().map_err(|error| not_saved(&first, error.to_string()))?;
        let LoadedFiles { mut document, usable, .. } = self.load_files::<D>();
        if usable.is_empty() {
            return Err(not_saved(&first, io::Error::from(io::ErrorKind::InvalidData).to_string()));
        }
        change(&mut document);
        let (_, text) = to_file(&document).map_err(|error| not_saved(&first, error.to_string()))?;
        for name in &usable {
            self.0.write(name, text.as_bytes()).map_err(|error| not_saved(name, error.to_string()))?;
        }
        Ok(document)
    }

    fn load_files<D: Document>(&self) -> LoadedFiles<D> {
        let mut loaded = LoadedFiles { document: D::default(), usable: Vec::new(), troubles: Vec::new() };
        let mut free = None;
        for name in (1..=MAX_FILES).map(file_name::<D>) {
            let file = self.0.describe(&name);
            match self.0.read(&name) {
                Ok(None) => {
                    free.get_or_insert(name);
                }
                Ok(Some(bytes)) => match from_bytes(file, bytes) {
                    Ok(document) => {
                        loaded.document.absorb(&document);
                        loaded.usable.push(name);
                    }
                    Err(trouble) => loaded.troubles.push(trouble),
                },
                Err(error) => loaded.troubles.push(StoreError::Unreadable { file, cause: error.to_string() }),
            }
        }
        if loaded.usable.is_empty()
            && let Some(free) = free
        {
            loaded.usable.push(free);
        }
        // If the folder itself cannot be read, every numbered name fails. Report only the first few.
        loaded.troubles.truncate(3);
        loaded
    }
}

fn file_name<D: Document>(number: usize) -> String {
    if number == 1 { format!("{}.ron", D::NAME) } else { format!("{}.{number}.ron", D::NAME) }
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(32)
}

/// The name and the text of the file that `document` is saved as.
pub fn to_file<D: Document>(document: &D) -> Result<(String, String), ron::Error> {
    Ok((file_name::<D>(1), to_versioned(document, D::VERSION)?))
}

/// Parses a document. `file` is the name to use in errors.
pub fn from_bytes<D: Document>(file: String, bytes: Vec<u8>) -> Result<D, StoreError> {
    let (text, version) = text_and_version(&file, bytes, D::VERSION)?;
    D::read(&text, version).map_err(|error| StoreError::Unreadable { file, cause: error.to_string() })
}

/// Writes any data in the form that every stored file has: `(version: 1, data: ...)`.
pub fn to_versioned<T: Serialize>(data: &T, version: u32) -> Result<String, ron::Error> {
    // By default, RON ends lines with `\r\n` on Windows.
    let layout = ron::ser::PrettyConfig::new().new_line("\n");
    Ok(options().to_string_pretty(&Envelope { version, data }, layout)? + "\n")
}

/// Reads what [`to_versioned`] wrote, unless its version is above `newest`.
pub fn from_versioned<T: DeserializeOwned>(
    file: String,
    bytes: Vec<u8>,
    newest: u32,
) -> Result<T, StoreError> {
    let (text, _) = text_and_version(&file, bytes, newest)?;
    data(&text).map_err(|error| StoreError::Unreadable { file, cause: error.to_string() })
}

fn text_and_version(file: &str, bytes: Vec<u8>, newest: u32) -> Result<(String, u32), StoreError> {
    let unreadable = |cause: String| StoreError::Unreadable { file: file.to_owned(), cause };
    let not_text = |_| unreadable(io::Error::from(io::ErrorKind::InvalidData).to_string());
    let text = Source::decode(file.to_owned(), bytes).map_err(not_text)?.text;
    let VersionOnly { version } = options().from_str(&text).map_err(|error| unreadable(error.to_string()))?;
    if version > newest {
        return Err(StoreError::Newer { file: file.to_owned() });
    }
    Ok((text, version))
}

/// Parses the `data` field of a stored file.
pub(super) fn data<T: DeserializeOwned>(text: &str) -> SpannedResult<T> {
    Ok(options().from_str::<Envelope<T>>(text)?.data)
}
