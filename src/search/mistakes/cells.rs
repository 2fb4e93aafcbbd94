//! Models of robot programs that keep one mark or cost for each cell, and so forget which way the robot faced
//! there. One step of these searches is any turn followed by a Go.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::observer::Observer;
use super::order::{FacingOrder, judge_number};
use crate::rules::{Cell, Facing, Pose, Puzzle};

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
    /// True if Go 3 is queued before Go 2, and Go 2 before Go 1.
    longest_first: bool,
    /// True for Dijkstra's algorithm, which takes the cheapest entry and not the oldest.
    uses_a_heap: bool,
}

/// The entries that a search has yet to take, each a pose and its cost.
enum Entries {
    Queue(VecDeque<(Pose, u32)>),
    /// Entries compare as the usual tuple does: by cost, row, column and the judge's number for the facing.
    Heap(BinaryHeap<Reverse<(u32, Cell, usize)>>),
}

impl Entries {
    fn push(&mut self, pose: Pose, cost: u32) {
        match self {
            Self::Queue(queue) => queue.push_back((pose, cost)),
            Self::Heap(heap) => heap.push(Reverse((cost, pose.cell, judge_number(pose.facing)))),
        }
    }

    fn pop(&mut self) -> Option<(Pose, u32)> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Heap(heap) => {
                let Reverse((cost, cell, number)) = heap.pop()?;
                Some((Pose { cell, facing: Facing::ROBOT_JUDGE_ORDER[number] }, cost))
            }
        }
    }
}

/// Every variant of this search: each usual combination of rules, in each order of facings with a
/// queue, and then with a heap, for which that order makes no difference.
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
    let in_order = |order: FacingOrder| {
        ways.map(|(revisit, arrival)| CellSearch {
            order,
            revisit,
            arrival,
            longest_first: false,
            uses_a_heap: false,
        })
    };
    let mut all: Vec<CellSearch> = FacingOrder::all().into_iter().flat_map(in_order).collect();
    // These searches answer much as one that ignores the goal's facing does. So they need the rare order of Go
    // commands that its models have, or a program that uses that order would be given its name.
    let keeps_cheapest = all.iter().filter(|search| search.revisit == Revisit::IfCheaper);
    let reversed: Vec<CellSearch> =
        keeps_cheapest.map(|&search| CellSearch { longest_first: true, ..search }).collect();
    all.extend(reversed);
    all.extend(in_order(FacingOrder::USUAL).map(|search| CellSearch { uses_a_heap: true, ..search }));
    all
}

impl CellSearch {
    /// The answer that this wrong program would print, or `None` if it never reaches the goal.
    pub fn run(&self, puzzle: &Puzzle, observer: &mut impl Observer) -> Option<u32> {
        if self.uses_a_heap {
            // An observer expects entries to be taken first in, first out, so it is given only the start.
            observer.queued(puzzle.start(), 0);
            return self.search(puzzle, &mut ());
        }
        self.search(puzzle, observer)
    }

    fn search(&self, puzzle: &Puzzle, observer: &mut impl Observer) -> Option<u32> {
        let (board, start, goal) = (puzzle.board(), puzzle.start(), puzzle.goal());
        let mut costs = vec![u32::MAX; board.area()];
        costs[board.index(start.cell)] = 0;
        // The cost at which each pose was last queued. A real program would not keep this, but queueing a
        // pose twice at the same cost changes no answer, and could take exponential time.
        let mut queued = vec![u32::MAX; 4 * board.area()];
        let mut queue =
            if self.uses_a_heap { Entries::Heap(BinaryHeap::new()) } else { Entries::Queue(VecDeque::new()) };
        queue.push(start, 0);
        observer.queued(start, 0);
        let mut answer: Option<u32> = None;
        while let Some((pose, cost)) = queue.pop() {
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
                let turned = pose.turned(facing);
                let clear = (1..=3).take_while(|&cells| board.is_floor(turned.ahead(cells))).count() as u32;
                for place in 0..clear {
                    let cell = turned.ahead(if self.longest_first { clear - place } else { place + 1 });
                    let (known, next) = (&mut costs[board.index(cell)], Pose { cell, facing });
                    let is_entered = match self.revisit {
                        Revisit::Never | Revisit::NeverNorCrossed => *known == u32::MAX,
                        Revisit::IfCheaper => cost < *known,
                        Revisit::IfCheaperOrEqual => cost <= *known && cost < queued[board.pose_index(next)],
                    };
                    if is_entered {
                        *known = cost;
                        queued[board.pose_index(next)] = cost;
                        queue.push(next, cost);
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
