//! The commands given so far on one puzzle.

use super::{Blocked, Command, Pose, Puzzle};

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

/// A sequence of commands that the rules allow, from a puzzle's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    puzzle: Puzzle,
    commands: Vec<Command>,
    /// The start, then the pose after each command.
    poses: Vec<Pose>,
}

impl Run {
    /// A run with no commands yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), commands: Vec::new(), poses: vec![puzzle.start()] }
    }

    /// Gives `commands` in turn, up to the first that is refused. That one's index is the run's count.
    pub(crate) fn replay(puzzle: &Puzzle, commands: &[Command]) -> (Self, Option<Refusal>) {
        let mut run = Self::new(puzzle);
        let refusal = commands.iter().find_map(|&command| run.push(command).err());
        (run, refusal)
    }

    /// Gives a command and returns the new pose. A refused command is not counted.
    pub fn push(&mut self, command: Command) -> Result<Pose, Refusal> {
        if self.is_finished() {
            return Err(Refusal::Finished);
        }
        let pose = self.puzzle.board().apply(self.pose(), command)?;
        self.commands.push(command);
        self.poses.push(pose);
        Ok(pose)
    }

    /// Takes the last command back, and off the count.
    pub fn pop(&mut self) -> Option<Command> {
        let command = self.commands.pop()?;
        self.poses.pop();
        Some(command)
    }

    /// The commands that count.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Where the robot stands.
    pub fn pose(&self) -> Pose {
        self.poses[self.commands.len()]
    }

    /// Whether the robot has reached the goal.
    pub fn is_finished(&self) -> bool {
        self.puzzle.goal().accepts(self.pose())
    }

    pub(crate) fn count(&self) -> u32 {
        self.commands.len() as u32
    }

    /// The start, then the pose after each command.
    pub(crate) fn poses(&self) -> &[Pose] {
        &self.poses
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn cells_driven(&self) -> u32 {
        self.commands.iter().map(|command| command.cells()).sum()
    }

    pub(crate) fn turns_made(&self) -> u32 {
        self.commands.iter().map(|command| command.turns()).sum()
    }

    /// The sequence of cells that it drives, the start included.
    pub(crate) fn route(&self) -> Vec<super::Cell> {
        let mut route = vec![self.puzzle.start().cell];
        for (pose, command) in self.poses.iter().zip(&self.commands) {
            let ahead = std::iter::successors(Some(pose.cell), |cell| Some(cell.towards(pose.facing)));
            route.extend(ahead.skip(1).take(command.cells() as usize));
        }
        route
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::examples::{pose, puzzle};
    use crate::rules::{Command::*, Facing::*};

    #[test]
    fn a_blocked_go_is_not_counted() {
        let mut run = Run::new(&puzzle(&["..#."], pose(1, 1, East), pose(1, 2, North)));
        assert!(matches!(run.push(Go2), Err(Refusal::Blocked(_))));
        assert_eq!((run.count(), run.pose()), (0, pose(1, 1, East)));
    }

    #[test]
    fn driving_across_the_goal_does_not_finish() {
        let (run, _) = Run::replay(&puzzle(&["..."], pose(1, 1, East), pose(1, 2, East)), &[Go2]);
        assert!(!run.is_finished());
    }

    #[test]
    fn the_goal_needs_its_facing_and_then_takes_no_more() {
        let mut run = Run::new(&puzzle(&[".."], pose(1, 1, East), pose(1, 2, North)));
        run.push(Go1).unwrap();
        assert!(!run.is_finished());
        run.push(TurnLeft).unwrap();
        assert_eq!(run.push(TurnLeft), Err(Refusal::Finished));
        assert_eq!((run.pop(), run.count(), run.is_finished()), (Some(TurnLeft), 1, false));
    }
}
