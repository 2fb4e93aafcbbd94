//! Seeded random numbers for the generators, and fresh seeds.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::rules::{Board, Cell, Pose};

/// A seeded source of random numbers. It gives the same numbers on 32-bit and 64-bit platforms.
pub struct Dice {
    stream: ChaCha8Rng,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self { stream: ChaCha8Rng::from_seed(key) }
    }

    /// A random number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.stream.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A random element of `things`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, things: &[T]) -> T {
        things[self.below(things.len())]
    }

    pub fn pose(&mut self, board: &Board) -> Pose {
        board.pose_at(self.below(board.area() * 4))
    }

    pub fn cell(&mut self, board: &Board) -> Cell {
        self.pose(board).cell
    }

    /// A random amount by which the annealing lets a change make a board worse and still keeps it. The chance
    /// of an amount halves with every `scale` that is added to it.
    pub(super) fn tolerance(&mut self, scale: u32) -> u32 {
        self.stream.next_u32().leading_zeros() * scale + self.below(scale as usize) as u32
    }
}

/// A random seed, for when the user gives none. It has at most nine digits, so that it can be read aloud.
pub fn fresh_seed() -> u64 {
    random_number() % 1_000_000_000
}

/// A number from the operating system's source of randomness, or from the clock if that fails.
pub fn random_number() -> u64 {
    use rand::TryRng;
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64);
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| clock())
}
