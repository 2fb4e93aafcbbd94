//! The routes at par: the different sequences of cells that runs at par are on.
//!
//! Many runs drive one route. So all of them are followed together, a cell at a time. After some cells, a
//! [`Fork`] holds every way in which a run at par can have entered just those. Forks that are alike go on alike,
//! however they were come to, so each is visited once. This is the subset construction of automata.

use std::collections::{BTreeMap, BTreeSet};

use super::commands_left::CommandsLeft;
use super::job::Meter;
use crate::rules::{Cell, Facing, State, Step};

/// The count of routes saturates here.
pub const MANY_ROUTES: u32 = u32::MAX;

/// A run at par, part of the way through a command. The order is that of progress: each cell makes it greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cursor {
    /// How many commands it has begun.
    commands: u32,
    /// How many cells it has still to enter in the last one, negated.
    progress: i32,
    /// How many of those it drives, and which way. The belts choose the rest.
    to_drive: u32,
    way: Facing,
    /// The state in which the command ends.
    to: State,
}

impl Cursor {
    fn at_rest(commands: u32, state: State) -> Self {
        Self { commands, progress: 0, to_drive: 0, way: Facing::North, to: state }
    }
}

/// The cell that some runs at par have come to by one route, and how each goes on.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Fork {
    cursors: BTreeSet<Cursor>,
    cell: Cell,
}

/// What can follow a fork.
struct Onward {
    /// Whether the route so far is a whole one.
    can_end: bool,
    /// The fork after one cell each way.
    forks: [Option<Fork>; 4],
}

impl Fork {
    fn start(left: &CommandsLeft) -> Self {
        let start = State::start(left.puzzle());
        Self { cursors: [Cursor::at_rest(0, start)].into(), cell: start.pose.cell }
    }

    fn onward(self, left: &CommandsLeft) -> Onward {
        let board = left.puzzle().board();
        let mut onward = Onward { can_end: false, forks: Default::default() };
        let mut waiting = self.cursors;
        while let Some(cursor) = waiting.pop_first() {
            if cursor.progress == 0 {
                onward.can_end |= left.from(cursor.to) == Some(0);
                waiting.extend(left.best(cursor.to).map(|step| begin(cursor.commands + 1, step, left)));
                continue;
            }
            let belt = board.tile(self.cell).belt();
            let way = if cursor.to_drive > 0 { cursor.way } else { belt.unwrap_or(cursor.way) };
            let to_drive = cursor.to_drive.saturating_sub(1);
            let moved = Cursor {
                progress: cursor.progress + 1,
                to_drive,
                way: if to_drive > 0 { way } else { Facing::North },
                ..cursor
            };
            let fork = onward.forks[way.index()]
                .get_or_insert_with(|| Self { cursors: BTreeSet::new(), cell: self.cell.towards(way) });
            fork.cursors.insert(moved);
        }
        onward
    }

    /// Skips to the end of a command where there is only one, since a ride can be very long.
    fn hurried(self) -> Self {
        match self.cursors.first() {
            Some(only) if self.cursors.len() == 1 => {
                Self { cursors: [Cursor::at_rest(only.commands, only.to)].into(), cell: only.to.pose.cell }
            }
            Some(_) | None => self,
        }
    }
}

fn begin(commands: u32, step: Step, left: &CommandsLeft) -> Cursor {
    let to_drive = step.command.cells();
    if to_drive == 0 {
        return Cursor::at_rest(commands, step.to);
    }
    let cells = to_drive + step.ride(left.puzzle().board()).length;
    Cursor { commands, progress: -(cells as i32), to_drive, way: step.from.pose.facing, to: step.to }
}

/// Counts the routes at par of a puzzle that has one.
///
/// Forks are taken in the order of their hindmost run, so every way into a fork is counted before it is left.
pub async fn count(left: &CommandsLeft, meter: &Meter) -> u32 {
    let mut forks = BTreeMap::from([(Fork::start(left), 1_u32)]);
    let mut routes = 0_u32;
    while let Some((fork, ways)) = forks.pop_first() {
        meter.spend(32).await;
        let onward = fork.onward(left);
        if onward.can_end {
            routes = routes.saturating_add(ways);
        }
        for next in onward.forks.into_iter().flatten() {
            let total = forks.entry(next.hurried()).or_default();
            *total = total.saturating_add(ways);
        }
    }
    routes
}

/// Whether two puzzles with one start, which both have a route, have the same routes at par.
pub fn are_the_same(one: &CommandsLeft, other: &CommandsLeft) -> bool {
    let mut pairs = BTreeSet::from([(Fork::start(one), Fork::start(other))]);
    while let Some((fork, other_fork)) = pairs.pop_first() {
        let (onward, other_onward) = (fork.onward(one), other_fork.onward(other));
        if onward.can_end != other_onward.can_end {
            return false;
        }
        for next in onward.forks.into_iter().zip(other_onward.forks) {
            match next {
                (Some(fork), Some(other_fork)) => _ = pairs.insert((fork, other_fork)),
                (None, None) => {}
                (Some(_), None) | (None, Some(_)) => return false,
            }
        }
    }
    true
}

/// Whether two puzzles with one start, which both have a route, have some route at par in common.
pub fn share_one(one: &CommandsLeft, other: &CommandsLeft) -> bool {
    let mut pairs = BTreeSet::from([(Fork::start(one), Fork::start(other))]);
    while let Some((fork, other_fork)) = pairs.pop_first() {
        let (onward, other_onward) = (fork.onward(one), other_fork.onward(other));
        if onward.can_end && other_onward.can_end {
            return true;
        }
        pairs.extend(
            onward.forks.into_iter().zip(other_onward.forks).filter_map(|(fork, other)| fork.zip(other)),
        );
    }
    false
}

/// For each number of commands, every step that a run at par takes after so many.
pub fn steps(left: &CommandsLeft) -> impl Iterator<Item = Vec<Step>> {
    let first: Vec<Step> = left.best(State::start(left.puzzle())).collect();
    let next = |steps: &Vec<Step>| {
        let states: BTreeSet<State> = steps.iter().map(|step| step.to).collect();
        Some(states.into_iter().flat_map(|state| left.best(state)).collect())
    };
    std::iter::successors(Some(first), next).take_while(|steps| !steps.is_empty())
}

/// One walk from the start over every part of every route at par, so that they can be drawn as one line.
///
/// It goes depth-first, and comes back the way that it went.
pub async fn walk(left: &CommandsLeft, meter: &Meter) -> Vec<Cell> {
    let board = left.puzzle().board();
    // For each cell that is on a route, the ways in which one leaves it.
    let mut exits = vec![0_u8; board.area()];
    for steps in steps(left) {
        meter.spend(8 * steps.len()).await;
        for step in steps {
            for cells in 0..step.command.cells() {
                exits[board.index(step.from.pose.ahead(cells))] |= step.from.pose.facing.bit();
            }
            let ride = step.ride(board);
            let belts = std::iter::once(ride.first).chain(ride.cells(board)).take(ride.length as usize);
            for belt in belts {
                exits[board.index(belt)] |= board.tile(belt).belt().map_or(0, Facing::bit);
            }
            meter.spend(ride.length as usize).await;
        }
    }
    let mut way = vec![left.puzzle().start().cell];
    let (mut walk, mut needed) = (way.clone(), 1);
    while let Some(&cell) = way.last() {
        let exits = &mut exits[board.index(cell)];
        if let Some(facing) = Facing::ALL.into_iter().find(|facing| *exits & facing.bit() != 0) {
            *exits &= !facing.bit();
            way.push(cell.towards(facing));
            needed = walk.len() + 1;
        } else {
            way.pop();
        }
        walk.extend(way.last());
    }
    walk.truncate(needed);
    walk
}
