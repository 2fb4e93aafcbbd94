//! Everything that Parbot does to a user's files.
//!
//! An operation is first worked out as a [`Change`], from the files as they are at that moment. [`Workshop::commit`]
//! is the only code that carries one out, and it keeps three promises:
//!
//! - It touches no file that differs from what the change expects.
//! - It copies whatever it removes or replaces to Recently removed first.
//! - It does all of the change or none, even if the disk fails or the process dies part-way.
//!
//! Undo, Restore, Save and Import are changes like any other.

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

pub use change::{Change, Deed, DeedKind};
pub use commit::{Workshop, WorkshopError};
pub use history::History;
pub use operations::{Incoming, LevelIn, Operation};
pub use volume::Volume;

#[cfg(test)]
mod tests;
