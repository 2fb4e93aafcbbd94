//! What one command does in a puzzle. Runs and the general searches all call [`step`], so the rules of
//! movement are written only once: in `one_robot.rs`, and in `twins.rs` for how two robots combine.

use super::twins::obey_together;
use super::{Command, Puzzle, Refusal, State, Step, obey_alone};

/// Gives `command` to a robot in the state `from`.
///
/// A robot that is on the goal still obeys. It is [`Run`](super::Run) that ends there, by refusing further
/// commands with [`Refusal::Finished`].
#[inline]
pub fn step(puzzle: &Puzzle, from: State, command: Command) -> Result<Step, Refusal> {
    if !puzzle.allows(command) {
        return Err(Refusal::Missing);
    }
    let to = match from.twin {
        None => obey_alone(puzzle.board(), from, command)?,
        Some(twin) => obey_together(puzzle.board(), from, twin, command)?,
    };
    Ok(Step { command, from, to })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Command::*;
    use crate::rules::Facing::*;
    use crate::rules::examples::{cell, pose, puzzle};
    use crate::rules::{Blocked, CommandSet, Pose, Run};

    /// Replays `commands` from the top left cell, facing east. Returns the run, and the refusal that stopped
    /// it.
    fn drive(map: &[&str], commands: &[Command]) -> (Run, Option<Refusal>) {
        Run::replay(&puzzle(map, pose(1, 1, East), pose(1, 1, South)), commands)
    }

    fn ends(map: &[&str], commands: &[Command]) -> Pose {
        let (run, refusal) = drive(map, commands);
        assert_eq!(refusal, None);
        run.pose()
    }

    #[test]
    fn a_go_enters_each_cell_that_it_drives_and_rides_and_a_turn_enters_none() {
        let (run, _) = drive(&[".~v", "#.<"], &[Go2, TurnLeft]);
        assert_eq!(run.route(), [cell(1, 1), cell(1, 2), cell(1, 3), cell(2, 3), cell(2, 2)]);
        assert_eq!((run.pose(), run.cells_driven()), (pose(2, 2, North), 4));
    }

    #[test]
    fn driving_across_a_machine_does_nothing() {
        for map in [".vL.", ".~*.", ".o-."] {
            let (run, _) = drive(&[map], &[Go3]);
            assert_eq!(run.state(), State::at(pose(1, 4, East)), "{map}");
        }
    }

    #[test]
    fn a_ride_ends_before_a_wall_a_shut_gate_or_a_cell_that_it_has_been_on() {
        assert_eq!(ends(&[".>>#"], &[Go1]), pose(1, 3, East));
        assert_eq!(ends(&[".>>=."], &[Go1]), pose(1, 3, East));
        assert_eq!(ends(&[".o>>=."], &[Go1, Go1]), pose(1, 5, East));
        assert_eq!(ends(&[".>v", "#^<"], &[Go1]), pose(2, 2, East));
        assert_eq!(ends(&[".>v", "#^<"], &[Go2]), pose(1, 2, East));
        assert_eq!(ends(&[".>>v", "##^<"], &[Go1]), pose(2, 3, East));
    }

    #[test]
    fn a_turn_sets_off_neither_a_turntable_nor_a_switch() {
        assert_eq!(ends(&[".>R"], &[Go1, TurnRight]), pose(1, 3, West));
        assert!(drive(&[".o"], &[Go1, TurnLeft]).0.state().layer.is_flipped);
    }

    #[test]
    fn each_refusal_has_its_reason() {
        assert_eq!(drive(&[".>~"], &[Go1]).1, Some(Refusal::TooHot(cell(1, 3))));
        assert_eq!(drive(&[".o.-."], &[Go1, Go3]).1, Some(Blocked { clear: 1 }.into()));
        let broken = puzzle(&["..."], pose(1, 1, East), pose(1, 3, East));
        let broken = broken.with_commands(CommandSet::of([Go1]).unwrap());
        assert_eq!(Run::replay(&broken, &[Go2]).1, Some(Refusal::Missing));
    }

    #[test]
    fn the_goal_waits_for_every_parcel() {
        let puzzle = puzzle(&["..*"], pose(1, 1, East), pose(1, 2, West));
        assert!(!Run::replay(&puzzle, &[Go1, TurnLeft, TurnLeft]).0.is_finished());
        assert!(Run::replay(&puzzle, &[Go2, TurnLeft, TurnLeft, Go1]).0.is_finished());
    }

    #[test]
    fn apply_knows_the_board_as_it_starts() {
        let puzzle = puzzle(&[".>L~=."], pose(1, 1, East), pose(1, 6, East));
        let apply = |col, command| puzzle.board().apply(pose(1, col, East), command);
        assert_eq!(apply(1, Go1), Ok(pose(1, 3, North)));
        assert_eq!(apply(1, Go3), Err(Blocked { clear: 2 }));
        assert_eq!(apply(3, Go3), Err(Blocked { clear: 1 }));
    }
}
