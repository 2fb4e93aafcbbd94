//! The description of a text field, and the action that a field gives when it is edited.

use crate::game::shell::{Act, Notices};
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// The id of the message that labels the field.
    pub label: &'static str,
    /// The most characters that the field accepts.
    pub limit: usize,
    pub is_multiline: bool,
}

impl Field {
    pub const fn line(label: &'static str, limit: usize) -> Self {
        Self { label, limit, is_multiline: false }
    }
}

/// The action for an edit to a field. It carries the whole of the new text.
#[derive(Clone, Debug)]
pub struct Typed {
    pub field: Field,
    pub text: String,
}

impl Act for Typed {}

impl Typed {
    /// Returns true if the text is within its field's limit. Otherwise it shows a notice that gives the
    /// limit.
    pub fn fits(&self, notices: &mut Notices) -> bool {
        let count = self.text.chars().count();
        if count > self.field.limit {
            notices.warn(say!("too-long-for-field", count = count, limit = self.field.limit));
        }
        count <= self.field.limit
    }
}
