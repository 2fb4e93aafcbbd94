//! A student's best answer to each level of a pack.

use super::{Answer, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub student: String,
    /// The pack's title, by which one that has gone astray can be told.
    pub title: String,
    pub entries: Vec<Entry>,
}

/// One level of a [`HandIn`]. It holds no count, since only a replay is believed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub board: Mark,
    pub answer: Option<Answer>,
    pub is_assisted: bool,
}
