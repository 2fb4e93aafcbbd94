//! Models of robot programs that do a breadth-first search over poses (a cell and a facing), each with one
//! bug.

use std::collections::VecDeque;

use super::order::{FacingOrder, permutations, turns_between};
use crate::level::{Kind, judge};
use crate::rules::{Facing, Pose, Puzzle};
use crate::tutor::mistake::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bug {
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
    MisreadsFacings([usize; 4]),
    /// A turn adds 1 to the facing's number or subtracts 1. That is wrong, since the judge's facings 1 and 2
    /// are opposite each other.
    TurnsByNumber,
    /// The search ends as soon as it reaches the goal's cell.
    IgnoresGoalFacing,
}

/// The moment at which the search marks a pose as seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MarkSeen {
    WhenQueued,
    /// When the pose is taken from the queue.
    WhenTaken,
    /// When the pose is queued, but it is queued again if it is later reached more cheaply.
    UnlessCheaper,
}

#[derive(Clone, Copy, Debug)]
pub struct PoseSearch {
    bug: Bug,
    order: FacingOrder,
    /// True if turns are queued before Go commands.
    turns_first: bool,
    mark_seen: MarkSeen,
    /// True if the search stops on the goal's cell, and adds the turns that are needed to face the goal's
    /// way.
    adds_last_turns: bool,
}

/// Every variant of this search, with the mistake that it makes.
pub fn all() -> Vec<(Mistake, PoseSearch)> {
    let usual = |bug: Bug| PoseSearch {
        bug,
        order: FacingOrder::usual(),
        turns_first: false,
        mark_seen: MarkSeen::WhenQueued,
        adds_last_turns: false,
    };
    let mut all = vec![
        (Mistake::JumpsWalls, usual(Bug::JumpsWalls)),
        (Mistake::IgnoresGoalFacing, usual(Bug::IgnoresGoalFacing)),
        (Mistake::FacingNumbers, usual(Bug::TurnsByNumber)),
    ];
    all.extend(
        permutations().skip(1).map(|places| (Mistake::FacingNumbers, usual(Bug::MisreadsFacings(places)))),
    );
    for order in FacingOrder::all() {
        for turns_first in [false, true] {
            let search =
                |bug: Bug, mark_seen: MarkSeen| PoseSearch { order, turns_first, mark_seen, ..usual(bug) };
            for mark_seen in [MarkSeen::WhenQueued, MarkSeen::WhenTaken, MarkSeen::UnlessCheaper] {
                all.push((Mistake::UTurn, search(Bug::UTurn, mark_seen)));
            }
            all.push((
                Mistake::UTurn,
                PoseSearch { adds_last_turns: true, ..search(Bug::UTurn, MarkSeen::WhenQueued) },
            ));
            all.push((
                Mistake::IgnoresGoalFacing,
                PoseSearch { adds_last_turns: true, ..search(Bug::IgnoresGoalFacing, MarkSeen::WhenQueued) },
            ));
            // This bug needs poses to be marked when queued. If they are marked when taken, it does no harm.
            all.push((Mistake::StopsAtSeen, search(Bug::StopsAtSeen, MarkSeen::WhenQueued)));
            for stops in [false, true] {
                all.push((Mistake::MarksCells, search(Bug::MarksCells { stops }, MarkSeen::WhenQueued)));
            }
        }
    }
    all
}

const UNSEEN: u32 = u32::MAX;

impl PoseSearch {
    /// The answer that this wrong program would print, or `None` if it never reaches the goal.
    pub fn run(&self, puzzle: &Puzzle) -> Option<u32> {
        let board = puzzle.board();
        let start = puzzle.start().turned(self.facing_as_read(puzzle.start().facing));
        let goal = Pose { cell: puzzle.goal().cell, facing: self.facing_as_read(puzzle.goal().facing?) };
        let mut costs = vec![UNSEEN; 4 * board.area()];
        if self.mark_seen != MarkSeen::WhenTaken {
            costs[board.pose_index(start)] = 0;
        }
        let mut queue = VecDeque::from([(start, 0)]);
        let mut next = Vec::new();
        while let Some((pose, cost)) = queue.pop_front() {
            if pose.cell == goal.cell && self.adds_last_turns {
                return Some(cost + turns_between(pose.facing, goal.facing));
            }
            if pose == goal || pose.cell == goal.cell && self.bug == Bug::IgnoresGoalFacing {
                return Some(cost);
            }
            if self.mark_seen == MarkSeen::WhenTaken {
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
            for (pose, step_cost) in next.drain(..) {
                let known = &mut costs[board.pose_index(pose)];
                if *known == UNSEEN || self.mark_seen == MarkSeen::UnlessCheaper && cost + step_cost < *known
                {
                    if self.mark_seen != MarkSeen::WhenTaken {
                        *known = cost + step_cost;
                    }
                    queue.push_back((pose, cost + step_cost));
                }
            }
        }
        None
    }

    /// The facing that this program understands when the input gives `facing`.
    fn facing_as_read(&self, facing: Facing) -> Facing {
        let Bug::MisreadsFacings(places) = self.bug else { return facing };
        judge::facings(Kind::Puzzle)[places[judge_number(facing)]]
    }

    /// Appends to `next` each pose that this program reaches with one Go, and its cost.
    fn add_goes(&self, mut pose: Pose, puzzle: &Puzzle, costs: &[u32], next: &mut Vec<(Pose, u32)>) {
        let board = puzzle.board();
        let is_seen = |pose: Pose| costs[board.pose_index(pose)] != UNSEEN;
        for _ in 0..3 {
            pose.cell = pose.cell.towards(pose.facing);
            if !board.is_floor(pose.cell) {
                if self.bug == Bug::JumpsWalls {
                    continue;
                }
                return;
            }
            if self.bug == Bug::StopsAtSeen && is_seen(pose) {
                return;
            }
            if let Bug::MarksCells { stops } = self.bug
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
        for facing in self.order.facings(pose.facing) {
            let step_cost = if self.bug == Bug::TurnsByNumber {
                turns_between(
                    Facing::from_index(judge_number(pose.facing)),
                    Facing::from_index(judge_number(facing)),
                )
            } else {
                turns_between(pose.facing, facing)
            };
            if step_cost == 1 || step_cost == 2 && self.bug == Bug::UTurn {
                next.push((pose.turned(facing), step_cost));
            }
        }
    }
}

/// The judge's number for a facing, from 0.
fn judge_number(facing: Facing) -> usize {
    judge::facings(Kind::Puzzle).into_iter().take_while(|&other| other != facing).count()
}
