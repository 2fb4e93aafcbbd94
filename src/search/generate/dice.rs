//! Seeds, and the numbers that follow from one.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::rules::{Board, Cell, Pose};

/// Random numbers that do not depend on the platform's word size.
pub struct Dice {
    stream: ChaCha8Rng,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self { stream: ChaCha8Rng::from_seed(key) }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.stream.next_u32()) * bound as u64) >> 32) as usize
    }

    /// One of some things, of which there must be at least one.
    pub fn pick<T: Copy>(&mut self, things: &[T]) -> T {
        things[self.below(things.len())]
    }

    pub fn pose(&mut self, board: &Board) -> Pose {
        board.pose_at(self.below(board.area() * 4))
    }

    pub fn cell(&mut self, board: &Board) -> Cell {
        self.pose(board).cell
    }

    /// How much worse a change may be and still be kept: each `scale` more is half as likely.
    pub(super) fn tolerance(&mut self, scale: u32) -> u32 {
        self.stream.next_u32().leading_zeros() * scale + self.below(scale as usize) as u32
    }
}

/// A seed for when the user gives none. It is short enough to read out.
pub fn fresh_seed() -> u64 {
    random_number() % 1_000_000_000
}

/// A number from the system's source of randomness.
pub fn random_number() -> u64 {
    use rand::TryRng;
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64);
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| clock())
}
