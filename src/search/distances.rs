//! The fewest commands from the start to every pose of a board with no machines, whatever its goal.

use super::forward::ForwardSearch;
use super::job::finish;
use super::robot::RobotSpace;
use super::space::{StateNumber, StateSpace};
use crate::rules::Puzzle;

/// The distance of each pose, indexed by `Board::pose_index`. `None` for a pose that cannot be reached.
pub fn from_the_start(puzzle: &Puzzle) -> Vec<Option<u32>> {
    let (board, space) = (puzzle.board(), RobotSpace::new(puzzle));
    let mut distances = vec![None; 4 * board.area()];
    let record = |wave: &[StateNumber], distance: u32| {
        for &number in wave {
            distances[board.pose_index(space.state(number).pose)] = Some(distance);
        }
    };
    finish(async |meter| ForwardSearch::everywhere(&space, meter, record).await);
    distances
}
