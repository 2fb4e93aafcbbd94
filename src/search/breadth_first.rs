//! Breadth-first search from the start: the plain reference for par, and what the search view shows.
//!
//! Poses leave the queue in the order in which they joined it, so the queue is kept whole, and a
//! moment of the search is just the number of poses expanded so far.

use std::ops::Range;

use super::job::Meter;
use crate::rules::{Command, Pose, Puzzle};

const UNSEEN: u32 = u32::MAX;

/// What became of a command tried from a pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Queued(Pose),
    SeenBefore(Pose),
    Blocked,
}

/// The record of a finished search.
pub struct BreadthFirst {
    puzzle: Puzzle,
    /// Every pose that joined the queue, in order, as a pose index.
    queue: Vec<u32>,
    /// For each pose, its place in the queue.
    places: Vec<u32>,
    /// For each distance, the place in the queue of the first pose that far from the start.
    waves: Vec<u32>,
    expanded: usize,
    /// The goal's place in the queue.
    found: Option<usize>,
}

impl BreadthFirst {
    /// Searches a wave at a time, until a wave holds the goal or the queue is empty.
    pub async fn run(puzzle: &Puzzle, meter: &Meter) -> Self {
        let board = puzzle.board();
        let start = board.pose_index(puzzle.start());
        let (mut queue, mut waves) = (vec![start as u32], vec![0]);
        let mut places = vec![UNSEEN; board.area() * 4];
        places[start] = 0;
        let mut found = puzzle.goal().accepts(puzzle.start()).then_some(0);
        let mut expanded = 0;

        while found.is_none() && expanded < queue.len() {
            let wave = expanded..queue.len();
            expanded = wave.end;
            waves.push(expanded as u32);
            for head in wave.clone() {
                let pose = board.pose_at(queue[head] as usize);
                for command in Command::ALL {
                    let Ok(next) = board.apply(pose, command) else { continue };
                    let index = board.pose_index(next);
                    if places[index] == UNSEEN {
                        found = found.or(puzzle.goal().accepts(next).then_some(queue.len()));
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

    /// How many poses joined the queue in all.
    pub fn seen(&self) -> usize {
        self.queue.len()
    }

    /// How many poses were expanded in all.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// How many waves were expanded in all.
    pub fn waves(&self) -> usize {
        self.waves.len() - 1
    }

    /// How many poses had been expanded when the poses `distance` from the start were all queued.
    pub fn wave_start(&self, distance: usize) -> usize {
        self.waves.get(distance).map_or(self.expanded, |&place| place as usize)
    }

    /// The places in the queue of the poses that wait there after `expanded` expansions.
    pub fn waiting(&self, expanded: usize) -> Range<usize> {
        let was_queued = |&index: &u32| self.parent(self.puzzle.board().pose_at(index as usize)) < expanded;
        expanded..1 + self.queue[1..].partition_point(was_queued)
    }

    /// The place of the pose that queued `pose`: of all that lead to it, the first to be expanded.
    fn parent(&self, pose: Pose) -> usize {
        let origins =
            Command::ALL.into_iter().filter_map(|command| self.puzzle.board().origin(pose, command));
        origins.filter_map(|origin| self.place(origin)).min().unwrap_or(0)
    }

    pub fn pose(&self, place: usize) -> Pose {
        self.puzzle.board().pose_at(self.queue[place] as usize)
    }

    /// Where `pose` stands in the queue, if the search ever saw it.
    pub fn place(&self, pose: Pose) -> Option<usize> {
        let place = self.places[self.puzzle.board().pose_index(pose)];
        (place != UNSEEN).then_some(place as usize)
    }

    /// The fewest commands from the start to the pose at `place`.
    pub fn distance(&self, place: usize) -> u32 {
        self.waves.partition_point(|&first| first as usize <= place) as u32 - 1
    }

    /// The five commands tried from the pose at `place`.
    pub fn outcomes(&self, place: usize) -> [(Command, Outcome); 5] {
        Command::ALL.map(|command| {
            let Ok(next) = self.puzzle.board().apply(self.pose(place), command) else {
                return (command, Outcome::Blocked);
            };
            let queued_here = self.place(next).is_some_and(|at| at > 0 && self.parent(next) == place);
            (command, if queued_here { Outcome::Queued(next) } else { Outcome::SeenBefore(next) })
        })
    }

    /// The way by which the search first came to the pose at `place`, from the start.
    pub fn way_to(&self, place: usize) -> Vec<Pose> {
        let back = std::iter::successors(Some(place), |&at| (at > 0).then(|| self.parent(self.pose(at))));
        let mut way: Vec<Pose> = back.map(|at| self.pose(at)).collect();
        way.reverse();
        way
    }

    /// The way to the goal, as a run.
    #[cfg(test)]
    pub fn solution(&self) -> Option<crate::rules::Run> {
        let mut run = crate::rules::Run::new(&self.puzzle);
        for &next in &self.way_to(self.found?)[1..] {
            let leads_there = |&command: &Command| self.puzzle.board().apply(run.pose(), command) == Ok(next);
            let command = Command::ALL.into_iter().find(leads_there)?;
            run.push(command).ok()?;
        }
        Some(run)
    }
}
