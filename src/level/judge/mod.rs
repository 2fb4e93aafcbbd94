//! Levels as the judges write them: Baekjoon 1726 for puzzles, and 14503 for sandboxes.

mod blame;
mod case;
mod comments;
mod cursor;
mod find;
mod numbering;
mod row;
mod strings;
mod write;

pub use find::read;
pub use numbering::facings;
pub use write::{Unfit, write, write_pose};
