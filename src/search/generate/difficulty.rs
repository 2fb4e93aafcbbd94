//! The difficulties, and what each requires of a generated puzzle.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

/// What a generated puzzle with no machines must satisfy.
#[derive(Clone, Debug)]
pub struct Requirements {
    /// The number of rows, and of columns.
    pub side: usize,
    pub par: RangeInclusive<u32>,
    /// The most different routes at par.
    pub most_routes: u32,
    /// How many commands over par the solution that drives the fewest cells must be, at least.
    pub least_distance_trap: u32,
    /// How many commands over par the solution that makes the fewest turns must be, at least.
    pub least_turn_trap: u32,
}

/// What a generated puzzle with machines must satisfy. The first four fields are as in [`Requirements`].
#[derive(Clone, Debug)]
pub struct MachineRequirements {
    pub side: usize,
    pub par: RangeInclusive<u32>,
    pub most_routes: u32,
    pub least_distance_trap: u32,
    /// The fewest catches: surprising things that every run at par has to do.
    pub least_catches: usize,
}

/// What a generated puzzle for twins must satisfy.
#[derive(Clone, Debug)]
pub struct TwinRequirements {
    pub side: usize,
    pub par: RangeInclusive<u32>,
    pub most_runs: u32,
    /// The fewest commands of the run at par that move only one robot.
    pub least_held_back: usize,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub fn machine_requirements(self) -> MachineRequirements {
        let (side, par, most_routes, least_distance_trap, least_catches) = match self {
            Self::Easy => (6, 5..=8, 2, 0, 0),
            Self::Medium => (6, 7..=14, 1, 1, 0),
            Self::Hard => (7, 9..=16, 1, 2, 1),
            Self::Expert => (7, 11..=18, 1, 2, 2),
        };
        MachineRequirements { side, par, most_routes, least_distance_trap, least_catches }
    }

    pub fn twin_requirements(self) -> TwinRequirements {
        let (side, par, most_runs, least_held_back) = match self {
            Self::Easy => (4, 4..=7, 2, 1),
            Self::Medium => (5, 6..=9, 1, 2),
            Self::Hard => (5, 9..=13, 1, 2),
            Self::Expert => (5, 12..=15, 1, 4),
        };
        TwinRequirements { side, par, most_runs, least_held_back }
    }

    pub fn requirements(self) -> Requirements {
        let (side, par, most_routes, least_distance_trap, least_turn_trap) = match self {
            Self::Easy => (6, 6..=12, 2, 0, 0),
            Self::Medium => (8, 10..=18, 1, 1, 0),
            Self::Hard => (10, 14..=26, 1, 3, 0),
            Self::Expert => (14, 18..=36, 1, 2, 1),
        };
        Requirements { side, par, most_routes, least_distance_trap, least_turn_trap }
    }
}
