//! The Workshop: everything that Parbot does to a user's level files and packs.
//!
//! An [`Operation`] is first planned as a [`Change`], from the files as they are at that moment.
//! [`Workshop::commit`] is the only code that carries out a change, and it keeps three promises:
//!
//! - It touches no file that differs from what the change expects.
//! - It first copies whatever it removes or replaces to Recently removed, which is Parbot's own trash folder.
//! - It does all of the change or none, even if the disk fails or the process dies part-way.
//!
//! Undo, Restore, Save and Import are changes too, so they get the same promises.

mod change;
mod commit;
pub mod drafts;
pub mod export;
pub mod graded;
mod history;
pub mod import;
pub mod names;
mod operations;
mod ownership;
pub mod removed;
mod restore;
mod volume;

pub use change::{Change, ChangeDescription, ChangeKind};
pub use commit::{Workshop, WorkshopError};
pub use history::ChangeHistory;
pub use operations::{Incoming, LevelLocation, Operation};
pub use volume::Volume;

#[cfg(test)]
mod tests;
