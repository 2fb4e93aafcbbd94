//! Searches that keep one mark or cost for each cell. A step is any turn and then a Go.

use std::collections::VecDeque;

use super::order::{Order, turns_between};
use crate::rules::{Pose, Puzzle};

/// When a cell is entered again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Again {
    Never,
    /// Never, and a Go does not cross it.
    NorCrossed,
    IfCheaper,
    IfNoDearer,
}

/// Which arrival on the goal's cell gives the answer. The turns that are left are added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Finish {
    First,
    Last,
    Best,
}

#[derive(Clone, Copy, Debug)]
pub struct Search {
    order: Order,
    again: Again,
    finish: Finish,
}

pub fn all() -> Vec<Search> {
    let ways = [
        (Again::Never, Finish::First),
        (Again::NorCrossed, Finish::First),
        (Again::IfCheaper, Finish::First),
        (Again::IfCheaper, Finish::Last),
        (Again::IfCheaper, Finish::Best),
        (Again::IfNoDearer, Finish::First),
        (Again::IfNoDearer, Finish::Best),
    ];
    Order::all()
        .into_iter()
        .flat_map(|order| ways.map(|(again, finish)| Search { order, again, finish }))
        .collect()
}

impl Search {
    pub fn run(&self, puzzle: &Puzzle) -> Option<u32> {
        let (board, start, goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
        let mut costs = vec![u32::MAX; board.area()];
        costs[board.index(start.cell)] = 0;
        // Queueing a pose twice at one cost changes no answer, and could take for ever.
        let mut queued = vec![u32::MAX; 4 * board.area()];
        let mut queue = VecDeque::from([(start, 0)]);
        let mut answer: Option<u32> = None;
        while let Some((pose, cost)) = queue.pop_front() {
            if pose.cell == goal.cell {
                let total = cost + turns_between(pose.facing, goal.facing?);
                match self.finish {
                    Finish::First => return Some(total),
                    Finish::Last => answer = Some(total),
                    Finish::Best => answer = Some(answer.map_or(total, |best| best.min(total))),
                }
            }
            for facing in self.order.from(pose.facing) {
                let cost = cost + turns_between(pose.facing, facing) + 1;
                let ahead = std::iter::successors(Some(pose.cell), |cell| Some(cell.towards(facing))).skip(1);
                for cell in ahead.take(3).take_while(|&cell| board.is_floor(cell)) {
                    let (known, next) = (&mut costs[board.index(cell)], Pose { cell, facing });
                    let is_entered = match self.again {
                        Again::Never | Again::NorCrossed => *known == u32::MAX,
                        Again::IfCheaper => cost < *known,
                        Again::IfNoDearer => cost <= *known && cost < queued[board.pose_index(next)],
                    };
                    if is_entered {
                        *known = cost;
                        queued[board.pose_index(next)] = cost;
                        queue.push_back((next, cost));
                    } else if self.again == Again::NorCrossed {
                        break;
                    }
                }
            }
        }
        answer
    }
}
