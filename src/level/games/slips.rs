//! The mistake that most of a class made on a level.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::rules::{Cell, Command, Pose};

/// A mistake, and how many `students` made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommonSlip {
    /// A command that took the robot off every shortest route from `pose`, and one that would not have.
    Command { pose: Pose, command: Command, better: Command, students: usize },
    /// The first cell at which an answer over par differs from the nearest answer at par. It either lacks a cone
    /// there, or has one too many.
    Cone { cell: Cell, is_missing: bool, students: usize },
}

/// Given a list of slips for each student, finds the slip that is in most lists, and in how many. Of slips that
/// tie, the one that was met first wins.
pub fn commonest<S: Copy + Eq + Hash>(students: Vec<Vec<S>>) -> Option<(S, usize)> {
    let mut places: HashMap<S, usize> = HashMap::new();
    let mut counts: Vec<(S, usize)> = Vec::new();
    for slips in students {
        let mut counted_for_this_student = HashSet::new();
        for slip in slips {
            let place = *places.entry(slip).or_insert(counts.len());
            if place == counts.len() {
                counts.push((slip, 0));
            }
            if counted_for_this_student.insert(place) {
                counts[place].1 += 1;
            }
        }
    }
    // `max_by_key` gives the last of equals, so the list is reversed.
    counts.into_iter().rev().max_by_key(|&(_, students)| students)
}
