//! Twins: a second robot that obeys every command together with the first.
//!
//! Each robot's part of a command is worked out as if it were alone. One whose Go would be refused is *held back*, and
//! stays where it is. The two then move in step, a cell to a *beat*, and the command is refused if they would collide.

use super::{Board, Cell, Command, Layer, Pose, Refusal, State, Step, obey_alone};

/// Gives `command` to both robots.
pub(super) fn obey_together(
    board: &Board,
    from: State,
    twin: Pose,
    command: Command,
) -> Result<State, Refusal> {
    let alone = [from.pose, twin].map(|pose| {
        let from = State::alone(pose, from.layer);
        obey_alone(board, from, command).map(|to| Step { command, from, to })
    });
    if let [Err(refusal), Err(_)] = alone {
        return Err(refusal);
    }
    let [first_cells, twin_cells] = alone.map(|step| step.into_iter().flat_map(|step| step.entered(board)));
    if let Some(cell) = collision([from.pose.cell, twin.cell], first_cells, twin_cells) {
        return Err(Refusal::Collision(cell));
    }
    let mut layer: Layer = from.layer;
    for step in alone.iter().flatten() {
        layer.aboard |= step.to.layer.aboard;
        // Two switches in one command cancel.
        layer.is_flipped ^= step.to.layer.is_flipped != from.layer.is_flipped;
    }
    let pose = alone[0].map_or(from.pose, |step| step.to.pose);
    Ok(State { pose, twin: Some(alone[1].map_or(twin, |step| step.to.pose)), layer })
}

/// The cell on which two robots would meet, or the one that the first would enter if they would swap cells. They start
/// on `cells`, and each enters its next cell on every beat until it has no more.
fn collision(
    mut cells: [Cell; 2],
    mut first: impl Iterator<Item = Cell>,
    mut twin: impl Iterator<Item = Cell>,
) -> Option<Cell> {
    loop {
        let entered = [first.next(), twin.next()];
        if entered == [None, None] {
            return None;
        }
        let next = [entered[0].unwrap_or(cells[0]), entered[1].unwrap_or(cells[1])];
        if next[0] == next[1] || next == [cells[1], cells[0]] {
            return Some(next[0]);
        }
        cells = next;
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Command::*;
    use crate::rules::Facing::*;
    use crate::rules::examples::{cell, pose, twins};
    use crate::rules::{Refusal, Run, WhichRobot};

    #[test]
    fn a_wall_holds_one_back_and_either_robot_may_take_either_goal() {
        let starts = [pose(1, 1, East), pose(2, 1, East)];
        for goals in [[cell(1, 4), cell(2, 2)], [cell(2, 2), cell(1, 4)]] {
            let puzzle = twins(&["....", "..##"], starts, goals);
            let (run, _) = Run::replay(&puzzle, &[Go1, Go2]);
            assert!(run.is_finished());
            assert_eq!(
                run.steps_of(WhichRobot::Twin).map(|step| step.is_some()).collect::<Vec<_>>(),
                [true, false]
            );
        }
    }

    #[test]
    fn robots_may_follow_each_other_but_not_meet_or_swap() {
        let refusal =
            |starts, command| Run::replay(&twins(&["....."], starts, [cell(1, 1), cell(1, 5)]), &[command]).1;
        assert_eq!(refusal([pose(1, 1, East), pose(1, 2, East)], Go2), None);
        assert_eq!(refusal([pose(1, 1, East), pose(1, 3, West)], Go1), Some(Refusal::Collision(cell(1, 2))));
        assert_eq!(refusal([pose(1, 2, East), pose(1, 3, West)], Go1), Some(Refusal::Collision(cell(1, 3))));
        assert_eq!(refusal([pose(1, 1, East), pose(1, 3, North)], Go3), Some(Refusal::Collision(cell(1, 3))));
        assert!(matches!(refusal([pose(1, 1, West), pose(1, 3, North)], Go1), Some(Refusal::Blocked(_))));
    }

    #[test]
    fn two_switches_cancel_and_a_held_robots_switch_does_not_act_again() {
        let puzzle = twins(&[".o.=", ".o#."], [pose(1, 1, East), pose(2, 1, East)], [cell(1, 1), cell(2, 4)]);
        for commands in [&[Go1][..], &[Go1, Go1]] {
            let (run, refusal) = Run::replay(&puzzle, commands);
            assert_eq!((refusal, run.state().layer.is_flipped), (None, false));
        }
    }
}
