//! The stack of levels behind the editor's Undo and Redo.

use std::collections::VecDeque;

use crate::level::{Level, code};

/// The most memory that one stack may use. It holds over thirty-five of the largest boards with no machines.
const MOST_BYTES: usize = 32 << 20;

/// A stack of levels that drops its oldest when it exceeds [`MOST_BYTES`]. To save memory the levels are kept
/// as share codes, which take about a bit for each cell and a byte for each machine.
#[derive(Default)]
pub struct History {
    codes: VecDeque<String>,
    bytes: usize,
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.codes.is_empty()
    }

    pub fn push(&mut self, level: &Level) {
        let code = code::write(level, None);
        self.bytes += code.len();
        self.codes.push_back(code);
        while self.bytes > MOST_BYTES
            && let Some(oldest) = self.codes.pop_front()
        {
            self.bytes -= oldest.len();
        }
    }

    pub fn pop(&mut self) -> Option<Level> {
        let code = self.codes.pop_back()?;
        self.bytes -= code.len();
        code::read(&code).ok().map(|read| read.level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Setup;
    use crate::rules::examples::pose;
    use crate::rules::{Board, Facing, Tile};

    #[test]
    fn the_largest_boards_are_kept_newest_first_within_the_limit() {
        let setup = Setup::with_floor_under_pieces(
            Board::from_fn(2048, 2048, |_| Tile::Floor),
            pose(1, 1, Facing::East),
            None,
        );
        let mut history = History::default();
        for stroke in 1..=100 {
            history.push(&Level::new(stroke.to_string(), setup.clone()));
        }
        assert!(history.codes.iter().map(String::len).sum::<usize>() <= MOST_BYTES);
        assert!((35..40).contains(&history.codes.len()));
        assert_eq!(history.pop(), Some(Level::new("100", setup)));
    }
}
