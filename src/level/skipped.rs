//! Counts the lines of a text that are not part of any level, such as titles and expected answers.

use std::ops::Range;

use super::{Fault, Spanned};

/// The lines that a reader skipped. However many there are, they produce one warning, which points at the
/// first.
#[derive(Default)]
pub struct Skipped {
    /// The span of the first line that was skipped.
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
