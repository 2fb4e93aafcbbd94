//! The hand-ins that a teacher has gathered for each pack. Grades are worked out from them afresh, and never stored.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::{Document, Relocation, merge};
use crate::level::grading::Paper;
use crate::level::pack::Home;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Gradebooks(pub BTreeMap<Home, Gradebook>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gradebook {
    /// In the order in which they came.
    pub papers: Vec<Paper>,
    /// The names whose rows the teacher has joined, in the form in which names are compared.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub joined: BTreeSet<String>,
}

impl Gradebook {
    /// Adds the papers that are new, so that a whole download can be dropped again when late ones have come.
    pub fn add(&mut self, papers: &[Paper]) {
        let mut known: HashSet<_> = self.papers.iter().map(Paper::identity).collect();
        let new: Vec<Paper> = papers.iter().filter(|paper| known.insert(paper.identity())).cloned().collect();
        self.papers.extend(new);
    }

    pub fn join(&mut self, comparable_name: &str, is_one: bool) {
        if is_one {
            self.joined.insert(comparable_name.to_owned());
        } else {
            self.joined.remove(comparable_name);
        }
    }
}

impl Gradebooks {
    /// Adds those of another window or another machine.
    pub fn add(&mut self, others: impl IntoIterator<Item = (Home, Gradebook)>) {
        for (home, other) in others {
            let own = self.0.entry(home).or_default();
            own.add(&other.papers);
            own.joined.extend(other.joined);
        }
    }

    /// Takes out of the book at `home` whatever is in `taken`.
    pub fn remove(&mut self, home: &Home, taken: &Gradebook) {
        let Some(book) = self.0.get_mut(home) else { return };
        let unwanted: HashSet<_> = taken.papers.iter().map(Paper::identity).collect();
        book.papers.retain(|paper| !unwanted.contains(&paper.identity()));
        book.joined.retain(|name| !taken.joined.contains(name));
        if *book == Gradebook::default() {
            self.0.remove(home);
        }
    }

    /// A pack that has no new path lies outside the levels folder, and is looked for where it was.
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
