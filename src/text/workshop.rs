//! Phrases that describe the Workshop's changes and its errors.

use super::{Phrase, say};
use crate::workshop::{ChangeDescription, ChangeKind, WorkshopError};

impl From<&ChangeDescription> for Phrase {
    fn from(ChangeDescription { kind, name }: &ChangeDescription) -> Self {
        let message = match kind {
            ChangeKind::CreatePack => "deed-create-pack",
            ChangeKind::EditCover => "deed-describe-pack",
            ChangeKind::RemovePack => "deed-remove-pack",
            ChangeKind::Add | ChangeKind::Save | ChangeKind::Import | ChangeKind::Restore => "deed-add",
            ChangeKind::Move => "deed-move",
            ChangeKind::Reorder => "deed-reorder",
            ChangeKind::Rename => "deed-rename",
            ChangeKind::Duplicate => "deed-duplicate",
            ChangeKind::Delete => "deed-delete",
        };
        say!(message, name = name)
    }
}

impl From<WorkshopError> for Phrase {
    fn from(error: WorkshopError) -> Self {
        match error {
            WorkshopError::BadFile(error) => {
                say!("nothing-changed", file = error.origin().to_owned(), cause = error.fault())
            }
            WorkshopError::Changed(file) => say!("changed-since", file = file.display().to_string()),
            WorkshopError::NotWritten { file, cause } => {
                say!("not-written", file = file.display().to_string(), cause = cause)
            }
            WorkshopError::NotKept { cause } => say!("not-kept", cause = cause),
        }
    }
}
