//! Finds where another search parts from the right one.
//!
//! A mistaken search may try its moves in any order, so the two are not compared entry by entry. They are compared
//! by the cost that each gives to a state. If their answers differ, the parting is the first one on the route that
//! decides the answer, since an earlier one elsewhere may do no harm and would explain nothing.

use std::collections::BTreeMap;

use super::trace::{Entry, Trace};
use crate::rules::State;

/// What the other search does that the right one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// It begins from another state, or fails before it has taken anything out.
    Start,
    /// It takes another entry out of the queue.
    Order,
    /// It gets to the state, takes it for one that it has seen, and drops it.
    Dropped { right: u32 },
    /// It does not think of the move that leads to the state.
    Missed { right: u32 },
    /// It gives the state another cost. `right` is `None` if the right search ends before it gets there.
    Cost { right: Option<u32>, other: u32 },
    /// It agrees all the way, but stops on something that is not the goal.
    Ending,
}

#[derive(Clone, Copy, Debug)]
pub struct Parting {
    pub difference: Difference,
    /// The state that the searches disagree about.
    pub state: State,
    /// The moment of the right search at which that shows, and then the moment of the other.
    pub moments: [usize; 2],
}

impl Parting {
    /// The first moment at which a search with another rule for its queue takes out another state.
    pub fn by_order(right: &Trace, other: &Trace) -> Option<Self> {
        for moment in 0..right.end().min(other.end()) {
            let state = other.next_out(moment)?.state;
            if state != right.next_out(moment)?.state {
                return Some(Self { difference: Difference::Order, state, moments: [moment; 2] });
            }
        }
        None
    }

    /// Where a mistaken search goes wrong, or `None` if its mistake makes no difference on this board.
    pub fn by_mistake(right: &Trace, other: &Trace) -> Option<Self> {
        let start = right.entries.first()?.state;
        let other_start = other.entries.first().map(|entry| entry.state);
        if other_start != Some(start) || other.end() == 0 && other.answer != right.answer {
            return Some(Self {
                difference: Difference::Start,
                state: other_start.unwrap_or(start),
                moments: [0; 2],
            });
        }
        let costs = Costs { right, other, in_right: first_entries(right), in_other: first_entries(other) };
        if other.answer == right.answer {
            let before_the_goal = right.entries.iter().filter(|entry| Some(entry.cost) < right.answer);
            return before_the_goal.copied().find_map(|entry| costs.check_right(entry));
        }
        let is_too_low = other.answer.is_some() && (right.answer.is_none() || other.answer < right.answer);
        let on_the_route = if is_too_low {
            other.route().into_iter().find_map(|entry| costs.check_other(entry))
        } else {
            right.route().into_iter().find_map(|entry| costs.check_right(entry))
        };
        on_the_route.or_else(|| costs.ending())
    }
}

fn first_entries(trace: &Trace) -> BTreeMap<State, Entry> {
    trace.entries.iter().rev().map(|&entry| (entry.state, entry)).collect()
}

/// Two searches, each with its first entry for every state.
struct Costs<'a> {
    right: &'a Trace,
    other: &'a Trace,
    in_right: BTreeMap<State, Entry>,
    in_other: BTreeMap<State, Entry>,
}

impl Costs<'_> {
    /// Whether the other search has an entry of the right one, at the same cost.
    fn check_right(&self, entry: Entry) -> Option<Parting> {
        let theirs = self.in_other.get(&entry.state);
        if theirs.is_some_and(|theirs| theirs.cost == entry.cost) || self.is_a_turn_left_unqueued(entry) {
            return None;
        }
        // The moment at which the other search took out the state that leads here.
        let parent = self.in_other.get(&self.right.entries[entry.parent?].state);
        let from_there = parent.and_then(|parent| parent.taken_at);
        let is_dropped_at = |moment: &usize| self.other.expansions[*moment].dropped.contains(&entry.state);
        let dropped_at = from_there.into_iter().chain(0..self.other.end()).find(is_dropped_at);
        let (difference, moment) = match (theirs, dropped_at) {
            // The other search may still get here later, by a longer way.
            (_, Some(moment)) if theirs.is_none_or(|&theirs| moment < self.other.queued_at(theirs)) => {
                (Difference::Dropped { right: entry.cost }, moment + 1)
            }
            (Some(&theirs), _) => (
                Difference::Cost { right: Some(entry.cost), other: theirs.cost },
                self.other.queued_at(theirs),
            ),
            (None, _) if from_there.is_none() && self.other.answer.is_some() => return self.ending(),
            (None, _) => (
                Difference::Missed { right: entry.cost },
                from_there.map_or(self.other.end(), |moment| moment + 1),
            ),
        };
        Some(Parting { difference, state: entry.state, moments: [self.right.queued_at(entry), moment] })
    }

    /// Whether the other search's cost for one of its entries is lower than the truth.
    fn check_other(&self, entry: Entry) -> Option<Parting> {
        let truth = self.in_right.get(&entry.state);
        if truth.is_some_and(|truth| truth.cost <= entry.cost) {
            return None;
        }
        let moment = truth.map_or(self.right.end(), |&truth| self.right.queued_at(truth));
        Some(Parting {
            difference: Difference::Cost { right: truth.map(|truth| truth.cost), other: entry.cost },
            state: entry.state,
            moments: [moment, self.other.queued_at(entry)],
        })
    }

    /// True for a state that is reached by a turn, if the other search makes each turn a part of the next Go.
    fn is_a_turn_left_unqueued(&self, entry: Entry) -> bool {
        let is_a_turn = |trace: &Trace, entry: &Entry| {
            entry.parent.is_some_and(|parent| trace.entries[parent].state.pose.cell == entry.state.pose.cell)
        };
        is_a_turn(self.right, &entry) && !self.other.entries.iter().any(|entry| is_a_turn(self.other, entry))
    }

    fn ending(&self) -> Option<Parting> {
        if self.other.answer == self.right.answer {
            return None;
        }
        let last = self.other.next_out(self.other.end().checked_sub(1)?)?;
        Some(Parting {
            difference: Difference::Ending,
            state: last.state,
            moments: [self.right.end(), self.other.end()],
        })
    }
}
