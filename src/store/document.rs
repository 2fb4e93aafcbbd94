//! Versioned RON documents that are never lost.
//!
//! A document lives in `name.ron`. If that cannot be read, or is newer than this release, it is left
//! exactly as it is, and the document moves on to `name.2.ron`, and so on. Reading merges every one
//! that can be read, so a file that is mended, or that a later release understands, counts again.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ron::error::SpannedResult;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Storage;
use crate::level::source::Source;

/// How many files one document may pass through.
const MAX_FILES: usize = 32;

/// What a path becomes as a document goes into an export or comes out of one. `None` if it has no meaning there.
pub type Relocation<'a> = &'a dyn Fn(&Path) -> Option<PathBuf>;

pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const NAME: &'static str;
    const VERSION: u32;

    /// Makes here the changes that turned `base` into `changed`.
    fn merge(&mut self, base: &Self, changed: &Self);

    /// Reads a file of this `version` or an earlier one.
    fn read(text: &str, _version: u32) -> SpannedResult<Self> {
        data(text)
    }

    /// Takes in the same document from another file.
    fn absorb(&mut self, other: &Self) {
        self.merge(&Self::default(), other);
    }
}

/// Something that the user should be told about their stored files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Unreadable { file: String, cause: String },
    Newer { file: String },
    NotSaved { file: String, cause: String },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
#[serde(rename = "Envelope")]
struct VersionOnly {
    version: u32,
}

#[derive(Clone)]
pub struct Store(pub Arc<dyn Storage>);

/// What the files of a document hold.
struct Survey<D> {
    document: D,
    /// The files that could be read, or else the first that does not exist.
    usable: Vec<String>,
    troubles: Vec<Trouble>,
}

impl Store {
    pub fn load<D: Document>(&self) -> (D, Vec<Trouble>) {
        let survey = self.survey();
        (survey.document, survey.troubles)
    }

    /// Locks, reads, applies `change` and writes. Gives the document as it now stands.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> Result<D, Trouble> {
        let not_saved = |name: &str, cause: String| Trouble::NotSaved { file: self.0.describe(name), cause };
        let first = file_name::<D>(1);
        let _lock = self.0.lock().map_err(|error| not_saved(&first, error.to_string()))?;
        let Survey { mut document, usable, .. } = self.survey::<D>();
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

    fn survey<D: Document>(&self) -> Survey<D> {
        let mut survey = Survey { document: D::default(), usable: Vec::new(), troubles: Vec::new() };
        let mut free = None;
        for name in (1..=MAX_FILES).map(file_name::<D>) {
            let file = self.0.describe(&name);
            match self.0.read(&name) {
                Ok(None) => {
                    free.get_or_insert(name);
                }
                Ok(Some(bytes)) => match from_bytes(file, bytes) {
                    Ok(document) => {
                        survey.document.absorb(&document);
                        survey.usable.push(name);
                    }
                    Err(trouble) => survey.troubles.push(trouble),
                },
                Err(error) => survey.troubles.push(Trouble::Unreadable { file, cause: error.to_string() }),
            }
        }
        if survey.usable.is_empty()
            && let Some(free) = free
        {
            survey.usable.push(free);
        }
        // A folder that cannot be read fails for every name. Once is enough to say so.
        survey.troubles.truncate(3);
        survey
    }
}

fn file_name<D: Document>(number: usize) -> String {
    if number == 1 { format!("{}.ron", D::NAME) } else { format!("{}.{number}.ron", D::NAME) }
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(32)
}

/// A document's file name and text.
pub fn to_file<D: Document>(document: &D) -> Result<(String, String), ron::Error> {
    Ok((file_name::<D>(1), to_versioned(document, D::VERSION)?))
}

pub fn from_bytes<D: Document>(file: String, bytes: Vec<u8>) -> Result<D, Trouble> {
    let (text, version) = text_and_version(&file, bytes, D::VERSION)?;
    D::read(&text, version).map_err(|error| Trouble::Unreadable { file, cause: error.to_string() })
}

/// Any data in the form that every stored file has: `(version: 1, data: ...)`.
pub fn to_versioned<T: Serialize>(data: &T, version: u32) -> Result<String, ron::Error> {
    // Left to itself, RON would end lines otherwise on Windows.
    let layout = ron::ser::PrettyConfig::new().new_line("\n");
    Ok(options().to_string_pretty(&Envelope { version, data }, layout)? + "\n")
}

pub fn from_versioned<T: DeserializeOwned>(file: String, bytes: Vec<u8>, newest: u32) -> Result<T, Trouble> {
    let (text, _) = text_and_version(&file, bytes, newest)?;
    data(&text).map_err(|error| Trouble::Unreadable { file, cause: error.to_string() })
}

fn text_and_version(file: &str, bytes: Vec<u8>, newest: u32) -> Result<(String, u32), Trouble> {
    let unreadable = |cause: String| Trouble::Unreadable { file: file.to_owned(), cause };
    let not_text = |_| unreadable(io::Error::from(io::ErrorKind::InvalidData).to_string());
    let text = Source::decode(file.to_owned(), bytes).map_err(not_text)?.text;
    let VersionOnly { version } = options().from_str(&text).map_err(|error| unreadable(error.to_string()))?;
    if version > newest {
        return Err(Trouble::Newer { file: file.to_owned() });
    }
    Ok((text, version))
}

/// What a file holds beside its version.
pub(super) fn data<T: DeserializeOwned>(text: &str) -> SpannedResult<T> {
    Ok(options().from_str::<Envelope<T>>(text)?.data)
}
