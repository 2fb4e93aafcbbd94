//! Models of programs for the cleaning car, with each of the common mistakes.

use crate::rules::{Facing, Pose, Sandbox};
use crate::search::reach::ReachableFloor;
use crate::tutor::mistake::Mistake;

#[derive(Clone, Copy, Debug)]
pub enum CarAlgorithm {
    /// Simulates the car, with these departures from the rules.
    Simulation(SimulationRules),
    /// Counts all the road that can be reached from the start, without simulating the car.
    FloodFill,
}

/// The details that a simulation of the car can get wrong.
#[derive(Clone, Copy, Debug)]
pub struct SimulationRules {
    turns_right: bool,
    swaps_east_and_west: bool,
    looks_ahead_first: bool,
    marks_the_start: bool,
    counts_the_start: bool,
}

/// A simulation with no mistake.
const CORRECT: SimulationRules = SimulationRules {
    turns_right: false,
    swaps_east_and_west: false,
    looks_ahead_first: false,
    marks_the_start: true,
    counts_the_start: true,
};

pub const ALL: [(Mistake, CarAlgorithm); 8] = [
    (Mistake::TurnsRight, CarAlgorithm::Simulation(SimulationRules { turns_right: true, ..CORRECT })),
    (
        Mistake::EastWestSwapped,
        CarAlgorithm::Simulation(SimulationRules { swaps_east_and_west: true, ..CORRECT }),
    ),
    // If east and west are swapped in the program's table of directions, each left turn becomes a right turn
    // too.
    (
        Mistake::EastWestSwapped,
        CarAlgorithm::Simulation(SimulationRules { swaps_east_and_west: true, turns_right: true, ..CORRECT }),
    ),
    (
        Mistake::LooksAheadFirst,
        CarAlgorithm::Simulation(SimulationRules { looks_ahead_first: true, ..CORRECT }),
    ),
    (
        Mistake::StartNotCleaned,
        CarAlgorithm::Simulation(SimulationRules { marks_the_start: false, ..CORRECT }),
    ),
    (
        Mistake::StartNotCleaned,
        CarAlgorithm::Simulation(SimulationRules {
            marks_the_start: false,
            counts_the_start: false,
            ..CORRECT
        }),
    ),
    (
        Mistake::StartNotCleaned,
        CarAlgorithm::Simulation(SimulationRules { counts_the_start: false, ..CORRECT }),
    ),
    (Mistake::FloodFill, CarAlgorithm::FloodFill),
];

impl CarAlgorithm {
    /// The number of cleaned cells that this wrong program would print.
    pub fn run(self, sandbox: &Sandbox) -> u32 {
        let board = sandbox.board();
        let Pose { mut cell, mut facing } = sandbox.start();
        let Self::Simulation(rules) = self else { return ReachableFloor::now(board, cell).count };
        if rules.swaps_east_and_west && matches!(facing, Facing::East | Facing::West) {
            facing = facing.opposite();
        }
        let mut is_clean = vec![false; board.area()];
        is_clean[board.index(cell)] = rules.marks_the_start;
        let mut count = u32::from(rules.counts_the_start);
        let turn = |facing: &Facing| Some(if rules.turns_right { facing.right() } else { facing.left() });
        loop {
            let mut looks =
                std::iter::successors(Some(facing), turn).skip(usize::from(!rules.looks_ahead_first)).take(4);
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
            if !board.is_floor(cell) {
                return count;
            }
        }
    }
}
