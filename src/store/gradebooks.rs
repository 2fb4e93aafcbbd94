//! The hand-ins that a teacher has collected for each pack. The grades are not stored: they are worked out
//! from the hand-ins each time.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::{Document, Relocation, merge};
use crate::level::grading::Paper;
use crate::level::pack::Home;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Gradebooks(pub BTreeMap<Home, Gradebook>);

/// What has been collected for one pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gradebook {
    /// The papers, in the order in which they were added.
    pub papers: Vec<Paper>,
    /// The names for which the teacher has said that all the hand-ins are one student's. Each is in the form
    /// of `Student::comparable_name`.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub joined: BTreeSet<String>,
}

impl Gradebook {
    /// Adds the papers that are not here already. A teacher can therefore add a whole download again after
    /// late hand-ins have arrived, without getting duplicates.
    pub fn add(&mut self, papers: &[Paper]) {
        let mut known: HashSet<_> = self.papers.iter().map(Paper::identity).collect();
        let new: Vec<Paper> = papers.iter().filter(|paper| known.insert(paper.identity())).cloned().collect();
        self.papers.extend(new);
    }

    /// Sets whether all the hand-ins under a name are treated as one student's.
    pub fn join(&mut self, comparable_name: &str, is_one_student: bool) {
        if is_one_student {
            self.joined.insert(comparable_name.to_owned());
        } else {
            self.joined.remove(comparable_name);
        }
    }
}

impl Gradebooks {
    /// Merges in the gradebooks of another window or another computer.
    pub fn add(&mut self, others: impl IntoIterator<Item = (Home, Gradebook)>) {
        for (home, other) in others {
            let own = self.0.entry(home).or_default();
            own.add(&other.papers);
            own.joined.extend(other.joined);
        }
    }

    /// Removes the papers and the joined names of `taken` from the gradebook of the pack at `home`. A
    /// gradebook that becomes empty is removed too.
    pub fn remove(&mut self, home: &Home, taken: &Gradebook) {
        let Some(book) = self.0.get_mut(home) else { return };
        let unwanted: HashSet<_> = taken.papers.iter().map(Paper::identity).collect();
        book.papers.retain(|paper| !unwanted.contains(&paper.identity()));
        book.joined.retain(|name| !taken.joined.contains(name));
        if *book == Gradebook::default() {
            self.0.remove(home);
        }
    }

    /// Rewrites the path of each pack. A pack outside the levels folder is given no new path, so it keeps its
    /// old one.
    pub fn relocate(&mut self, new_path: Relocation) {
        let moved = std::mem::take(&mut self.0).into_iter();
        self.add(moved.map(|(home, book)| (home.relocated(new_path).unwrap_or(home), book)));
    }
}

impl Document for Gradebooks {
    const NAME: &'static str = "grades";
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, changed: &Self) {
        let changed_twice = merge::entries(&mut self.0, &base.0, &changed.0);
        self.add(changed_twice);
    }
}
