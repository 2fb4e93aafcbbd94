//! The state space of any puzzle. This is the one place that chooses between one robot's space and that of twins, so
//! that hints, reviews and the search view can hold a search of either.

use super::robot::{CellsToEnter, RobotPredecessors, RobotSpace};
use super::space::{IntoSpace, Predecessors, RoutePart, StateNumber, StateSpace, WholeCommand};
use super::twins::TwinSpace;
use crate::rules::{Command, Layer, Puzzle, Refusal, State, Step};

pub enum PuzzleSpace {
    OneRobot(RobotSpace),
    Twins(TwinSpace),
}

/// Evaluates `$body` with `$inner` bound to whichever space this is.
macro_rules! either {
    ($space:expr, $inner:ident => $body:expr) => {
        match $space {
            PuzzleSpace::OneRobot($inner) => $body,
            PuzzleSpace::Twins($inner) => $body,
        }
    };
}

impl PuzzleSpace {
    pub fn puzzle(&self) -> &Puzzle {
        either!(self, space => space.puzzle())
    }
}

impl IntoSpace for &Puzzle {
    type Space = PuzzleSpace;

    fn into_space(self) -> PuzzleSpace {
        match self.twin() {
            None => PuzzleSpace::OneRobot(RobotSpace::new(self)),
            Some(_) => PuzzleSpace::Twins(TwinSpace::new(self)),
        }
    }

    fn work_to_build(&self) -> usize {
        self.board().area() / 4
    }
}

impl StateSpace for PuzzleSpace {
    type State = State;
    type Command = Command;
    type Refusal = Refusal;
    type RoutePart = PuzzleRoutePart;

    const COMMANDS: &[Command] = RobotSpace::COMMANDS;
    const PREFERRED_COMMANDS: &[Command] = RobotSpace::PREFERRED_COMMANDS;

    fn start(&self) -> State {
        either!(self, space => space.start())
    }

    fn is_goal(&self, state: State) -> bool {
        either!(self, space => space.is_goal(state))
    }

    #[inline]
    fn successor(&self, state: State, command: Command) -> Result<State, Refusal> {
        either!(self, space => space.successor(state, command))
    }

    fn number_count(&self) -> usize {
        either!(self, space => space.number_count())
    }

    #[inline]
    fn number(&self, state: State) -> StateNumber {
        either!(self, space => space.number(state))
    }

    fn state(&self, number: StateNumber) -> State {
        either!(self, space => space.state(number))
    }

    fn goals(&self) -> Vec<StateNumber> {
        either!(self, space => space.goals())
    }

    #[inline(always)]
    fn for_each_successor(&self, from: StateNumber, visit: impl FnMut(Command, StateNumber)) {
        either!(self, space => space.for_each_successor(from, visit));
    }

    fn predecessors(&self) -> Option<impl Predecessors<Self> + use<>> {
        match self {
            Self::OneRobot(space) => Some(RobotPredecessors::new(space)),
            Self::Twins(_) => None,
        }
    }

    fn layer_count(&self) -> usize {
        either!(self, space => space.layer_count())
    }

    #[inline]
    fn layer(&self, number: StateNumber) -> Layer {
        either!(self, space => space.layer(number))
    }
}

impl Predecessors<PuzzleSpace> for RobotPredecessors {
    #[inline(always)]
    fn for_each(&self, space: &PuzzleSpace, to: StateNumber, visit: impl FnMut(StateNumber)) {
        if let PuzzleSpace::OneRobot(space) = space {
            self.for_each(space, to, visit);
        }
    }

    fn may_be_mostly_unreachable(&self, space: &PuzzleSpace) -> bool {
        matches!(space, PuzzleSpace::OneRobot(space) if self.may_be_mostly_unreachable(space))
    }
}

/// One robot's route is the cells that it enters. For twins, each run is a route of its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleRoutePart {
    Cells(CellsToEnter),
    Command(WholeCommand),
}

impl RoutePart<PuzzleSpace> for PuzzleRoutePart {
    fn of(space: &PuzzleSpace, step: Step) -> Option<Self> {
        match space {
            PuzzleSpace::OneRobot(space) => CellsToEnter::of(space, step).map(Self::Cells),
            PuzzleSpace::Twins(space) => WholeCommand::of(space, step).map(Self::Command),
        }
    }

    fn split_first(self, space: &PuzzleSpace) -> (usize, Option<Self>) {
        match (self, space) {
            (Self::Cells(cells), PuzzleSpace::OneRobot(space)) => {
                let (first, rest) = cells.split_first(space);
                (first, rest.map(Self::Cells))
            }
            (Self::Command(command), _) => (command.split_first(space).0, None),
            // Twins make no parts that are cells.
            (Self::Cells(_), PuzzleSpace::Twins(_)) => (0, None),
        }
    }
}
