//! A run: the commands given so far on one puzzle.

use super::{Cell, Command, Pose, Puzzle, Refusal, State, Step, WhichRobot, step};

/// A sequence of commands that the rules allow, from a puzzle's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    puzzle: Puzzle,
    commands: Vec<Command>,
    /// The start, then the state after each command.
    states: Vec<State>,
}

impl Run {
    /// A run with no commands yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), commands: Vec::new(), states: vec![State::start(puzzle)] }
    }

    /// Gives `commands` in order, and stops at the first that is refused. If one is refused, the count of the
    /// returned run is its index in `commands`.
    pub(crate) fn replay(puzzle: &Puzzle, commands: &[Command]) -> (Self, Option<Refusal>) {
        let mut run = Self::new(puzzle);
        for &command in commands {
            if let Err(refusal) = run.take(command) {
                return (run, Some(refusal));
            }
        }
        (run, None)
    }

    /// Gives a command and returns the new pose. A refused command is not counted.
    pub fn push(&mut self, command: Command) -> Result<Pose, Refusal> {
        self.take(command).map(|step| step.to.pose)
    }

    /// Gives a command and returns what it did. A refused command is not counted.
    pub(crate) fn take(&mut self, command: Command) -> Result<Step, Refusal> {
        if self.is_finished() {
            return Err(Refusal::Finished);
        }
        let step = step(&self.puzzle, self.state(), command)?;
        self.commands.push(command);
        self.states.push(step.to);
        Ok(step)
    }

    /// Undoes the last command, which then no longer counts.
    pub fn pop(&mut self) -> Option<Command> {
        let command = self.commands.pop()?;
        self.states.pop();
        Some(command)
    }

    /// The commands of the run. Refused and undone commands are not among them.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Where the robot stands. Of twins, this is the first.
    pub fn pose(&self) -> Pose {
        self.state().pose
    }

    /// True once the robot has reached the goal with every parcel.
    pub fn is_finished(&self) -> bool {
        self.state().is_goal(&self.puzzle)
    }

    pub(crate) fn count(&self) -> u32 {
        self.commands.len() as u32
    }

    pub(crate) fn state(&self) -> State {
        self.states[self.commands.len()]
    }

    /// The start, then the state after each command.
    pub(crate) fn states(&self) -> &[State] {
        &self.states
    }

    /// What the command at `index` did, counting from 0.
    pub(crate) fn step(&self, index: usize) -> Option<Step> {
        let &command = self.commands.get(index)?;
        Some(Step { command, from: self.states[index], to: self.states[index + 1] })
    }

    /// What each command did.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Step> {
        (0..self.commands.len()).filter_map(|index| self.step(index))
    }

    /// What each command did to one robot. It is `None` where that robot was held back.
    pub(crate) fn steps_of(&self, robot: WhichRobot) -> impl Iterator<Item = Option<Step>> {
        self.steps().map(move |step| step.of_robot(robot, self.puzzle.board()).ok())
    }

    /// What each robot did at each command that it obeyed.
    pub(crate) fn steps_of_every_robot(&self) -> impl Iterator<Item = Step> {
        self.puzzle.robots().flat_map(|robot| self.steps_of(robot).flatten())
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of cells that the robot has entered, including those that belts carried it onto.
    pub(crate) fn cells_driven(&self) -> u32 {
        let cells = |step: Step| step.command.cells() + step.ride(self.puzzle.board()).length;
        self.steps_of_every_robot().map(cells).fold(0, u32::saturating_add)
    }

    pub(crate) fn turns_made(&self) -> u32 {
        self.commands.iter().map(|command| command.turns()).sum()
    }

    /// Every cell that the first robot has been on, in order, beginning with the start.
    pub(crate) fn route(&self) -> Vec<Cell> {
        let entered =
            self.steps_of(WhichRobot::First).flatten().flat_map(|step| step.entered(self.puzzle.board()));
        std::iter::once(self.puzzle.start().cell).chain(entered).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Command::*;
    use crate::rules::Facing::*;
    use crate::rules::examples::{pose, puzzle};

    #[test]
    fn a_blocked_go_is_not_counted() {
        let mut run = Run::new(&puzzle(&["..#."], pose(1, 1, East), pose(1, 2, North)));
        assert!(matches!(run.push(Go2), Err(Refusal::Blocked(_))));
        assert_eq!((run.count(), run.pose()), (0, pose(1, 1, East)));
    }

    #[test]
    fn a_run_gives_back_the_steps_that_it_took() {
        let mut run = Run::new(&puzzle(&["..."], pose(1, 1, East), pose(1, 2, East)));
        let (first, second) = (run.take(Go2).ok(), run.take(TurnLeft).ok());
        assert_eq!([0, 1, 2].map(|index| run.step(index)), [first, second, None]);
        assert!(run.states().iter().map(|state| state.pose).eq([
            pose(1, 1, East),
            pose(1, 3, East),
            pose(1, 3, North)
        ]));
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
