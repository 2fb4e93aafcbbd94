//! The screens that explain a puzzle, each of which reveals it.

use super::{routes, search, solution};
use crate::game::session::Context;
use crate::game::verb::Verb;
use crate::rules::Puzzle;

/// A search that finds nothing is still worth watching.
pub fn offers(verb: Verb, par: Option<u32>) -> bool {
    verb == Verb::Search || (par.is_some() && matches!(verb, Verb::Solution | Verb::Routes))
}

pub fn open(verb: Verb, puzzle: &Puzzle, cx: &mut Context) {
    match verb {
        Verb::Search => search::open(puzzle, cx),
        Verb::Routes => routes::open(puzzle, cx),
        Verb::Solution => solution::open(puzzle, false, cx),
        _ => {}
    }
}
