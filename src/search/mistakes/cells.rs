//! Models of robot programs that keep one mark or cost for each cell, and so forget which way the robot faced
//! there. One step of these searches is any turn followed by a Go.

use std::collections::VecDeque;

use super::observer::Observer;
use super::order::FacingOrder;
use crate::rules::{Pose, Puzzle};

/// The rule by which a learner's search lets itself revisit a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Revisit {
    Never,
    /// Never, and a Go also stops at a visited cell as if it were a wall.
    NeverNorCrossed,
    /// If the new cost is lower than the cell's best so far.
    IfCheaper,
    /// If the new cost is lower than or equal to the cell's best so far.
    IfCheaperOrEqual,
}

/// Which of the arrivals on the goal's cell the search takes as its answer, after adding the turns that are
/// needed to face the goal's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GoalArrival {
    First,
    Last,
    Best,
}

#[derive(Clone, Copy, Debug)]
pub struct CellSearch {
    order: FacingOrder,
    revisit: Revisit,
    arrival: GoalArrival,
}

/// Every variant of this search: each usual combination of rules, in each order of facings.
pub fn all() -> Vec<CellSearch> {
    let ways = [
        (Revisit::Never, GoalArrival::First),
        (Revisit::NeverNorCrossed, GoalArrival::First),
        (Revisit::IfCheaper, GoalArrival::First),
        (Revisit::IfCheaper, GoalArrival::Last),
        (Revisit::IfCheaper, GoalArrival::Best),
        (Revisit::IfCheaperOrEqual, GoalArrival::First),
        (Revisit::IfCheaperOrEqual, GoalArrival::Best),
    ];
    FacingOrder::all()
        .into_iter()
        .flat_map(|order| ways.map(|(revisit, arrival)| CellSearch { order, revisit, arrival }))
        .collect()
}

impl CellSearch {
    /// The answer that this wrong program would print, or `None` if it never reaches the goal.
    pub fn run(&self, puzzle: &Puzzle, observer: &mut impl Observer) -> Option<u32> {
        let (board, start, goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
        let mut costs = vec![u32::MAX; board.area()];
        costs[board.index(start.cell)] = 0;
        // The cost at which each pose was last queued. A real program would not keep this, but queueing a
        // pose twice at the same cost changes no answer, and could take exponential time.
        let mut queued = vec![u32::MAX; 4 * board.area()];
        let mut queue = VecDeque::from([(start, 0)]);
        observer.queued(start, 0);
        let mut answer: Option<u32> = None;
        while let Some((pose, cost)) = queue.pop_front() {
            observer.took(pose, cost);
            if pose.cell == goal.cell {
                let total = cost + goal.facing.map_or(0, |facing| pose.facing.turns_to(facing));
                match self.arrival {
                    GoalArrival::First => return Some(total),
                    GoalArrival::Last => answer = Some(total),
                    GoalArrival::Best => answer = Some(answer.map_or(total, |best| best.min(total))),
                }
            }
            for facing in self.order.facings(pose.facing) {
                let cost = cost + pose.facing.turns_to(facing) + 1;
                let ahead = std::iter::successors(Some(pose.cell), |cell| Some(cell.towards(facing))).skip(1);
                for cell in ahead.take(3).take_while(|&cell| board.is_floor(cell)) {
                    let (known, next) = (&mut costs[board.index(cell)], Pose { cell, facing });
                    let is_entered = match self.revisit {
                        Revisit::Never | Revisit::NeverNorCrossed => *known == u32::MAX,
                        Revisit::IfCheaper => cost < *known,
                        Revisit::IfCheaperOrEqual => cost <= *known && cost < queued[board.pose_index(next)],
                    };
                    if is_entered {
                        *known = cost;
                        queued[board.pose_index(next)] = cost;
                        queue.push_back((next, cost));
                        observer.queued(next, cost);
                        continue;
                    }
                    observer.dropped(next, cost);
                    if self.revisit == Revisit::NeverNorCrossed {
                        break;
                    }
                }
            }
        }
        answer
    }
}
