//! [`StateSpace`]: all that the general searches know about a puzzle.
//!
//! A space gives its start, a test for the goal, the successors of a state, and a number for each state. The
//! numbers let a search keep an array with an entry for each state, where it would otherwise need a hash map.
//! Par, solutions, commands left, hints, reviews, routes and the record behind the search view are written once
//! over this trait. To search a new kind of puzzle, implement the trait in a file of its own. `robot.rs` and
//! `twins.rs` are tuned implementations, and `tests/spaces.rs` has two short ones.

use crate::rules::{Layer, Step};

/// A state's index in an array that has an entry for each state of a space.
pub type StateNumber = u32;

/// One command in the space `S`, with the states before and after it.
pub type StepIn<S> = Step<<S as StateSpace>::State, <S as StateSpace>::Command>;

/// The states of a puzzle, and the commands that lead from one to another. Every command costs 1.
///
/// Only the items with no default have to be written. A space may override [`Self::goals`],
/// [`Self::for_each_successor`] and [`Self::predecessors`] for speed. Those then restate the rules, so a property
/// test must hold them to [`Self::is_goal`] and [`Self::successor`].
pub trait StateSpace: Sized {
    /// Everything that changes during a run.
    type State: Copy + Ord;
    type Command: Copy + 'static;
    /// The reason why a command is not allowed in some state. The search view shows it.
    type Refusal;
    /// What one command adds to a route. With [`WholeCommand`], each run at par is a route of its own.
    type RoutePart: RoutePart<Self>;

    /// Every command, in the order in which a search tries them.
    const COMMANDS: &[Self::Command];
    /// Every command, in the order in which a hint or a solution chooses among equally good ones.
    const PREFERRED_COMMANDS: &[Self::Command] = Self::COMMANDS;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: Self::State) -> bool;

    /// The state that `command` leads to from `state`.
    fn successor(&self, state: Self::State, command: Self::Command) -> Result<Self::State, Self::Refusal>;

    /// One more than the greatest number of a state. The numbers may include states that no run reaches.
    fn number_count(&self) -> usize;

    /// The number of a state. No two states share one.
    fn number(&self, state: Self::State) -> StateNumber;

    /// The inverse of [`Self::number`].
    fn state(&self, number: StateNumber) -> Self::State;

    /// The number of every state that wins. The default tests each number below [`Self::number_count`].
    fn goals(&self) -> Vec<StateNumber> {
        (0..self.number_count() as StateNumber).filter(|&number| self.is_goal(self.state(number))).collect()
    }

    /// Calls `visit` with each command that is allowed in the state `from`, in the order of [`Self::COMMANDS`],
    /// and with the state that the command leads to. This is the inner loop of every search.
    #[inline]
    fn for_each_successor(&self, from: StateNumber, mut visit: impl FnMut(Self::Command, StateNumber)) {
        let state = self.state(from);
        for &command in Self::COMMANDS {
            if let Ok(next) = self.successor(state, command) {
                visit(command, self.number(next));
            }
        }
    }

    /// A way to play commands in reverse, if the space has one. Otherwise a search backwards from the goal
    /// begins by listing the predecessors of every reachable state, which takes more time and memory.
    fn predecessors(&self) -> Option<impl Predecessors<Self> + use<Self>> {
        None::<ListedPredecessors>
    }

    /// How many layers the states are divided into. The search view shows one layer at a time.
    fn layer_count(&self) -> usize {
        1
    }

    /// The parcels aboard and the position of the gates in a state. The default is for a space with neither.
    fn layer(&self, _number: StateNumber) -> Layer {
        Layer::default()
    }
}

/// Something that a search can be run on: a space itself, or a puzzle from which a space is built.
pub trait IntoSpace {
    type Space: StateSpace;

    fn into_space(self) -> Self::Space;

    /// About how much work [`Self::into_space`] is, in the units of a [`Meter`](super::job::Meter). A search spends this
    /// first, so that a large space is not built in the slice of a job that a frame waits for.
    fn work_to_build(&self) -> usize {
        0
    }
}

impl<S: StateSpace> IntoSpace for S {
    type Space = S;

    fn into_space(self) -> S {
        self
    }
}

/// The steps of the space `S` in reverse, for searching backwards from the goal.
pub trait Predecessors<S> {
    /// Calls `visit` with each state from which one command leads to the state `to`. States that no run reaches
    /// may be included or left out.
    fn for_each(&self, space: &S, to: StateNumber, visit: impl FnMut(StateNumber));

    /// True if so many of the predecessors may be unreachable that a search backwards saves time by first
    /// finding the reachable states, and keeping to those.
    fn may_be_mostly_unreachable(&self, space: &S) -> bool;
}

/// The predecessors of each reachable state, as a search from the start found them.
pub struct ListedPredecessors {
    /// The predecessors of the state `n` are `states[starts[n]..starts[n + 1]]`.
    pub starts: Vec<u32>,
    pub states: Vec<StateNumber>,
}

impl<S> Predecessors<S> for ListedPredecessors {
    fn for_each(&self, _space: &S, to: StateNumber, mut visit: impl FnMut(StateNumber)) {
        let (start, end) = (self.starts[to as usize], self.starts[to as usize + 1]);
        for &from in &self.states[start as usize..end as usize] {
            visit(from);
        }
    }

    fn may_be_mostly_unreachable(&self, _space: &S) -> bool {
        false
    }
}

/// The part of a route that one command adds, or what is left of that part.
///
/// A route is a sequence of *moves*, and two runs take the same route if they make the same moves. A move is
/// told apart from the others only by a number. For one robot, it is the direction in which a cell is entered.
///
/// A part should compare as less than what is left of it after a move, or routes are slow to count.
pub trait RoutePart<S: StateSpace>: Copy + Ord {
    /// The moves that `step` makes, or `None` if it makes none.
    fn of(space: &S, step: StepIn<S>) -> Option<Self>;

    /// The first move, and the moves after it if there are any.
    fn split_first(self, space: &S) -> (usize, Option<Self>);
}

/// The [`RoutePart`] for a space in which each command is one move, so that each run is a different route.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct WholeCommand {
    /// The command's index in [`StateSpace::COMMANDS`].
    index: usize,
}

impl<S: StateSpace<Command: PartialEq>> RoutePart<S> for WholeCommand {
    fn of(_space: &S, step: StepIn<S>) -> Option<Self> {
        Some(Self { index: S::COMMANDS.iter().position(|&command| command == step.command)? })
    }

    fn split_first(self, _space: &S) -> (usize, Option<Self>) {
        (self.index, None)
    }
}
