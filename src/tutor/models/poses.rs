//! Models of robot programs that do a breadth-first search over poses (a cell and a facing), each with one
//! bug.

use std::collections::VecDeque;

use super::order::{Order, shuffles, turns_between};
use crate::level::{Kind, judge};
use crate::rules::{Facing, Pose, Puzzle};
use crate::tutor::mistake::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slip {
    /// A U-turn is queued as one step, of cost 2.
    UTurn,
    /// A Go may not end on a cell that has been seen in any facing. If `stops`, it may not cross one either.
    MarksCells { stops: bool },
    /// A Go skips a wall and carries on, where it should stop.
    JumpsWalls,
    /// A Go stops at a pose that has been seen, where it should skip it and carry on.
    StopsAtSeen,
    /// The judge's numbers for the facings are mixed up: number `n` is read as the facing whose number is at
    /// index `n` of this permutation.
    Misreads([usize; 4]),
    /// A turn adds 1 to the facing's number or subtracts 1. That is wrong, since the judge's facings 1 and 2
    /// are opposite each other.
    TurnsByNumber,
    /// The search ends as soon as it reaches the goal's cell.
    IgnoresGoalFacing,
}

/// The moment at which the search marks a pose as seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Marking {
    WhenQueued,
    /// When the pose is taken from the queue.
    WhenTaken,
    /// When the pose is queued, but it is queued again if it is later reached more cheaply.
    UnlessCheaper,
}

#[derive(Clone, Copy, Debug)]
pub struct Search {
    slip: Slip,
    order: Order,
    /// True if turns are queued before Go commands.
    turns_first: bool,
    marking: Marking,
    /// True if the search stops on the goal's cell, and adds the turns that are needed to face the goal's
    /// way.
    adds_last_turns: bool,
}

/// Every variant of this search, with the mistake that it makes.
pub fn all() -> Vec<(Mistake, Search)> {
    let usual = |slip: Slip| Search {
        slip,
        order: Order::usual(),
        turns_first: false,
        marking: Marking::WhenQueued,
        adds_last_turns: false,
    };
    let mut all = vec![
        (Mistake::JumpsWalls, usual(Slip::JumpsWalls)),
        (Mistake::IgnoresGoalFacing, usual(Slip::IgnoresGoalFacing)),
        (Mistake::FacingNumbers, usual(Slip::TurnsByNumber)),
    ];
    all.extend(shuffles().skip(1).map(|places| (Mistake::FacingNumbers, usual(Slip::Misreads(places)))));
    for order in Order::all() {
        for turns_first in [false, true] {
            let search = |slip: Slip, marking: Marking| Search { order, turns_first, marking, ..usual(slip) };
            for marking in [Marking::WhenQueued, Marking::WhenTaken, Marking::UnlessCheaper] {
                all.push((Mistake::UTurn, search(Slip::UTurn, marking)));
            }
            all.push((
                Mistake::UTurn,
                Search { adds_last_turns: true, ..search(Slip::UTurn, Marking::WhenQueued) },
            ));
            all.push((
                Mistake::IgnoresGoalFacing,
                Search { adds_last_turns: true, ..search(Slip::IgnoresGoalFacing, Marking::WhenQueued) },
            ));
            // This bug needs poses to be marked when queued. If they are marked when taken, it does no harm.
            all.push((Mistake::StopsAtSeen, search(Slip::StopsAtSeen, Marking::WhenQueued)));
            for stops in [false, true] {
                all.push((Mistake::MarksCells, search(Slip::MarksCells { stops }, Marking::WhenQueued)));
            }
        }
    }
    all
}

const UNSEEN: u32 = u32::MAX;

impl Search {
    /// The answer that this wrong program would print, or `None` if it never reaches the goal.
    pub fn run(&self, puzzle: &Puzzle) -> Option<u32> {
        let board = puzzle.board();
        let start = puzzle.start().turned(self.read(puzzle.start().facing));
        let goal = Pose { cell: puzzle.goal().cell, facing: self.read(puzzle.goal().facing?) };
        let mut costs = vec![UNSEEN; 4 * board.area()];
        if self.marking != Marking::WhenTaken {
            costs[board.pose_index(start)] = 0;
        }
        let mut queue = VecDeque::from([(start, 0)]);
        let mut next = Vec::new();
        while let Some((pose, cost)) = queue.pop_front() {
            if pose.cell == goal.cell && self.adds_last_turns {
                return Some(cost + turns_between(pose.facing, goal.facing));
            }
            if pose == goal || pose.cell == goal.cell && self.slip == Slip::IgnoresGoalFacing {
                return Some(cost);
            }
            if self.marking == Marking::WhenTaken {
                if costs[board.pose_index(pose)] != UNSEEN {
                    continue;
                }
                costs[board.pose_index(pose)] = cost;
            }
            self.add_goes(pose, puzzle, &costs, &mut next);
            let goes = next.len();
            self.add_turns(pose, &mut next);
            if self.turns_first {
                next.rotate_left(goes);
            }
            for (pose, price) in next.drain(..) {
                let known = &mut costs[board.pose_index(pose)];
                if *known == UNSEEN || self.marking == Marking::UnlessCheaper && cost + price < *known {
                    if self.marking != Marking::WhenTaken {
                        *known = cost + price;
                    }
                    queue.push_back((pose, cost + price));
                }
            }
        }
        None
    }

    /// The facing that this program understands when the input gives `facing`.
    fn read(&self, facing: Facing) -> Facing {
        let Slip::Misreads(places) = self.slip else { return facing };
        judge::facings(Kind::Puzzle)[places[number(facing)]]
    }

    /// Appends to `next` each pose that this program reaches with one Go, and its cost.
    fn add_goes(&self, mut pose: Pose, puzzle: &Puzzle, costs: &[u32], next: &mut Vec<(Pose, u32)>) {
        let board = puzzle.board();
        let is_seen = |pose: Pose| costs[board.pose_index(pose)] != UNSEEN;
        for _ in 0..3 {
            pose.cell = pose.cell.towards(pose.facing);
            if !board.is_floor(pose.cell) {
                if self.slip == Slip::JumpsWalls {
                    continue;
                }
                return;
            }
            if self.slip == Slip::StopsAtSeen && is_seen(pose) {
                return;
            }
            if let Slip::MarksCells { stops } = self.slip
                && Facing::ALL.into_iter().any(|facing| is_seen(pose.turned(facing)))
            {
                if stops {
                    return;
                }
                continue;
            }
            next.push((pose, 1));
        }
    }

    /// Appends to `next` each pose that this program reaches with one turn, and its cost.
    fn add_turns(&self, pose: Pose, next: &mut Vec<(Pose, u32)>) {
        for facing in self.order.from(pose.facing) {
            let price = if self.slip == Slip::TurnsByNumber {
                turns_between(Facing::from_index(number(pose.facing)), Facing::from_index(number(facing)))
            } else {
                turns_between(pose.facing, facing)
            };
            if price == 1 || price == 2 && self.slip == Slip::UTurn {
                next.push((pose.turned(facing), price));
            }
        }
    }
}

/// The judge's number for a facing, from 0.
fn number(facing: Facing) -> usize {
    judge::facings(Kind::Puzzle).into_iter().take_while(|&other| other != facing).count()
}
