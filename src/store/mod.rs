//! The player's data that is saved between runs of the game.
//!
//! The data is divided into *documents*, each of which is one RON file:
//!
//! - `progress.rs`: the best result on each level.
//! - `days.rs`: the daily puzzles that have been won.
//! - `resume.rs`: the last level played, and unfinished attempts.
//! - `drafts.rs`: unsaved work in the editor.
//! - `received_packs.rs`: packs that came by a link or a paste, and the student's name.
//! - `gradebooks.rs`: the hand-ins that a teacher has collected.
//! - `settings.rs`: the settings.
//!
//! The other files load and save those:
//!
//! - `storage.rs` has the trait for reading and writing bytes, and `disk.rs` implements it with a folder.
//! - `document.rs` turns documents into versioned files and back.
//! - `loaded.rs` is a window's copy of a document, and `merge.rs` combines the changes of two windows.
//! - `any.rs` reads a document whose kind is not known beforehand, for Import.

mod any;
pub mod days;
pub mod disk;
mod document;
pub mod drafts;
pub mod gradebooks;
mod loaded;
mod merge;
pub mod progress;
pub mod received_packs;
pub mod resume;
pub mod settings;
mod storage;

pub use any::AnyDocument;
pub use document::{
    Document, Relocation, Store, StoreError, from_bytes, from_versioned, to_file, to_versioned,
};
pub use loaded::LoadedDocument;
pub use storage::{Memory, Storage};

#[cfg(test)]
mod tests;
