//! Reads and writes judge text: the input of two problems on the Baekjoon online judge, 1726 for puzzles and
//! 14503 for sandboxes.
//!
//! A *case* is one level in this format. It begins with its size, `rows cols`. A puzzle then has its grid of
//! `0` for floor and `1` for wall, its start and its goal. A sandbox has its start and then its grid. A start
//! or a goal is a *pose*, written `row col facing`.
//!
//! People collect cases with titles and the expected answers between them, and paste them into their
//! programs. `comments` and `strings` remove the program's syntax, `find` looks for the cases in what is
//! left, and `case` reads each one.

mod case;
mod cause;
mod comments;
mod cursor;
mod find;
mod numbering;
mod row;
mod strings;
mod write;

pub use find::read;
pub use numbering::facings;
pub use write::{Unwritable, write, write_pose};
