//! A second, slow implementation of the rules and of the searches, for the tests to compare with.
//!
//! It follows the manual, works on the map's characters, and shares no logic with `rules`.

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::{Command, Puzzle};

/// A row and a column, counted from 0.
pub type RowCol = (i32, i32);

const STEPS: [RowCol; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The robot and the map at one moment. A parcel that is picked up becomes floor, and a switch rewrites each
/// gate's character.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct World {
    pub at: RowCol,
    facing: usize,
    map: Vec<Vec<u8>>,
}

/// What one command did.
#[derive(Clone, Debug)]
pub struct Move {
    pub letter: char,
    pub entered: Vec<RowCol>,
    pub has_ridden: bool,
    /// The character of the cell on which a Go came to rest, or a space for a turn.
    pub rested_on: u8,
}

pub struct Oracle {
    pub start: World,
    pub goal: RowCol,
    goal_facing: Option<usize>,
    letters: Vec<char>,
}

impl World {
    fn tile(&self, (row, col): RowCol) -> u8 {
        *self.map.get(row as usize).and_then(|line| line.get(col as usize)).unwrap_or(&b'#')
    }

    pub fn parcels(&self) -> Vec<RowCol> {
        let places = (0..self.map.len() as i32)
            .flat_map(|row| (0..self.map[0].len() as i32).map(move |col| (row, col)));
        places.filter(|&place| self.tile(place) == b'*').collect()
    }

    /// The world after the command `letter`, and what the command did. `None` if it is refused.
    fn after(&self, letter: char) -> Option<(Self, Move)> {
        let mut world = self.clone();
        let mut done = Move { letter, entered: Vec::new(), has_ridden: false, rested_on: b' ' };
        let Some(cells) = letter.to_digit(10) else {
            world.facing = (self.facing + if letter == 'L' { 3 } else { 1 }) % 4;
            return Some((world, done));
        };
        let next = |(row, col): RowCol, way: usize| (row + STEPS[way].0, col + STEPS[way].1);
        for _ in 0..cells {
            world.at = next(world.at, self.facing);
            if b"#=".contains(&self.tile(world.at)) {
                return None;
            }
            done.entered.push(world.at);
        }
        let mut ride = vec![world.at];
        while let Some(way) = b"^>v<".iter().position(|&belt| belt == self.tile(world.at)) {
            let onto = next(world.at, way);
            if b"#=".contains(&self.tile(onto)) || ride.contains(&onto) {
                break;
            }
            world.at = onto;
            ride.push(onto);
            done.entered.push(onto);
            done.has_ridden = true;
        }
        done.rested_on = self.tile(world.at);
        match done.rested_on {
            b'~' => return None,
            b'L' => world.facing = (world.facing + 3) % 4,
            b'R' => world.facing = (world.facing + 1) % 4,
            b'*' => world.map[world.at.0 as usize][world.at.1 as usize] = b'.',
            b'o' => {
                for gate in world.map.iter_mut().flatten().filter(|tile| b"=-".contains(tile)) {
                    *gate = if *gate == b'=' { b'-' } else { b'=' };
                }
            }
            _ => {}
        }
        Some((world, done))
    }
}

impl Oracle {
    pub fn of(puzzle: &Puzzle) -> Self {
        let place = |cell: crate::Cell| (cell.y() as i32, cell.x() as i32);
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let map = puzzle.board().lines().map(String::into_bytes).collect();
        Self {
            start: World { at: place(start.cell), facing: start.facing.index(), map },
            goal: place(goal.cell),
            goal_facing: goal.facing.map(|facing| facing.index()),
            letters: puzzle.commands().iter().map(Command::letter).collect(),
        }
    }

    fn is_won(&self, world: &World) -> bool {
        world.at == self.goal
            && self.goal_facing.is_none_or(|facing| facing == world.facing)
            && world.parcels().is_empty()
    }

    /// For each reachable world, the least sum of `cost` to get there and the fewest commands with that sum.
    /// It tries every command from every world until nothing improves.
    fn costs(&self, cost: impl Fn(&Move) -> u32) -> BTreeMap<World, (u32, u32)> {
        let mut best = BTreeMap::from([(self.start.clone(), (0, 0))]);
        let mut improved = BTreeSet::from([self.start.clone()]);
        while let Some(world) = improved.pop_first() {
            let (spent, commands) = best[&world];
            for (next, done) in self.letters.iter().filter_map(|&letter| world.after(letter)) {
                let total = (spent + cost(&done), commands + 1);
                if best.get(&next).is_none_or(|&old| total < old) {
                    best.insert(next.clone(), total);
                    improved.insert(next);
                }
            }
        }
        best
    }

    /// The least sum of `cost` that any solution has, and the fewest commands of a solution with that sum.
    pub fn least(&self, cost: impl Fn(&Move) -> u32) -> Option<(u32, u32)> {
        self.costs(cost).into_iter().filter(|(world, _)| self.is_won(world)).map(|(_, total)| total).min()
    }

    pub fn par(&self) -> Option<u32> {
        self.least(|_| 0).map(|(_, commands)| commands)
    }

    /// Every run at par, each as a list of what its commands did.
    pub fn runs(&self) -> Vec<Vec<Move>> {
        let Some(par) = self.par() else { return Vec::new() };
        let costs = self.costs(|_| 0);
        let mut runs = vec![(self.start.clone(), Vec::new())];
        for commands in 1..=par {
            for (world, run) in std::mem::take(&mut runs) {
                for (next, done) in self.letters.iter().filter_map(|&letter| world.after(letter)) {
                    if costs[&next].1 == commands {
                        runs.push((next, [&run[..], &[done]].concat()));
                    }
                }
            }
        }
        runs.into_iter().filter(|(world, _)| self.is_won(world)).map(|(_, run)| run).collect()
    }

    pub fn route(&self, run: &[Move]) -> Vec<RowCol> {
        std::iter::once(self.start.at).chain(run.iter().flat_map(|done| done.entered.clone())).collect()
    }

    pub fn routes(&self) -> BTreeSet<Vec<RowCol>> {
        self.runs().iter().map(|run| self.route(run)).collect()
    }
}
