//! Models of robot programs that do a breadth-first search over poses (a cell and a facing), each with one
//! bug.

use std::collections::{HashSet, VecDeque};

use super::mistake::Mistake;
use super::observer::Observer;
use super::order::{FacingOrder, judge_number, permutations};
use crate::rules::{Board, Facing, Goal, Pose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bug {
    /// The search itself is right.
    None,
    /// A U-turn is queued as one step, of this cost.
    UTurn { cost: u32 },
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
    /// There is no Go 3.
    ShortGos,
    /// A Go costs as much as it is long.
    GoCostsCells,
    /// There is only Go 1, which comes to the same as paying for each cell.
    OnlyGoOne,
    /// If the first turn leads to a pose that has been seen, the second is not tried.
    SkipsATurn,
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
    /// True if Go 3 is queued before Go 2, and Go 2 before Go 1.
    longest_first: bool,
    mark_seen: MarkSeen,
    /// True if the search stops on the goal's cell, and adds the turns that are needed to face the goal's
    /// way.
    adds_last_turns: bool,
}

/// The variants of this search that make `mistake`, with the most common first.
pub fn of(mistake: Mistake) -> Vec<PoseSearch> {
    let with = |bug: Bug| PoseSearch { bug, ..PoseSearch::CORRECT };
    let adding_last_turns = |bug: Bug| PoseSearch { adds_last_turns: true, ..with(bug) };
    let marking_in_each_way = |bug: Bug| {
        [MarkSeen::WhenQueued, MarkSeen::WhenTaken, MarkSeen::UnlessCheaper]
            .map(|mark_seen| PoseSearch { mark_seen, ..with(bug) })
    };
    match mistake {
        Mistake::UTurn => {
            let bug = Bug::UTurn { cost: 2 };
            in_every_order(&[&marking_in_each_way(bug)[..], &[adding_last_turns(bug)]].concat())
        }
        Mistake::MarksCells => in_every_order(&[false, true].map(|stops| with(Bug::MarksCells { stops }))),
        Mistake::JumpsWalls => vec![with(Bug::JumpsWalls)],
        // This bug needs poses to be marked when queued. If they are marked when taken, it does no harm.
        Mistake::StopsAtSeen => in_every_order(&[with(Bug::StopsAtSeen)]),
        Mistake::FacingNumbers => {
            let misreadings = permutations().skip(1).map(Bug::MisreadsFacings);
            [Bug::TurnsByNumber].into_iter().chain(misreadings).map(with).collect()
        }
        Mistake::IgnoresGoalFacing => {
            let bug = Bug::IgnoresGoalFacing;
            // These answer much as a search that marks cells does, so even a rare order needs a model, or a
            // program that uses it would be given that name.
            let searches =
                [false, true].map(|longest_first| PoseSearch { longest_first, ..adding_last_turns(bug) });
            [vec![with(bug)], in_every_order(&searches)].concat()
        }
        Mistake::ShortGos => vec![with(Bug::ShortGos)],
        Mistake::GoCostsCells => {
            [in_every_order(&marking_in_each_way(Bug::GoCostsCells)), vec![with(Bug::OnlyGoOne)]].concat()
        }
        Mistake::UTurnCostsOne => vec![with(Bug::UTurn { cost: 1 })],
        Mistake::SkipsATurn => in_every_order(&[with(Bug::SkipsATurn)]),
        Mistake::RowsAndColumnsSwapped
        | Mistake::TurnsRight
        | Mistake::EastWestSwapped
        | Mistake::LooksAheadFirst
        | Mistake::StartNotCleaned
        | Mistake::FloodFill
        | Mistake::NoReverseOntoClean
        | Mistake::RecursionLimit => Vec::new(),
    }
}

/// Each of `searches`, with each order in which it could queue its turns and its Go commands.
fn in_every_order(searches: &[PoseSearch]) -> Vec<PoseSearch> {
    let mut all = Vec::new();
    let mut known = HashSet::new();
    for order in FacingOrder::all() {
        for turns_first in [false, true] {
            for (index, &search) in searches.iter().enumerate() {
                let search = PoseSearch { order, turns_first, ..search };
                // Many orders of the four facings give the same order of the turns that are queued.
                let turns = Facing::ALL.map(|facing| Vec::from_iter(search.turns(facing)));
                if known.insert((index, turns_first, turns)) {
                    all.push(search);
                }
            }
        }
    }
    all
}

impl PoseSearch {
    /// The usual search, with no bug.
    pub const CORRECT: Self = Self {
        bug: Bug::None,
        order: FacingOrder::USUAL,
        turns_first: false,
        longest_first: false,
        mark_seen: MarkSeen::WhenQueued,
        adds_last_turns: false,
    };

    /// The answer that this program would print, or `None` if it never reaches the goal. `start` must be on
    /// the board.
    pub fn run(&self, board: &Board, start: Pose, goal: Goal, observer: &mut impl Observer) -> Option<u32> {
        let goal = Goal { facing: goal.facing.map(|facing| self.facing_as_read(facing)), ..goal };
        let mut queue = Queue {
            board,
            mark_seen: self.mark_seen,
            entries: VecDeque::new(),
            costs: vec![UNSEEN; 4 * board.area()],
            observer,
        };
        queue.offer(start.turned(self.facing_as_read(start.facing)), 0);
        while let Some((pose, cost)) = queue.entries.pop_front() {
            queue.observer.took(pose, cost);
            if pose.cell == goal.cell && self.adds_last_turns {
                return Some(cost + goal.facing.map_or(0, |facing| pose.facing.turns_to(facing)));
            }
            if goal.accepts(pose) || pose.cell == goal.cell && self.bug == Bug::IgnoresGoalFacing {
                return Some(cost);
            }
            if self.mark_seen == MarkSeen::WhenTaken {
                if queue.has_seen(pose) {
                    continue;
                }
                queue.costs[board.pose_index(pose)] = cost;
            }
            if self.turns_first {
                self.offer_turns(pose, cost, &mut queue);
                self.offer_goes(pose, cost, &mut queue);
            } else {
                self.offer_goes(pose, cost, &mut queue);
                self.offer_turns(pose, cost, &mut queue);
            }
        }
        None
    }

    /// The facing that this program understands when the input gives `facing`.
    fn facing_as_read(&self, facing: Facing) -> Facing {
        let Bug::MisreadsFacings(places) = self.bug else { return facing };
        Facing::ROBOT_JUDGE_ORDER[places[judge_number(facing)]]
    }

    /// Offers the queue each pose that this program reaches from `pose` with one Go.
    fn offer_goes(&self, from: Pose, cost: u32, queue: &mut Queue<'_, impl Observer>) {
        let longest = if self.bug == Bug::OnlyGoOne {
            1
        } else if self.bug == Bug::ShortGos {
            2
        } else {
            3
        };
        let is_floor = |cells: u32| queue.board.is_floor(from.ahead(cells));
        let clear =
            (1..=longest).take_while(|&cells| self.bug == Bug::JumpsWalls || is_floor(cells)).count() as u32;
        for place in 0..clear {
            let cells = if self.longest_first { clear - place } else { place + 1 };
            let pose = from.moved(from.ahead(cells));
            if !queue.board.is_floor(pose.cell) {
                continue;
            }
            let cost = cost + if self.bug == Bug::GoCostsCells { cells } else { 1 };
            if let Bug::MarksCells { stops } = self.bug
                && Facing::ALL.into_iter().any(|facing| queue.has_seen(pose.turned(facing)))
            {
                queue.observer.dropped(pose, cost);
                if stops {
                    return;
                }
                continue;
            }
            let is_queued = queue.offer(pose, cost);
            if !is_queued && self.bug == Bug::StopsAtSeen {
                return;
            }
        }
    }

    /// Offers the queue each pose that this program reaches from `pose` with one turn.
    fn offer_turns(&self, pose: Pose, cost: u32, queue: &mut Queue<'_, impl Observer>) {
        for (facing, turn_cost) in self.turns(pose.facing) {
            let is_queued = queue.offer(pose.turned(facing), cost + turn_cost);
            if !is_queued && self.bug == Bug::SkipsATurn {
                return;
            }
        }
    }

    /// The facings that this program turns to in one step, in order, with the cost of each.
    fn turns(&self, from: Facing) -> impl Iterator<Item = (Facing, u32)> {
        self.order.facings(from).into_iter().filter_map(move |to| {
            let quarters = if self.bug == Bug::TurnsByNumber {
                Facing::from_index(judge_number(from)).turns_to(Facing::from_index(judge_number(to)))
            } else {
                from.turns_to(to)
            };
            match (quarters, self.bug) {
                (1, _) => Some((to, 1)),
                (2, Bug::UTurn { cost }) => Some((to, cost)),
                _ => None,
            }
        })
    }
}

const UNSEEN: u32 = u32::MAX;

/// A search's queue, with its record of the poses that it has seen.
struct Queue<'a, O> {
    board: &'a Board,
    mark_seen: MarkSeen,
    entries: VecDeque<(Pose, u32)>,
    /// The cost at which each pose was marked as seen, or [`UNSEEN`].
    costs: Vec<u32>,
    observer: &'a mut O,
}

impl<O: Observer> Queue<'_, O> {
    fn has_seen(&self, pose: Pose) -> bool {
        self.costs[self.board.pose_index(pose)] != UNSEEN
    }

    /// Queues a pose unless it has been seen. Returns true if it was queued.
    fn offer(&mut self, pose: Pose, cost: u32) -> bool {
        let known = &mut self.costs[self.board.pose_index(pose)];
        let is_wanted = *known == UNSEEN || self.mark_seen == MarkSeen::UnlessCheaper && cost < *known;
        if !is_wanted {
            self.observer.dropped(pose, cost);
            return false;
        }
        if self.mark_seen != MarkSeen::WhenTaken {
            *known = cost;
        }
        self.entries.push_back((pose, cost));
        self.observer.queued(pose, cost);
        true
    }
}
