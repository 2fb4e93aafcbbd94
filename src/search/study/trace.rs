//! The record of everything that a search did with its queue.
//!
//! A *moment* of a search is the number of entries that it has taken out so far.

use crate::rules::{Pose, Puzzle, State};
use crate::search::mistakes::{Observer, RobotModel};

/// One state that was put in the queue. A mistaken search may put a state in more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub state: State,
    /// What the search believes that it costs to get here.
    pub cost: u32,
    /// The index of the entry that queued this one. Only the start has none.
    pub parent: Option<usize>,
    /// The moment just before this entry was taken out, if it ever was.
    pub taken_at: Option<usize>,
}

/// What a search did on taking one entry out.
#[derive(Clone, Debug)]
pub struct Expansion {
    /// The index of the entry.
    pub taken: usize,
    /// The states that it leads to but that were not queued, because the search took them for seen.
    pub dropped: Vec<State>,
    /// How many entries there were in all afterwards.
    entries_after: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// In the order in which they were queued.
    pub entries: Vec<Entry>,
    pub expansions: Vec<Expansion>,
    /// What the search gave as the fewest commands, or `None` if it found no route.
    pub answer: Option<u32>,
    /// True if the search is over plain cells, so that the facing in its states means nothing.
    pub is_of_cells: bool,
}

impl Trace {
    pub fn of_model(model: &RobotModel, puzzle: &Puzzle) -> Self {
        let mut trace = Self::default();
        trace.answer = model.run(puzzle, &mut trace);
        trace
    }

    pub(super) fn queue(&mut self, state: State, cost: u32) {
        let parent = self.expansions.last().map(|expansion| expansion.taken);
        self.entries.push(Entry { state, cost, parent, taken_at: None });
        if let Some(expansion) = self.expansions.last_mut() {
            expansion.entries_after += 1;
        }
    }

    pub(super) fn take(&mut self, index: usize) {
        let Some(entry) = self.entries.get_mut(index) else { return };
        entry.taken_at = Some(self.expansions.len());
        self.expansions.push(Expansion {
            taken: index,
            dropped: Vec::new(),
            entries_after: self.entries.len(),
        });
    }

    pub(super) fn leave_out(&mut self, state: State) {
        if let Some(expansion) = self.expansions.last_mut() {
            expansion.dropped.push(state);
        }
    }

    /// The last moment, at which the search has ended.
    pub fn end(&self) -> usize {
        self.expansions.len()
    }

    /// The entries that have been queued by `moment`, including those that have been taken out again.
    pub fn seen_by(&self, moment: usize) -> &[Entry] {
        let count = match moment.min(self.end()).checked_sub(1) {
            Some(last) => self.expansions[last].entries_after,
            None => self.entries.len().min(1),
        };
        &self.entries[..count]
    }

    /// The entries that are in the queue at `moment`, in the order in which they will come out.
    pub fn waiting(&self, moment: usize) -> Vec<Entry> {
        let mut waiting = self.seen_by(moment).to_vec();
        waiting.retain(|entry| entry.taken_at.is_none_or(|taken_at| taken_at >= moment));
        waiting.sort_by_key(|entry| entry.taken_at.unwrap_or(usize::MAX));
        waiting
    }

    /// The entry that is taken out next after `moment`.
    pub fn next_out(&self, moment: usize) -> Option<Entry> {
        Some(self.entries[self.expansions.get(moment)?.taken])
    }

    /// The entries that [`Self::next_out`] puts in.
    pub fn next_in(&self, moment: usize) -> &[Entry] {
        &self.seen_by(moment + 1)[self.seen_by(moment).len()..]
    }

    /// The first entry for `state`.
    pub fn find(&self, state: State) -> Option<Entry> {
        self.entries.iter().copied().find(|entry| entry.state == state)
    }

    /// The moment at which `entry` had just been queued.
    pub fn queued_at(&self, entry: Entry) -> usize {
        entry.parent.and_then(|parent| self.entries[parent].taken_at).map_or(0, |taken_at| taken_at + 1)
    }

    /// The entries from the start to `last`, each of which queued the next.
    pub fn way_to(&self, last: Entry) -> Vec<Entry> {
        let mut way: Vec<Entry> =
            std::iter::successors(Some(last), |entry| Some(self.entries[entry.parent?])).collect();
        way.reverse();
        way
    }

    /// The way to the entry that the search took for the goal. It is empty if there is no answer.
    pub fn route(&self) -> Vec<Entry> {
        match (self.answer, self.expansions.last()) {
            (Some(_), Some(last)) => self.way_to(self.entries[last.taken]),
            (None, _) | (_, None) => Vec::new(),
        }
    }
}

impl Observer for Trace {
    fn took(&mut self, _: Pose, _: u32) {
        self.take(self.end());
    }

    fn queued(&mut self, pose: Pose, cost: u32) {
        self.queue(State::at(pose), cost);
    }

    fn dropped(&mut self, pose: Pose, _: u32) {
        self.leave_out(State::at(pose));
    }
}
