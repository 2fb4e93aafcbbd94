//! One search backwards from the goal, which gives the exact commands left from every state.
//!
//! It is breadth-first, from all the states that win at once, along the steps into each state. No way is
//! stored: a command is a best one exactly if it leads to a state with one command fewer left.
//!
//! With machines, most states that lead to the goal may be ones that the robot can never be in. So a search
//! from the start marks those that it can, and the search backwards keeps to them.

use super::flood::{self, Flood};
use super::job::{Meter, finish};
use super::moves::{Moves, Node, Origins};
use crate::rules::{Command, Puzzle, Run, State, Step, step};

/// Of equally good commands the longest Go comes first, which is how people count a straight.
const PREFERRED: [Command; 5] =
    [Command::Go3, Command::Go2, Command::Go1, Command::TurnRight, Command::TurnLeft];

pub struct CommandsLeft {
    moves: Moves,
    /// One more than the commands left, or 0 for no route: memory that is never written costs nothing.
    left: Vec<u32>,
}

impl CommandsLeft {
    pub async fn run(puzzle: &Puzzle, meter: &Meter) -> Self {
        let moves = Moves::new(puzzle);
        let left = if puzzle.is_plain() {
            search_backwards(&moves, |_, _| true, meter).await
        } else {
            let reached = Flood::fill(&moves, meter).await;
            search_backwards(&moves, |node, _| reached.has_seen(node), meter).await
        };
        Self { moves, left }
    }

    /// A quicker search, which knows a route only from the states that some run at par is in.
    pub async fn at_par(puzzle: &Puzzle, meter: &Meter) -> Self {
        let moves = Moves::new(puzzle);
        // One more than the commands from the start, or 0 for a state that is further than the goal.
        let mut given = vec![0; moves.count()];
        let note = |wave: &[Node], number: u32| {
            for &node in wave {
                given[node as usize] = number + 1;
            }
        };
        let par = flood::par(&moves, meter, note).await;
        let is_at_par = |node: Node, left: u32| {
            given[node as usize].checked_sub(1).is_some_and(|given| Some(given + left) == par)
        };
        let left = search_backwards(&moves, is_at_par, meter).await;
        Self { moves, left }
    }

    pub fn now(puzzle: &Puzzle) -> Self {
        finish(async |meter| Self::run(puzzle, meter).await)
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.moves.puzzle()
    }

    /// The fewest commands to the goal from a state that the robot can reach, or `None` where there is no route.
    pub fn from(&self, state: State) -> Option<u32> {
        self.left[self.moves.node(state) as usize].checked_sub(1)
    }

    pub fn par(&self) -> Option<u32> {
        self.from(State::start(self.puzzle()))
    }

    /// Every step from `state` that loses nothing.
    pub fn best(&self, state: State) -> impl Iterator<Item = Step> {
        let wanted = self.from(state).and_then(|left| left.checked_sub(1));
        PREFERRED.into_iter().filter_map(move |command| {
            let step = step(self.puzzle(), state, command).ok()?;
            (self.from(step.to) == Some(wanted?)).then_some(step)
        })
    }

    /// A best way from `state` to the goal.
    pub fn way_from(&self, state: State) -> impl Iterator<Item = Step> {
        std::iter::successors(self.best(state).next(), |step| self.best(step.to).next())
    }

    /// A run at par.
    pub fn solution(&self) -> Option<Run> {
        self.par()?;
        let commands: Vec<Command> =
            self.way_from(State::start(self.puzzle())).map(|step| step.command).collect();
        let (run, _) = Run::replay(self.puzzle(), &commands);
        Some(run)
    }
}

/// Keeps to the nodes that `is_wanted` allows, given the commands that are left from them.
async fn search_backwards(moves: &Moves, is_wanted: impl Fn(Node, u32) -> bool, meter: &Meter) -> Vec<u32> {
    let origins = Origins::new(moves);
    let mut left = vec![0; moves.count()];
    let mut wave: Vec<Node> = moves.goals().filter(|&goal| is_wanted(goal, 0)).collect();
    let (mut next, mut entry) = (Vec::new(), 1);
    for &goal in &wave {
        left[goal as usize] = entry;
    }
    while !wave.is_empty() {
        entry += 1;
        meter.spend(wave.len()).await;
        for node in wave.drain(..) {
            origins.each_before(moves, node, |before| {
                if is_wanted(before, entry - 1) && left[before as usize] == 0 {
                    left[before as usize] = entry;
                    next.push(before);
                }
            });
        }
        std::mem::swap(&mut wave, &mut next);
    }
    left
}
