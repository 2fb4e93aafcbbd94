//! The fewest commands from the start to every pose of a board with no machines, whatever its goal.

use std::collections::VecDeque;

use crate::rules::{Command, Puzzle};

/// By each pose's index. `None` for one that cannot be reached.
pub fn from_the_start(puzzle: &Puzzle) -> Vec<Option<u32>> {
    let board = puzzle.board();
    let mut distances = vec![None; 4 * board.area()];
    distances[board.pose_index(puzzle.start())] = Some(0);
    let mut queue = VecDeque::from([(puzzle.start(), 0)]);
    while let Some((pose, distance)) = queue.pop_front() {
        for command in Command::ALL.into_iter().filter(|&command| puzzle.allows(command)) {
            if let Ok(next) = board.apply(pose, command)
                && distances[board.pose_index(next)].is_none()
            {
                distances[board.pose_index(next)] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}
