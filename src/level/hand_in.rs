//! A hand-in: what a student sends to the teacher, with their best answer to each level of a pack.

use super::{Answer, BoardId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub student: String,
    /// `None` for a hand-in that was read from the older `pb2-` form of code.
    pub profile: Option<ProfileMark>,
    /// The pack's title, so that the teacher can recognise a hand-in that was meant for another pack.
    pub title: String,
    pub entries: Vec<HandInEntry>,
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

/// The student's answer to one level. It holds no score, because grading finds that by replaying the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandInEntry {
    pub board: BoardId,
    /// `None` if the level has not been won.
    pub answer: Option<Answer>,
    pub is_assisted: bool,
}
