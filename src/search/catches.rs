//! A puzzle's catches: the surprising things that every run at par does.
//!
//! A puzzle has a catch unless some run at par avoids it. For most catches, a run need remember only a little of
//! what it has done, so all runs at par are followed together, and those that are caught are dropped.
//! `loop` needs the whole route, and has a search of its own.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::commands_left::CommandsLeft;
use super::routes;
use crate::rules::{Board, Cell, Command, Machine, Puzzle, State, Step};

/// The most rows or columns on which catches and idle machines are looked for.
pub const MAX_SIDE: usize = 32;

pub fn fits(board: &Board) -> bool {
    board.rows().max(board.cols()) <= MAX_SIDE
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Catch {
    /// There are no parcels, and the first Go comes to rest farther from the goal than the start is.
    Away,
    /// The run is on some cell twice.
    Loop,
    /// It enters the goal's cell and leaves it again.
    Overshoot,
    /// It has a Go 1 or a Go 2 with another Go straight after it.
    ShortGo,
    /// The first parcel that it picks up is farther from the start than another.
    FarParcel,
    /// It comes to rest on switches more than once.
    SwitchBack,
    /// It has a ride that ends on a turntable, a parcel or a switch.
    Chain,
}

/// What a run has to remember for a catch: whether the thing that comes first in it has happened.
type Memory = bool;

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

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        ["away", "loop", "overshoot", "short_go", "far_parcel", "switch_back", "chain"][self as usize]
    }

    /// What a run remembers after `step`, or `None` if that is the catch.
    fn follow(self, memory: Memory, step: Step, puzzle: &Puzzle) -> Option<Memory> {
        let (board, start, goal) = (puzzle.board(), puzzle.start().cell, puzzle.goal().cell);
        let (is_a_go, rest, acted) = (step.command.cells() > 0, step.to.pose.cell, step.acted(board));
        let (is_caught, memory) = match self {
            Self::Away => {
                let is_first_go = is_a_go && !memory;
                let leads_away = board.parcels().is_empty() && rest.distance(goal) > start.distance(goal);
                (is_first_go && leads_away, memory || is_a_go)
            }
            Self::Loop => (false, false),
            Self::Overshoot => {
                let entries = step.entered(board).filter(|&cell| cell == goal).count();
                let crosses = entries > usize::from(rest == goal);
                (crosses || memory && is_a_go, memory || entries > 0)
            }
            Self::ShortGo => (memory && is_a_go, matches!(step.command, Command::Go1 | Command::Go2)),
            Self::FarParcel => {
                let is_first = acted == Some(Machine::Parcel) && step.from.layer.aboard == 0;
                let is_nearer = |&other: &Cell| other.distance(start) < rest.distance(start);
                (is_first && board.parcels().iter().any(is_nearer), false)
            }
            Self::SwitchBack => {
                let flips = acted == Some(Machine::Switch);
                (flips && memory, flips || memory)
            }
            Self::Chain => (acted.is_some() && step.ride(board).length > 0, false),
        };
        (!is_caught).then_some(memory)
    }

    fn can_be_avoided(self, left: &CommandsLeft, par: u32) -> bool {
        if self == Self::Loop {
            return Loops::new(left).can_be_avoided();
        }
        let mut runs = BTreeSet::from([(State::start(left.puzzle()), false)]);
        for _ in 0..par {
            for (state, memory) in std::mem::take(&mut runs) {
                for step in left.best(state) {
                    runs.extend(self.follow(memory, step, left.puzzle()).map(|memory| (step.to, memory)));
                }
            }
        }
        !runs.is_empty()
    }
}

/// The catches of a puzzle, or `None` if it has no route or is too large.
pub fn find(left: &CommandsLeft) -> Option<Vec<Catch>> {
    if !fits(left.puzzle().board()) {
        return None;
    }
    let par = left.par()?;
    Some(Catch::ALL.into_iter().filter(|catch| !catch.can_be_avoided(left, par)).collect())
}

/// A bit for each cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Cells([u32; MAX_SIDE]);

impl Cells {
    /// Adds a cell, and says whether it is new.
    fn add(&mut self, cell: Cell) -> bool {
        let row = &mut self.0[cell.y()];
        let is_new = *row >> cell.x() & 1 == 0;
        *row |= 1 << cell.x();
        is_new
    }

    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|y| combine(self.0[y], other.0[y])))
    }
}

/// Looks for a run at par that is never on a cell twice.
///
/// It is a depth-first search with the cells that the run has been on. Only those that it could still enter
/// matter, so a failure is remembered with just those. The states are tried from the goal backwards, each as if
/// the run began there, and one that fails even so is never entered again.
struct Loops<'a> {
    left: &'a CommandsLeft,
    /// For each state that may yet avoid a loop, the cells that runs from it enter.
    ahead: HashMap<State, Cells>,
    failed: HashSet<(State, Cells)>,
}

impl<'a> Loops<'a> {
    fn new(left: &'a CommandsLeft) -> Self {
        Self { left, ahead: HashMap::new(), failed: HashSet::new() }
    }

    fn can_be_avoided(mut self) -> bool {
        let (left, board) = (self.left, self.left.puzzle().board());
        let waves: Vec<Vec<Step>> = routes::steps(left).collect();
        let Some(last) = waves.last() else { return true };
        self.ahead.extend(last.iter().map(|step| (step.to, Cells::default())));
        for steps in waves.iter().rev().flat_map(|wave| wave.chunk_by(|a, b| a.from == b.from)) {
            let (state, mut ahead) = (steps[0].from, Cells::default());
            for step in steps {
                let Some(&further) = self.ahead.get(&step.to) else { continue };
                ahead = ahead.combined(further, |a, b| a | b);
                for cell in step.entered(board) {
                    ahead.add(cell);
                }
            }
            self.ahead.insert(state, ahead);
            let mut been_on = Cells::default();
            been_on.add(state.pose.cell);
            if !self.goes_on(state, been_on) {
                self.ahead.remove(&state);
            }
        }
        self.ahead.contains_key(&State::start(left.puzzle()))
    }

    /// Whether a run that has come to `state` over `been_on` can reach the goal without a loop.
    fn goes_on(&mut self, state: State, been_on: Cells) -> bool {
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
