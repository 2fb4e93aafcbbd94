//! The packs that came by a link or a paste, and so have no file, and the name and the mark that the student
//! puts on hand-ins.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Document, merge};
use crate::level::ProfileMark;
use crate::level::pack::{Home, Pack};
use crate::level::source::Source;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Satchel", deny_unknown_fields)]
pub struct ReceivedPacks {
    /// The name that the student hands in under.
    pub student: String,
    /// The number that identifies this profile in hand-ins. It is created for the first hand-in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<ProfileMark>,
    /// The packs by [`Self::name_of`] their code, so that a pack that is received twice is stored once.
    pub packs: BTreeMap<String, Received>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Received {
    /// The pack's code. If its levels came with runs, this is instead one level's code on each line.
    pub code: String,
    /// When the pack was received, in seconds since 1970.
    pub time: i64,
}

impl ReceivedPacks {
    /// The name under which a pack is stored, which is a hash of its code.
    pub fn name_of(code: &str) -> String {
        Sha256::digest(code)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    pub fn keep(&mut self, code: &str, now: Timestamp) {
        self.packs
            .entry(Self::name_of(code))
            .or_insert_with(|| Received { code: code.to_owned(), time: now.as_second() });
    }

    /// True if this profile already has a student's name or a mark, and `other` has a different one. Taking
    /// those of `other` would then make later hand-ins count as another student's.
    pub fn has_another_identity_than(&self, other: &Self) -> bool {
        let is_in_use = !self.student.is_empty() || self.mark.is_some();
        let names_differ = !other.student.is_empty() && other.student != self.student;
        is_in_use && (names_differ || (other.mark.is_some() && other.mark != self.mark))
    }

    /// Takes the student's name and the mark from `other`. If `other` has a different name and no mark, as a
    /// file of version 1 does, the mark is cleared, so that the next hand-in creates a new one.
    pub fn take_identity_of(&mut self, other: &Self) {
        if other.mark.is_some() || (!other.student.is_empty() && other.student != self.student) {
            self.student.clone_from(&other.student);
            self.mark = other.mark;
        }
    }

    pub fn pack(&self, name: &str) -> Option<Pack> {
        let source = Source::new(Self::NAME, self.packs.get(name)?.code.clone());
        Some(Pack { home: Home::Received(name.to_owned()), ..Pack::read(Ok(source), None) })
    }

    /// The names under which the packs are stored, newest first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let mut all: Vec<(&String, &Received)> = self.packs.iter().collect();
        all.sort_by_key(|(_, received)| std::cmp::Reverse(received.time));
        all.into_iter().map(|(name, _)| name.as_str())
    }
}

impl Document for ReceivedPacks {
    const NAME: &'static str = "satchel";
    const VERSION: u32 = 2;

    fn merge(&mut self, base: &Self, changed: &Self) {
        merge::value(&mut self.student, &base.student, &changed.student);
        merge::value(&mut self.mark, &base.mark, &changed.mark);
        merge::entries_overwriting(&mut self.packs, &base.packs, &changed.packs);
    }
}
