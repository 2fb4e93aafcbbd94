//! Searches as a textbook writes them, recorded step by step so that a learner can study them. They are slow, and
//! are only for small boards.
//!
//! - `trace` is the record of one search, whether right or mistaken.
//! - `searcher` is a search whose queue, moves and memory can each be chosen.
//! - `parting` finds the moment at which a search goes a different way from the right one.

mod parting;
mod searcher;
mod trace;

pub use parting::{Difference, Parting};
pub use searcher::{Memory, Moves, Order, Searcher};
pub use trace::{Entry, Trace};

#[cfg(test)]
mod tests;
