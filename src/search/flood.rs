//! The general search: breadth-first from the start, with one flag for each state.
//!
//! It keeps only the wave that it is expanding and the next, and visits only states that the robot can reach.

use super::job::Meter;
use super::moves::{Moves, Node};

/// A search that has gone so many waves.
pub struct Flood<'a> {
    moves: &'a Moves,
    /// A byte for each. On a small board, bits would share a few words, and each visit would wait for the last.
    seen: Vec<bool>,
    /// The wave is the first `size` of these.
    wave: Vec<Node>,
    /// Room for the next wave.
    spare: Vec<Node>,
    size: usize,
}

impl<'a> Flood<'a> {
    fn new(moves: &'a Moves) -> Self {
        let start = moves.start();
        let mut seen = vec![false; moves.count()];
        seen[start as usize] = true;
        // Enough for most small boards, on which growing would take a good part of the time.
        let room = vec![start; 256];
        Self { moves, seen, wave: room.clone(), spare: room, size: 1 }
    }

    /// Goes on until it has seen every state that the robot can reach.
    pub async fn fill(moves: &'a Moves, meter: &Meter) -> Self {
        let mut flood = Self::new(moves);
        while flood.size > 0 {
            meter.spend(flood.size).await;
            flood.advance();
        }
        flood
    }

    #[inline]
    pub fn has_seen(&self, node: Node) -> bool {
        self.seen[node as usize]
    }

    fn advance(&mut self) {
        if self.spare.len() <= 5 * self.size {
            self.spare.resize(10 * self.size, 0);
        }
        let (seen, next) = (self.seen.as_mut_slice(), self.spare.as_mut_slice());
        let mut size = 0;
        for &node in &self.wave[..self.size] {
            // Whether a node is new cannot be foreseen, so a branch would cost more than writing every one.
            self.moves.each_next(node, |_, node| {
                next[size] = node;
                size += usize::from(!std::mem::replace(&mut seen[node as usize], true));
            });
        }
        std::mem::swap(&mut self.wave, &mut self.spare);
        self.size = size;
    }
}

/// The number of the first wave that holds a goal. `note` is given each wave up to that one, with its number.
pub async fn par(moves: &Moves, meter: &Meter, mut note: impl FnMut(&[Node], u32)) -> Option<u32> {
    let goals: Vec<Node> = moves.goals().collect();
    let mut flood = Flood::new(moves);
    let mut waves = 0;
    while flood.size > 0 {
        note(&flood.wave[..flood.size], waves);
        if goals.iter().any(|&goal| flood.has_seen(goal)) {
            return Some(waves);
        }
        meter.spend(flood.size).await;
        flood.advance();
        waves += 1;
    }
    None
}
