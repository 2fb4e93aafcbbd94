//! Phrases that describe the Workshop's changes and its errors.

use super::{Phrase, say};
use crate::workshop::{Deed, DeedKind, WorkshopError};

impl From<&Deed> for Phrase {
    fn from(Deed { kind, name }: &Deed) -> Self {
        let message = match kind {
            DeedKind::CreatePack => "deed-create-pack",
            DeedKind::DescribePack => "deed-describe-pack",
            DeedKind::RemovePack => "deed-remove-pack",
            DeedKind::Add | DeedKind::Save | DeedKind::Import | DeedKind::Restore => "deed-add",
            DeedKind::Move => "deed-move",
            DeedKind::Reorder => "deed-reorder",
            DeedKind::Rename => "deed-rename",
            DeedKind::Duplicate => "deed-duplicate",
            DeedKind::Delete => "deed-delete",
        };
        say!(message, name = name)
    }
}

impl From<WorkshopError> for Phrase {
    fn from(error: WorkshopError) -> Self {
        match error {
            WorkshopError::Faulty(error) => {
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
