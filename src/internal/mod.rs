//! What the binary, the benchmarks and the fuzzer need.

pub mod fuzz;

pub use crate::cli::main;
use crate::rules::Puzzle;
use crate::search::generate::{self, Difficulty};
use crate::search::job::finish;

/// The name of each difficulty, and a way to generate a puzzle of it from a seed.
pub fn generators() -> impl Iterator<Item = (&'static str, impl Fn(u64) -> Puzzle)> {
    Difficulty::ALL.into_iter().map(|difficulty| {
        let generate =
            move |seed: u64| finish(async |meter| generate::generate(&difficulty.terms(), seed, meter).await);
        (difficulty.name(), generate)
    })
}
