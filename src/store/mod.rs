//! What is kept between runs: progress, daily puzzles, settings, unfinished runs, drafts and received packs.

pub mod days;
pub mod disk;
mod document;
pub mod drafts;
mod kept;
mod merge;
pub mod progress;
pub mod resume;
pub mod satchel;
pub mod settings;
mod storage;

pub use document::{Document, Store, Trouble, from_bytes, to_file};
pub use kept::Kept;
pub use storage::{Memory, Storage};

#[cfg(test)]
mod tests;
