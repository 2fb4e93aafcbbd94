//! Walls off the parts of a plain board that a player who makes the fewest turns would never visit, so that the search
//! for that player's run has little left to cover.
//!
//! It counts *straights*, which have a turn between each two.

use super::flood::{UNREACHED, flood, place};
use crate::rules::{Board, Puzzle, Tile};
use crate::search::job::Meter;

/// How many straights more than the fewest may be counted through a cell of the best run. Facing the right way costs up
/// to two more turns at each end. A cell in the middle of a straight counts that straight from both ends, which is one
/// more.
const SLACK: u32 = 5;

/// A copy of `puzzle` that has every cell of every run with the fewest turns.
pub async fn for_fewest_turns(puzzle: &Puzzle, meter: &Meter) -> Puzzle {
    let (board, start, goal) = (puzzle.board(), puzzle.start().cell, puzzle.goal().cell);
    let from_start = flood(board, start, usize::MAX, |_, _| true, meter).await;
    let most = from_start[place(board, goal)].saturating_add(1 + SLACK).min(UNREACHED - 1);
    let is_kept = |place: usize, from_goal: u32| from_start[place].saturating_add(from_goal) <= most;
    let from_goal = flood(board, goal, usize::MAX, is_kept, meter).await;
    puzzle.on(Board::from_fn(board.rows(), board.cols(), |cell| {
        let place = place(board, cell);
        // The rarer condition comes first, so that the processor can predict it.
        if from_goal[place] != UNREACHED && is_kept(place, from_goal[place]) && board.is_floor(cell) {
            Tile::Floor
        } else {
            Tile::Wall
        }
    }))
}
