//! Counts, compares and lists the routes at par.
//!
//! A route is a sequence of moves, and each space says what a move is by its [`RoutePart`]. For one robot, a move
//! enters a cell, so `Go 1, Go 3` and `Go 3, Go 1` are two runs on one route.
//!
//! To count each route once, all the runs at par are followed together, a move at a time. A [`RunGroup`] holds
//! the runs that have made the same moves so far, and it splits where their next moves differ. Two groups whose
//! runs are at the same points have the same future, however they got there, so they are merged. This is the
//! subset construction that makes an automaton deterministic.

use std::collections::{BTreeMap, BTreeSet};

use super::commands_left::CommandsLeft;
use super::job::Meter;
use super::space::{RoutePart, StateSpace, StepIn};
use crate::rules::{Cell, Facing, Run, State, Step, WhichRobot};

/// The count of routes saturates at this value.
pub const MANY_ROUTES: u32 = u32::MAX;

/// How far a run at par has got. The order of the fields makes each move give a greater value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RunPoint<State, Part> {
    /// How many commands the run has begun.
    commands: u32,
    last_command: CommandProgress<Part>,
    /// The state in which the last command ends.
    to: State,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CommandProgress<Part> {
    /// The command has these moves still to make.
    UnderWay(Part),
    Finished,
}

impl<Part> CommandProgress<Part> {
    fn new(moves_left: Option<Part>) -> Self {
        moves_left.map_or(Self::Finished, Self::UnderWay)
    }
}

/// The runs at par that have made the same moves so far.
type RunGroup<S> = BTreeSet<RunPoint<<S as StateSpace>::State, <S as StateSpace>::RoutePart>>;

/// The ways in which the route of a [`RunGroup`] can go on.
struct Continuations<S: StateSpace> {
    /// True if a run of the group wins with no more moves, so that the route so far is a whole route.
    can_end: bool,
    /// Each move that can come next, with the runs that make it.
    by_move: BTreeMap<usize, RunGroup<S>>,
}

fn at_start<S: StateSpace>(left: &CommandsLeft<S>) -> RunGroup<S> {
    BTreeSet::from([RunPoint {
        commands: 0,
        last_command: CommandProgress::Finished,
        to: left.space().start(),
    }])
}

/// Takes each run of `group` one move further.
fn continuations<S: StateSpace>(mut group: RunGroup<S>, left: &CommandsLeft<S>) -> Continuations<S> {
    let mut next = Continuations::<S> { can_end: false, by_move: BTreeMap::new() };
    while let Some(run) = group.pop_first() {
        match run.last_command {
            CommandProgress::UnderWay(part) => {
                let (first, rest) = part.split_first(left.space());
                let moved = RunPoint { last_command: CommandProgress::new(rest), ..run };
                next.by_move.entry(first).or_default().insert(moved);
            }
            CommandProgress::Finished => {
                next.can_end |= left.from(run.to) == Some(0);
                for step in left.best(run.to) {
                    let last_command = CommandProgress::new(S::RoutePart::of(left.space(), step));
                    group.insert(RunPoint { commands: run.commands + 1, last_command, to: step.to });
                }
            }
        }
    }
    next
}

/// Counts the routes at par. The puzzle must have a route.
///
/// The group with the least advanced run is always taken next. So every route into a group has been added to
/// the group's total before the group is taken.
pub async fn count<S: StateSpace>(left: &CommandsLeft<S>, meter: &Meter) -> u32 {
    // Each group that is waiting, with the number of routes that lead to it.
    let mut groups = BTreeMap::from([(at_start(left), 1_u32)]);
    let mut routes = 0_u32;
    while let Some((group, ways)) = groups.pop_first() {
        meter.spend(32).await;
        let next = continuations(group, left);
        if next.can_end {
            routes = routes.saturating_add(ways);
        }
        for mut group in next.by_move.into_values() {
            // A group of one run cannot split before its command ends. Skip to there, as a ride can be very long.
            if group.len() == 1
                && let Some(only) = group.pop_first()
            {
                group.insert(RunPoint { last_command: CommandProgress::Finished, ..only });
            }
            let total = groups.entry(group).or_default();
            *total = total.saturating_add(ways);
        }
    }
    routes
}

/// Whether two puzzles have the same routes at par. They must have the same start, and each must have a route.
pub fn are_the_same<S: StateSpace>(one: &CommandsLeft<S>, other: &CommandsLeft<S>) -> bool {
    !anywhere_on_shared_moves(one, other, |next, other_next| {
        next.can_end != other_next.can_end || !next.by_move.keys().eq(other_next.by_move.keys())
    })
}

/// Whether two puzzles have any route at par in common. They must have the same start, and each must have a route.
pub fn share_one<S: StateSpace>(one: &CommandsLeft<S>, other: &CommandsLeft<S>) -> bool {
    anywhere_on_shared_moves(one, other, |next, other_next| next.can_end && other_next.can_end)
}

/// Follows the routes of two puzzles for as long as both make the same moves. Returns true if at any point
/// `test` is true of the ways in which the two can go on.
fn anywhere_on_shared_moves<S: StateSpace>(
    one: &CommandsLeft<S>,
    other: &CommandsLeft<S>,
    test: impl Fn(&Continuations<S>, &Continuations<S>) -> bool,
) -> bool {
    let mut pairs = BTreeSet::from([(at_start(one), at_start(other))]);
    while let Some((group, other_group)) = pairs.pop_first() {
        let (next, mut other_next) = (continuations(group, one), continuations(other_group, other));
        if test(&next, &other_next) {
            return true;
        }
        for (next_move, group) in next.by_move {
            if let Some(other_group) = other_next.by_move.remove(&next_move) {
                pairs.insert((group, other_group));
            }
        }
    }
    false
}

/// Lists the steps of all runs at par: first every step that can begin one, then every second step, and so on.
/// Within each list, the steps from the same state are next to each other.
pub fn steps<S: StateSpace>(left: &CommandsLeft<S>) -> impl Iterator<Item = Vec<StepIn<S>>> {
    let first: Vec<StepIn<S>> = left.best(left.space().start()).collect();
    let next = |steps: &Vec<StepIn<S>>| {
        let states: BTreeSet<S::State> = steps.iter().map(|step| step.to).collect();
        Some(states.into_iter().flat_map(|state| left.best(state)).collect())
    };
    std::iter::successors(Some(first), next).take_while(|steps| !steps.is_empty())
}

/// A run at par that takes another route than [`CommandsLeft::solution`]. Returns `None` if there is none, or if the
/// others only take the same links between cells in another order, and so would be drawn as the same line.
pub async fn second(left: &CommandsLeft, meter: &Meter) -> Option<Run> {
    let (first, puzzle) = (left.solution()?, left.puzzle());
    let links = |step: Step| {
        let cells = std::iter::once(step.from.pose.cell).chain(step.entered(puzzle.board()));
        cells.zip(step.entered(puzzle.board()))
    };
    let first_links: BTreeSet<(Cell, Cell)> = first.steps().flat_map(links).collect();
    // Each state that has been reached, with the step that reached it first.
    let mut arrivals: BTreeMap<State, Step> = BTreeMap::new();
    for (index, steps) in steps(left).enumerate() {
        meter.spend(16 * steps.len()).await;
        for step in steps {
            let is_off_the_first = if puzzle.twin().is_some() {
                Some(step) != first.step(index)
            } else {
                links(step).any(|link| !first_links.contains(&link))
            };
            if is_off_the_first {
                let way_back = std::iter::successors(Some(step), |step| arrivals.get(&step.from).copied());
                let mut commands: Vec<_> = way_back.map(|step| step.command).collect();
                commands.reverse();
                commands.extend(left.way_from(step.to).map(|step| step.command));
                let (run, _) = Run::replay(puzzle, &commands);
                return Some(run);
            }
            arrivals.entry(step.to).or_insert(step);
        }
    }
    None
}

/// The cells of one walk from the start that covers all of a robot's routes at par, to draw them as one line.
///
/// The walk is depth-first: at the end of a branch, it retraces its cells to the last branch not yet taken.
pub async fn walk(left: &CommandsLeft, robot: WhichRobot, meter: &Meter) -> Vec<Cell> {
    let board = left.puzzle().board();
    // For each cell, a bit for each direction in which some route leaves it.
    let mut exits = vec![0_u8; board.area()];
    for steps in steps(left) {
        meter.spend(8 * steps.len()).await;
        for step in steps.into_iter().filter_map(|step| step.of_robot(robot, board).ok()) {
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
    let mut stack = vec![left.space().start().pose_of(robot).cell];
    // The walk is cut after its last move forwards, since it need not return to the start.
    let (mut walk, mut useful_length) = (stack.clone(), 1);
    while let Some(&cell) = stack.last() {
        let exits = &mut exits[board.index(cell)];
        if let Some(facing) = Facing::ALL.into_iter().find(|facing| *exits & facing.bit() != 0) {
            *exits &= !facing.bit();
            stack.push(cell.towards(facing));
            useful_length = walk.len() + 1;
        } else {
            stack.pop();
        }
        walk.extend(stack.last());
    }
    walk.truncate(useful_length);
    walk
}
