//! What a command does. Runs and the general searches all go through [`step`].

use super::{Blocked, Cell, Command, Puzzle, State};

/// Why a run did not take a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The Go would hit a wall.
    #[error(transparent)]
    Blocked(#[from] Blocked),
    /// The goal has been reached.
    #[error("the run is already finished")]
    Finished,
}

/// A command that the rules allow, and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub command: Command,
    pub from: State,
    pub to: State,
}

impl Step {
    /// The cells that the robot entered, in order. A turn enters none.
    pub fn entered(self) -> impl Iterator<Item = Cell> + Clone {
        let pose = self.from.pose();
        let ahead = std::iter::successors(Some(pose.cell), move |cell| Some(cell.towards(pose.facing)));
        ahead.skip(1).take(self.command.cells() as usize)
    }
}

/// Gives `command` to a robot in the state `from`.
///
/// It takes a command on the goal too. Only a [`Run`](super::Run) ends there, with [`Refusal::Finished`].
#[inline]
pub fn step(puzzle: &Puzzle, from: State, command: Command) -> Result<Step, Refusal> {
    let pose = puzzle.board().apply(from.pose(), command)?;
    Ok(Step { command, from, to: State::at(pose) })
}

/// Every step that ends in the state `to`, for the searches that go backwards.
///
/// Each command is played in reverse, which needs no table of predecessors. A property test holds this to
/// [`step`] from every state of a board.
#[inline]
pub fn steps_into(puzzle: &Puzzle, to: State) -> impl Iterator<Item = Step> {
    let pose = to.pose();
    let behind = |cell: Cell| puzzle.board().next(cell, pose.facing.opposite());
    let one = behind(pose.cell);
    let two = one.and_then(behind);
    let three = two.and_then(behind);
    let origins = [
        (Command::Go1, one.map(|cell| pose.moved(cell))),
        (Command::Go2, two.map(|cell| pose.moved(cell))),
        (Command::Go3, three.map(|cell| pose.moved(cell))),
        (Command::TurnLeft, Some(pose.turned(pose.facing.right()))),
        (Command::TurnRight, Some(pose.turned(pose.facing.left()))),
    ];
    origins
        .into_iter()
        .filter_map(move |(command, before)| Some(Step { command, from: State::at(before?), to }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Facing::*;
    use crate::rules::examples::{any_puzzle, cell, pose, puzzle, seeded};

    #[test]
    fn a_go_enters_each_cell_on_its_way_and_a_turn_enters_none() {
        let puzzle = puzzle(&["...."], pose(1, 4, West), pose(1, 1, North));
        let entered =
            |command| step(&puzzle, State::start(&puzzle), command).unwrap().entered().collect::<Vec<_>>();
        assert_eq!(entered(Command::Go3), [cell(1, 3), cell(1, 2), cell(1, 1)]);
        assert_eq!(entered(Command::TurnLeft), []);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_steps_into_a_state_are_all_those_that_end_there(puzzle in any_puzzle(1..7)) {
            let states = (0..State::count(&puzzle)).map(|index| State::from_index(&puzzle, index));
            let (mut forwards, mut backwards) = (Vec::new(), Vec::new());
            for state in states.filter(|state| puzzle.board().is_floor(state.pose().cell)) {
                forwards.extend(Command::ALL.into_iter().filter_map(|command| step(&puzzle, state, command).ok()));
                backwards.extend(steps_into(&puzzle, state));
            }
            for steps in [&mut forwards, &mut backwards] {
                steps.sort_by_key(|step| (step.from, step.command as usize));
            }
            prop_assert_eq!(forwards, backwards);
        }
    }
}
