//! Breadth-first search from the start: the reference for par, and what the search view shows.
//!
//! States leave the queue in the order in which they joined it, so the queue is kept whole, and a
//! moment of the search is just the number of states expanded so far. No parents are stored: a state was
//! queued by the first in the queue of those that lead to it.

use std::ops::Range;

use super::job::Meter;
use crate::rules::{Command, Puzzle, State, step, steps_into};

const UNSEEN: u32 = u32::MAX;

/// What became of a command tried from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Queued(State),
    SeenBefore(State),
    Blocked,
}

/// The record of a finished search.
pub struct BreadthFirst {
    puzzle: Puzzle,
    /// Every state that joined the queue, in order, as a state index.
    queue: Vec<u32>,
    /// For each state, its place in the queue.
    places: Vec<u32>,
    /// For each distance, the place in the queue of the first state that far from the start.
    waves: Vec<u32>,
    expanded: usize,
    /// The goal's place in the queue.
    found: Option<usize>,
}

impl BreadthFirst {
    /// Searches a wave at a time, until a wave holds the goal or the queue is empty.
    pub async fn run(puzzle: &Puzzle, meter: &Meter) -> Self {
        let start = State::start(puzzle).index(puzzle);
        let (mut queue, mut waves) = (vec![start as u32], vec![0]);
        let mut places = vec![UNSEEN; State::count(puzzle)];
        places[start] = 0;
        let mut found = State::start(puzzle).is_goal(puzzle).then_some(0);
        let mut expanded = 0;

        while found.is_none() && expanded < queue.len() {
            let wave = expanded..queue.len();
            expanded = wave.end;
            waves.push(expanded as u32);
            for head in wave.clone() {
                let state = State::from_index(puzzle, queue[head] as usize);
                for command in Command::ALL {
                    let Ok(step) = step(puzzle, state, command) else { continue };
                    let index = step.to.index(puzzle);
                    if places[index] == UNSEEN {
                        if found.is_none() && step.to.is_goal(puzzle) {
                            found = Some(queue.len());
                        }
                        places[index] = queue.len() as u32;
                        queue.push(index as u32);
                    }
                }
            }
            meter.spend(wave.len()).await;
        }
        Self { puzzle: puzzle.clone(), queue, places, waves, expanded, found }
    }

    pub fn par(&self) -> Option<u32> {
        self.found.map(|place| self.distance(place))
    }

    /// The goal's place in the queue.
    pub fn found(&self) -> Option<usize> {
        self.found
    }

    /// How many states joined the queue in all.
    pub fn seen(&self) -> usize {
        self.queue.len()
    }

    /// How many states were expanded in all.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// How many waves were expanded in all.
    pub fn waves(&self) -> usize {
        self.waves.len() - 1
    }

    /// How many states had been expanded when the states `distance` from the start were all queued.
    pub fn wave_start(&self, distance: usize) -> usize {
        self.waves.get(distance).map_or(self.expanded, |&place| place as usize)
    }

    /// The places in the queue of the states that wait there after `expanded` expansions.
    pub fn waiting(&self, expanded: usize) -> Range<usize> {
        let was_queued =
            |&index: &u32| self.parent(State::from_index(&self.puzzle, index as usize)) < expanded;
        expanded..1 + self.queue[1..].partition_point(was_queued)
    }

    /// The place of the state that queued `state`: of all that lead to it, the first to be expanded.
    fn parent(&self, state: State) -> usize {
        steps_into(&self.puzzle, state).filter_map(|step| self.place(step.from)).min().unwrap_or(0)
    }

    /// The state at a place in the queue.
    pub fn state(&self, place: usize) -> State {
        State::from_index(&self.puzzle, self.queue[place] as usize)
    }

    /// Where `state` stands in the queue, if the search ever saw it.
    pub fn place(&self, state: State) -> Option<usize> {
        let place = self.places[state.index(&self.puzzle)];
        (place != UNSEEN).then_some(place as usize)
    }

    /// The fewest commands from the start to the state at `place`.
    pub fn distance(&self, place: usize) -> u32 {
        self.waves.partition_point(|&first| first as usize <= place) as u32 - 1
    }

    /// The five commands tried from the state at `place`.
    pub fn outcomes(&self, place: usize) -> [(Command, Outcome); 5] {
        Command::ALL.map(|command| {
            let Ok(next) = step(&self.puzzle, self.state(place), command).map(|step| step.to) else {
                return (command, Outcome::Blocked);
            };
            let queued_here = self.place(next).is_some_and(|at| at > 0 && self.parent(next) == place);
            (command, if queued_here { Outcome::Queued(next) } else { Outcome::SeenBefore(next) })
        })
    }

    /// The way by which the search first came to the state at `place`, from the start.
    pub fn way_to(&self, mut place: usize) -> Vec<State> {
        let mut way = vec![self.state(place)];
        while place > 0 {
            place = self.parent(self.state(place));
            way.push(self.state(place));
        }
        way.reverse();
        way
    }

    /// The way to the goal, as a run.
    #[cfg(test)]
    pub fn solution(&self) -> Option<crate::rules::Run> {
        let mut run = crate::rules::Run::new(&self.puzzle);
        for &next in &self.way_to(self.found?)[1..] {
            let leads_there = |&command: &Command| {
                step(&self.puzzle, run.state(), command).is_ok_and(|step| step.to == next)
            };
            let command = Command::ALL.into_iter().find(leads_there)?;
            run.push(command).ok()?;
        }
        Some(run)
    }
}
