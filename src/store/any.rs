//! A stored document of any kind. An export holds several kinds, and Import has to work out which each file
//! is.

use super::days::Days;
use super::drafts::Drafts;
use super::gradebooks::Gradebooks;
use super::progress::Progress;
use super::received_packs::ReceivedPacks;
use super::resume::Resume;
use super::settings::Settings;
use super::{Document, Relocation, StoreError, from_bytes, to_file};

#[derive(Clone, Debug)]
pub enum AnyDocument {
    Progress(Progress),
    Days(Days),
    Drafts(Drafts),
    Resume(Box<Resume>),
    ReceivedPacks(ReceivedPacks),
    Gradebooks(Gradebooks),
    Settings(Settings),
}

type Reader = fn(String, Vec<u8>) -> Result<AnyDocument, StoreError>;

/// For each kind of document, the name of its file without the extension, and the function that reads it.
const KINDS: [(&str, Reader); 7] = [
    (Progress::NAME, |file, bytes| from_bytes(file, bytes).map(AnyDocument::Progress)),
    (Days::NAME, |file, bytes| from_bytes(file, bytes).map(AnyDocument::Days)),
    (Drafts::NAME, |file, bytes| from_bytes(file, bytes).map(AnyDocument::Drafts)),
    (Resume::NAME, |file, bytes| from_bytes(file, bytes).map(Box::new).map(AnyDocument::Resume)),
    (ReceivedPacks::NAME, |file, bytes| from_bytes(file, bytes).map(AnyDocument::ReceivedPacks)),
    (Gradebooks::NAME, |file, bytes| from_bytes(file, bytes).map(AnyDocument::Gradebooks)),
    (Settings::NAME, |file, bytes| from_bytes(file, bytes).map(AnyDocument::Settings)),
];

impl AnyDocument {
    /// Reads a file as the kind of document that its name begins with, or returns `None` if there is no such
    /// kind. Only the beginning is compared, because a browser renames a second download to `progress
    /// (1).ron`.
    pub fn named(file: &str, bytes: Vec<u8>) -> Option<Result<Self, StoreError>> {
        let (_, read) = KINDS.iter().find(|(name, _)| file.starts_with(name))?;
        Some(read(file.to_owned(), bytes))
    }

    /// Reads a file as a document, choosing the kind by its name or else by trying each kind in turn. Returns
    /// `None` if the file does not look like a document at all.
    pub fn recognise(file: &str, bytes: &[u8]) -> Option<Result<Self, StoreError>> {
        let (beginning, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(200)]);
        let beginning: String = beginning.split_whitespace().collect();
        let after_the_version =
            beginning.strip_prefix("(version:").map(|rest| rest.trim_start_matches(char::is_numeric));
        // Every document begins `(version: N, data`. Allow for a file that is cut off partway through `data`.
        let looks_like_one =
            after_the_version.is_some_and(|rest| rest.starts_with(",data") || ",data".starts_with(rest));
        if looks_like_one && let Some(read) = Self::named(file, bytes.to_vec()) {
            return Some(read);
        }
        let mut damage = None;
        for (_, read) in KINDS {
            match read(file.to_owned(), bytes.to_vec()) {
                Ok(document) => return Some(Ok(document)),
                Err(trouble @ StoreError::Unreadable { .. }) => damage = damage.or(Some(trouble)),
                Err(StoreError::Newer { .. } | StoreError::NotSaved { .. }) => {}
            }
        }
        // Report the file as being from a newer release only if its version was too high for every kind.
        looks_like_one.then(|| Err(damage.unwrap_or(StoreError::Newer { file: file.to_owned() })))
    }

    /// The document's file name and text.
    pub fn to_file(&self) -> Result<(String, String), ron::Error> {
        match self {
            Self::Progress(document) => to_file(document),
            Self::Days(document) => to_file(document),
            Self::Drafts(document) => to_file(document),
            Self::Resume(document) => to_file(document.as_ref()),
            Self::ReceivedPacks(document) => to_file(document),
            Self::Gradebooks(document) => to_file(document),
            Self::Settings(document) => to_file(document),
        }
    }

    /// Rewrites the paths that the document holds. See [`Relocation`].
    pub fn relocate(&mut self, new_path: Relocation) {
        match self {
            Self::Drafts(drafts) => drafts.relocate(new_path),
            Self::Resume(resume) => resume.relocate(new_path),
            Self::Gradebooks(gradebooks) => gradebooks.relocate(new_path),
            Self::Progress(_) | Self::Days(_) | Self::ReceivedPacks(_) | Self::Settings(_) => {}
        }
    }
}
