//! A puzzle's catches: the surprising things that every run at par has to do.
//!
//! A puzzle has a catch unless some run at par avoids it. For most catches, one flag is all that a run has to
//! remember of its past. So all runs at par are followed together, as pairs of a state and that flag, and a
//! run is dropped when it does the surprising thing. If none gets to the goal, the puzzle has the catch.
//! [`Catch::Loop`] depends on the whole route, and has a search of its own.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::commands_left::CommandsLeft;
use super::routes;
use crate::rules::{Cell, Command, Machine, Puzzle, State, Step};

/// The most rows or columns that a board can have for its catches and idle machines to be looked for.
pub const MAX_SIDE: usize = 32;

/// The most [`Puzzle::placings`] that twins can have for that. Each of their machines takes a slow search.
const MOST_TWIN_PLACINGS: usize = 1 << 16;

/// True if `puzzle` is small enough for its catches and idle machines to be looked for.
pub fn fits(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    board.rows().max(board.cols()) <= MAX_SIDE
        && (puzzle.twin().is_none() || puzzle.placings() <= MOST_TWIN_PLACINGS)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Catch {
    /// There are no parcels, and the first Go comes to rest farther from the goal than the start is.
    Away,
    /// The run is on some cell twice.
    Loop,
    /// The run enters the goal's cell and leaves it again.
    Overshoot,
    /// The run has a Go 1 or a Go 2 with another Go straight after it.
    ShortGo,
    /// The first parcel that the run picks up is farther from the start than another parcel is.
    FarParcel,
    /// The run comes to rest on switches more than once.
    SwitchBack,
    /// The run has a ride that ends on a turntable, a parcel or a switch.
    Chain,
}

impl Catch {
    pub const ALL: [Self; 7] = [
        Self::Away,
        Self::Loop,
        Self::Overshoot,
        Self::ShortGo,
        Self::FarParcel,
        Self::SwitchBack,
        Self::Chain,
    ];

    /// The catch's name in JSON output.
    pub fn name(self) -> &'static str {
        ["away", "loop", "overshoot", "short_go", "far_parcel", "switch_back", "chain"][self as usize]
    }

    /// Follows a run through `step`. Returns `None` if the step does what the catch describes, and otherwise
    /// the flag that the run carries to its next step. The flag starts as false, and its meaning depends on
    /// the catch:
    ///
    /// - `Away`: the run has made a Go.
    /// - `Overshoot`: the run has entered the goal's cell.
    /// - `ShortGo`: the last command was a Go 1 or a Go 2.
    /// - `SwitchBack`: the run has come to rest on a switch.
    fn follow(self, flag: bool, step: Step, puzzle: &Puzzle) -> Option<bool> {
        let (board, start, goal) = (puzzle.board(), puzzle.start().cell, puzzle.goal().cell);
        let (is_a_go, rest, acted) = (step.command.cells() > 0, step.to.pose.cell, step.acted(board));
        let (is_caught, flag) = match self {
            Self::Away => {
                let is_first_go = is_a_go && !flag;
                let leads_away = board.parcels().is_empty() && rest.distance(goal) > start.distance(goal);
                (is_first_go && leads_away, flag || is_a_go)
            }
            Self::Loop => (false, false),
            Self::Overshoot => {
                let entries = step.entered(board).filter(|&cell| cell == goal).count();
                let crosses = entries > usize::from(rest == goal);
                (crosses || flag && is_a_go, flag || entries > 0)
            }
            Self::ShortGo => (flag && is_a_go, matches!(step.command, Command::Go1 | Command::Go2)),
            Self::FarParcel => {
                let is_first = acted == Some(Machine::Parcel) && step.from.layer.aboard == 0;
                let is_nearer = |&other: &Cell| other.distance(start) < rest.distance(start);
                (is_first && board.parcels().iter().any(is_nearer), false)
            }
            Self::SwitchBack => {
                let flips = acted == Some(Machine::Switch);
                (flips && flag, flips || flag)
            }
            Self::Chain => (acted.is_some() && step.ride(board).length > 0, false),
        };
        (!is_caught).then_some(flag)
    }

    /// True if some run at par does not do what the catch describes.
    fn can_be_avoided(self, left: &CommandsLeft, par: u32) -> bool {
        if self == Self::Loop {
            return LoopSearch::new(left).can_be_avoided();
        }
        let mut runs = BTreeSet::from([(State::start(left.puzzle()), false)]);
        for _ in 0..par {
            for (state, flag) in std::mem::take(&mut runs) {
                for step in left.best(state) {
                    runs.extend(self.follow(flag, step, left.puzzle()).map(|flag| (step.to, flag)));
                }
            }
        }
        !runs.is_empty()
    }
}

/// The catches of a puzzle, or `None` if it has no route or is too large.
pub fn find(left: &CommandsLeft) -> Option<Vec<Catch>> {
    // The catches are all about one robot's route.
    if !fits(left.puzzle()) || left.puzzle().twin().is_some() {
        return None;
    }
    let par = left.par()?;
    Some(Catch::ALL.into_iter().filter(|catch| !catch.can_be_avoided(left, par)).collect())
}

/// A set of cells: a word for each row, with a bit for each column.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct CellSet([u32; MAX_SIDE]);

impl CellSet {
    /// Adds a cell, and returns true if it was not in the set.
    fn add(&mut self, cell: Cell) -> bool {
        let row = &mut self.0[cell.y()];
        let is_new = *row >> cell.x() & 1 == 0;
        *row |= 1 << cell.x();
        is_new
    }

    /// The set made by applying a bitwise operation to each pair of rows.
    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|y| combine(self.0[y], other.0[y])))
    }
}

/// Looks for a run at par that is never on a cell twice.
///
/// The search is depth-first, over pairs of a state and the cells that the run has been on. Two things keep
/// it small. First, a visited cell matters only if a run from this state could enter it again, so all others
/// are forgotten, and pairs that failed before are met more often. Second, the states are tried from the goal
/// backwards, each as if the run began there. A state from which even a fresh run must loop is never entered
/// again.
struct LoopSearch<'a> {
    left: &'a CommandsLeft,
    /// For each state from which a loop may still be avoided, all the cells that runs at par from there
    /// enter.
    ahead: HashMap<State, CellSet>,
    /// Pairs of a state and the cells already visited from which every run at par is known to loop.
    failed: HashSet<(State, CellSet)>,
}

impl<'a> LoopSearch<'a> {
    fn new(left: &'a CommandsLeft) -> Self {
        Self { left, ahead: HashMap::new(), failed: HashSet::new() }
    }

    fn can_be_avoided(mut self) -> bool {
        let (left, board) = (self.left, self.left.puzzle().board());
        let waves: Vec<Vec<Step>> = routes::steps(left).collect();
        let Some(last) = waves.last() else { return true };
        self.ahead.extend(last.iter().map(|step| (step.to, CellSet::default())));
        for steps in waves.iter().rev().flat_map(|wave| wave.chunk_by(|a, b| a.from == b.from)) {
            let (state, mut ahead) = (steps[0].from, CellSet::default());
            for step in steps {
                let Some(&further) = self.ahead.get(&step.to) else { continue };
                ahead = ahead.combined(further, |a, b| a | b);
                for cell in step.entered(board) {
                    ahead.add(cell);
                }
            }
            self.ahead.insert(state, ahead);
            let mut been_on = CellSet::default();
            been_on.add(state.pose.cell);
            if !self.can_finish(state, been_on) {
                self.ahead.remove(&state);
            }
        }
        self.ahead.contains_key(&State::start(left.puzzle()))
    }

    /// True if a run that is in `state`, and has visited the cells `been_on`, can reach the goal without a
    /// loop.
    fn can_finish(&mut self, state: State, been_on: CellSet) -> bool {
        let left = self.left;
        let mut way = vec![(state, been_on)];
        let mut tried = HashSet::new();
        while let Some((state, been_on)) = way.pop() {
            let Some(&ahead) = self.ahead.get(&state) else { continue };
            if left.from(state) == Some(0) {
                return true;
            }
            let been_on = been_on.combined(ahead, |a, b| a & b);
            if self.failed.contains(&(state, been_on)) || !tried.insert((state, been_on)) {
                continue;
            }
            for step in left.best(state) {
                let mut been_on = been_on;
                if step.entered(left.puzzle().board()).all(|cell| been_on.add(cell)) {
                    way.push((step.to, been_on));
                }
            }
        }
        self.failed.extend(tried);
        false
    }
}
