//! What a text field is, and the action that it gives.

use crate::game::shell::{Act, Notices};
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// The message over it.
    pub label: &'static str,
    /// The most characters that it shows.
    pub limit: usize,
    pub is_multiline: bool,
}

impl Field {
    pub const fn line(label: &'static str, limit: usize) -> Self {
        Self { label, limit, is_multiline: false }
    }
}

/// What a field holds after a change.
#[derive(Clone, Debug)]
pub struct Typed {
    pub field: Field,
    pub text: String,
}

impl Act for Typed {}

impl Typed {
    /// Whether the text is short enough for its field. If it is not, the player is told the limit.
    pub fn fits(&self, notices: &mut Notices) -> bool {
        let count = self.text.chars().count();
        if count > self.field.limit {
            notices.warn(say!("too-long-for-field", count = count, limit = self.field.limit));
        }
        count <= self.field.limit
    }
}
