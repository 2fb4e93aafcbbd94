//! Models of programs for the cleaning car, with each of the common mistakes.

use super::mistake::Mistake;
use crate::rules::{Facing, Pose, Sandbox};

/// One wrong program for the car.
#[derive(Clone, Copy, Debug)]
pub struct CarModel {
    algorithm: Algorithm,
}

#[derive(Clone, Copy, Debug)]
enum Algorithm {
    /// Simulates the car, with these departures from the rules.
    Simulation(Simulation),
    /// Counts all the road that can be reached from the start, without simulating the car.
    FloodFill,
}

/// The details that a simulation of the car can get wrong.
#[derive(Clone, Copy, Debug)]
struct Simulation {
    turns_right: bool,
    swaps_east_and_west: bool,
    looks_ahead_first: bool,
    marks_the_start: bool,
    counts_the_start: bool,
    reverses: bool,
}

/// A simulation with no mistake.
const CORRECT: Simulation = Simulation {
    turns_right: false,
    swaps_east_and_west: false,
    looks_ahead_first: false,
    marks_the_start: true,
    counts_the_start: true,
    reverses: true,
};

/// Every simulation with its mistake. The most common way of making each mistake comes first.
const SIMULATIONS: [(Mistake, Simulation); 8] = [
    (Mistake::TurnsRight, Simulation { turns_right: true, ..CORRECT }),
    (Mistake::EastWestSwapped, Simulation { swaps_east_and_west: true, ..CORRECT }),
    // If east and west are swapped in the program's table of directions, each left turn becomes a right turn
    // too.
    (Mistake::EastWestSwapped, Simulation { swaps_east_and_west: true, turns_right: true, ..CORRECT }),
    (Mistake::LooksAheadFirst, Simulation { looks_ahead_first: true, ..CORRECT }),
    (Mistake::StartNotCleaned, Simulation { marks_the_start: false, ..CORRECT }),
    (Mistake::StartNotCleaned, Simulation { marks_the_start: false, counts_the_start: false, ..CORRECT }),
    (Mistake::StartNotCleaned, Simulation { counts_the_start: false, ..CORRECT }),
    // When the car should reverse, any road behind it is clean. So a car that avoids clean road never reverses.
    (Mistake::NoReverseOntoClean, Simulation { reverses: false, ..CORRECT }),
];

impl CarModel {
    /// The models of a mistake, with the most common first. A mistake about the robot has none, and nor has
    /// [`Mistake::RecursionLimit`], which changes no move.
    pub fn of(mistake: Mistake) -> Vec<Self> {
        if mistake == Mistake::FloodFill {
            return vec![Self { algorithm: Algorithm::FloodFill }];
        }
        let own = SIMULATIONS.into_iter().filter(|&(made, _)| made == mistake);
        own.map(|(_, simulation)| Self { algorithm: Algorithm::Simulation(simulation) }).collect()
    }

    /// The number of cleaned cells that this program would print. `on_move` is given the pose that the
    /// program starts with, and then the pose after each move.
    pub fn run(&self, sandbox: &Sandbox, on_move: impl FnMut(Pose)) -> u32 {
        match self.algorithm {
            Algorithm::Simulation(simulation) => simulation.run(sandbox, on_move),
            Algorithm::FloodFill => flood_fill(sandbox, on_move),
        }
    }
}

impl Simulation {
    fn run(self, sandbox: &Sandbox, mut on_move: impl FnMut(Pose)) -> u32 {
        let board = sandbox.board();
        let Pose { mut cell, mut facing } = sandbox.start();
        if self.swaps_east_and_west {
            facing = facing.mirrored();
        }
        let mut is_clean = vec![false; board.area()];
        is_clean[board.index(cell)] = self.marks_the_start;
        let mut count = u32::from(self.counts_the_start);
        let turn = |facing: &Facing| Some(if self.turns_right { facing.right() } else { facing.left() });
        loop {
            on_move(Pose { cell, facing });
            let mut looks =
                std::iter::successors(Some(facing), turn).skip(usize::from(!self.looks_ahead_first)).take(4);
            if let Some(way) = looks
                .find(|&way| board.is_floor(cell.towards(way)) && !is_clean[board.index(cell.towards(way))])
            {
                facing = way;
                cell = cell.towards(way);
                is_clean[board.index(cell)] = true;
                count += 1;
                continue;
            }
            cell = cell.towards(facing.opposite());
            if !self.reverses || !board.is_floor(cell) {
                return count;
            }
        }
    }
}

/// Counts the road as a recursive function would that looks round to the left, as the car does, but returns
/// from a dead end to try another way. `on_enter` is given each cell once, facing the way that it was entered.
fn flood_fill(sandbox: &Sandbox, mut on_enter: impl FnMut(Pose)) -> u32 {
    let board = sandbox.board();
    let mut is_clean = vec![false; board.area()];
    let mut count = 0;
    let mut calls = vec![sandbox.start()];
    while let Some(pose) = calls.pop() {
        if !board.is_floor(pose.cell) || is_clean[board.index(pose.cell)] {
            continue;
        }
        is_clean[board.index(pose.cell)] = true;
        count += 1;
        on_enter(pose);
        // The last call on the stack is made first, so the left comes last here.
        let ahead = pose.facing;
        for facing in [ahead, ahead.right(), ahead.opposite(), ahead.left()] {
            calls.push(Pose { cell: pose.cell.towards(facing), facing });
        }
    }
    count
}
