//! Parbot is golf for a factory robot. This library holds its rules, its solver and its level reader.
//!
//! ```
//! use parbot::{Run, Stars};
//!
//! let text = r#"Puzzle(
//!     name: "Corner",
//!     map: ["....", ".##."],
//!     start: (row: 1, col: 1, facing: East),
//!     goal: (row: 2, col: 4, facing: Any),
//! )"#;
//! let levels = parbot::read_levels("corner.ron", text.as_bytes())?;
//! let puzzle = levels[0].setup.puzzle().ok_or("a sandbox")?;
//! assert_eq!(parbot::par(puzzle), Some(3));
//!
//! let mut run = Run::new(puzzle);
//! for command in parbot::solve(puzzle).ok_or("no route")? {
//!     run.push(command)?;
//! }
//! assert!(run.is_finished());
//! assert_eq!(Stars::for_run(4, 3).count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much of the lower layers serves only the window, or only the command line. The default build finds what is truly dead.
#![cfg_attr(any(not(feature = "game"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod assets;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(feature = "game")]
mod game;
mod learn;
mod level;
mod picture;
mod rules;
mod search;
mod store;
mod text;
#[cfg(not(target_family = "wasm"))]
mod tutor;
mod workshop;

pub use level::{Level, ReadError, Setup, read_levels};
pub use rules::{
    Blocked, Board, Cell, Command, Facing, Goal, Misplaced, Piece, Pose, Puzzle, Refusal, Run, Sandbox,
    Stars, Tile,
};
pub use search::{par, solve};

/// What the binary, the tests and the benchmarks need. Any of it may change in any release.
#[doc(hidden)]
pub mod internal;
