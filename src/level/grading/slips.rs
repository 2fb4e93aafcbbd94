//! The mistake that most of a class made on a level.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::level::Answer;
use crate::rules::{Cell, Command, Pose, Run, Sandbox};
use crate::search::commands_left::CommandsLeft;
use crate::search::cones::Answers;
use crate::search::review;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommonSlip {
    /// A command that lost ground, and how many students gave it in the same state.
    Command { pose: Pose, command: Command, better: Command, students: usize },
    /// The first cell at which answers over par part from the nearest one at par, by having a cone or by lacking one.
    Cone { cell: Cell, is_missing: bool, students: usize },
}

pub fn in_runs(left: &CommandsLeft, answers: &[&Answer]) -> Option<CommonSlip> {
    let slips_of = |answer: &&Answer| {
        let Answer::Run(commands) = answer else { return Vec::new() };
        let (run, _) = Run::replay(left.puzzle(), commands);
        let slips = review::slips(&run, left).into_iter();
        slips.map(|slip| (run.states()[slip.index], commands[slip.index], slip.better)).collect()
    };
    let ((state, command, better), students) = commonest(answers.iter().map(slips_of))?;
    Some(CommonSlip::Command { pose: state.pose, command, better, students })
}

pub fn in_cones(sandbox: &Sandbox, at_par: &Answers, answers: &[&Answer]) -> Option<CommonSlip> {
    let par = at_par.par()? as usize;
    let mut known: HashMap<&[Cell], Option<Cell>> = HashMap::new();
    let mut slips = Vec::new();
    for answer in answers {
        if let Answer::Cones(cones) = answer
            && cones.len() > par
        {
            let cell = known.entry(cones).or_insert_with(|| at_par.nearest(sandbox, cones)?.mend(cones));
            slips.push(Vec::from_iter(cell.map(|cell| (cell, !cones.contains(&cell)))));
        }
    }
    let ((cell, is_missing), students) = commonest(slips.into_iter())?;
    Some(CommonSlip::Cone { cell, is_missing, students })
}

/// The slip that is in most of the students' lists, and in how many. Of those that tie, the one that was met first.
fn commonest<S: Copy + Eq + Hash>(students: impl Iterator<Item = Vec<S>>) -> Option<(S, usize)> {
    let mut places: HashMap<S, usize> = HashMap::new();
    let mut counts: Vec<(S, usize)> = Vec::new();
    for slips in students {
        let mut own = HashSet::new();
        for slip in slips {
            let place = *places.entry(slip).or_insert(counts.len());
            if place == counts.len() {
                counts.push((slip, 0));
            }
            counts[place].1 += usize::from(own.insert(place));
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, students)| students)
}
