//! Levels to go back to.

use std::collections::VecDeque;

use crate::level::{Level, code};

/// Enough for ninety of the largest plain boards.
const MOST_BYTES: usize = 64 << 20;

/// A stack of levels that forgets its oldest. They are kept as share codes, at a bit for each cell and about a byte for each machine.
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
