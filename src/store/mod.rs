//! What is kept between runs: progress, daily puzzles, settings, unfinished runs, drafts, received packs and grades.

mod any;
pub mod days;
pub mod disk;
mod document;
pub mod drafts;
pub mod gradebooks;
mod kept;
mod merge;
pub mod progress;
pub mod received_packs;
pub mod resume;
pub mod settings;
mod storage;

pub use any::AnyDocument;
pub use document::{Document, Relocation, Store, Trouble, from_bytes, from_versioned, to_file, to_versioned};
pub use kept::Kept;
pub use storage::{Memory, Storage};

#[cfg(test)]
mod tests;
