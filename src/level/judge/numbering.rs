//! How each of the two problems numbers rows, columns and facings.

use crate::level::Kind;
use crate::rules::Facing;

/// The number of the first row and column: 1 in a puzzle, and 0 in a sandbox.
pub fn first_number(kind: Kind) -> usize {
    match kind {
        Kind::Puzzle => 1,
        Kind::Sandbox => 0,
    }
}

/// The facings in the order of their numbers, which also count from [`first_number`].
pub fn facings(kind: Kind) -> [Facing; 4] {
    match kind {
        Kind::Puzzle => Facing::ROBOT_JUDGE_ORDER,
        Kind::Sandbox => Facing::ALL,
    }
}
