//! A student's best answer to each level of a pack.

use super::{Answer, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub student: String,
    /// Hand-ins in `pb2-` codes have none.
    pub profile: Option<ProfileMark>,
    /// The pack's title, by which one that has gone astray can be told.
    pub title: String,
    pub entries: Vec<Entry>,
}

/// A random number that a profile puts on all its hand-ins, so that two students with one name can be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct ProfileMark(pub u64);

impl ProfileMark {
    pub fn random() -> Self {
        Self(crate::search::generate::random_number())
    }
}

/// One level of a [`HandIn`]. It holds no count, since only a replay is believed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub board: Mark,
    pub answer: Option<Answer>,
    pub is_assisted: bool,
}
