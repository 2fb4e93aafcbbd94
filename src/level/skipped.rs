//! The titles, counts and answers round the levels of a text.

use std::ops::Range;

use super::{Fault, Spanned};

/// What a reader passed over. However much that is, it makes one warning.
#[derive(Default)]
pub struct Skipped {
    pub first: Option<Range<usize>>,
    lines: usize,
}

impl Skipped {
    pub fn add_line(&mut self, span: Range<usize>) {
        self.first.get_or_insert(span);
        self.lines += 1;
    }

    pub fn warning(self) -> Option<Spanned> {
        Some(Fault::Skipped { lines: self.lines }.at(self.first?))
    }
}
