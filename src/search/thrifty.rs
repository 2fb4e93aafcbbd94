//! The best solution for a player with a habit: the fewest cells first, or the fewest turns first.
//!
//! This is Dijkstra's algorithm on pairs (habit's cost, commands). A command adds at most 3 to the
//! first, so four buckets in a ring replace the heap.

use std::collections::VecDeque;

use super::job::Meter;
use crate::rules::{Command, Pose, Puzzle, Run};

/// What a player saves before anything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    FewestCells,
    FewestTurns,
}

impl Habit {
    fn cost(self, command: Command) -> u32 {
        match self {
            Self::FewestCells => command.cells(),
            Self::FewestTurns => command.turns(),
        }
    }
}

/// Of the solutions that suit `habit` best, one with the fewest commands.
pub async fn solve(puzzle: &Puzzle, habit: Habit, meter: &Meter) -> Option<Run> {
    let board = puzzle.board();
    // The command by which each settled pose was reached. The start's entry is never followed.
    let mut reached_by: Vec<Option<Command>> = vec![None; board.area() * 4];
    let mut buckets: [Vec<(u32, Pose, Command)>; 4] = Default::default();
    let mut free: VecDeque<(u32, Pose, Command)> = VecDeque::new();
    buckets[0].push((0, puzzle.start(), Command::Go1));

    for cost in 0.. {
        let mut bucket = std::mem::take(&mut buckets[cost % 4]);
        if bucket.is_empty() && buckets.iter().all(Vec::is_empty) {
            break;
        }
        // Poses reached at no extra cost come out of `free` in order of commands, so merging it
        // with the sorted bucket settles each pose at its fewest.
        bucket.retain(|entry| reached_by[board.pose_index(entry.1)].is_none());
        bucket.sort_by_key(|entry| std::cmp::Reverse(entry.0));
        loop {
            let take_free = free.front().is_some_and(|a| bucket.last().is_none_or(|b| a.0 < b.0));
            let Some((count, pose, by)) = (if take_free { free.pop_front() } else { bucket.pop() }) else {
                break;
            };
            let slot = &mut reached_by[board.pose_index(pose)];
            if slot.is_some() {
                continue;
            }
            *slot = Some(by);
            if puzzle.goal().accepts(pose) {
                return trace_back(puzzle, &reached_by, pose);
            }
            for command in Command::ALL {
                let Ok(next) = board.apply(pose, command) else { continue };
                if reached_by[board.pose_index(next)].is_none() {
                    match habit.cost(command) as usize {
                        0 => free.push_back((count + 1, next, command)),
                        extra => buckets[(cost + extra) % 4].push((count + 1, next, command)),
                    }
                }
            }
            meter.spend(2).await;
        }
        buckets[cost % 4] = bucket;
    }
    None
}

fn trace_back(puzzle: &Puzzle, reached_by: &[Option<Command>], mut pose: Pose) -> Option<Run> {
    let mut commands = Vec::new();
    while pose != puzzle.start() {
        let command = reached_by[puzzle.board().pose_index(pose)]?;
        commands.push(command);
        pose = puzzle.board().origin(pose, command)?;
    }
    commands.reverse();
    Some(Run::replay(puzzle, &commands).0)
}
