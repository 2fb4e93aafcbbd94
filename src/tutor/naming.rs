//! Naming a mistake. A wrong name is worse than none.
//!
//! A model *stands* while it has foretold every answer of the program. New boards are chosen on which a standing
//! model is wrong, on which two differ, on which some other mistake would show, and at random. A name needs the
//! models of one mistake alone to stand, after many wrong answers.

use std::io;

use super::boards;
use super::mistake::Mistake;
use super::models::Model;
use super::response::Response;
use super::trial::{Case, Trial};
use crate::level::{Kind, Setup};
use crate::rules::car;
use crate::search::generate::Dice;

/// How many wrong answers must have been foretold, and how many in all.
const LEAST_WRONG: usize = 20;
const LEAST_IN_ALL: usize = 72;
const MOST_ROUNDS: usize = 8;

/// The models that stand, all of one mistake, or none. What `ask` gives is added to `trials`.
pub fn find(
    kind: Kind,
    trials: &mut Vec<Trial>,
    dice: &mut Dice,
    mut ask: impl FnMut(&[Case]) -> io::Result<Vec<Trial>>,
) -> io::Result<Vec<Model>> {
    let all = Model::all(kind);
    let mut standing = all.clone();
    let (mut judged, before) = (0, trials.len());
    for _ in 0..=MOST_ROUNDS {
        standing.retain(|model| trials[judged..].iter().all(|trial| model.foretells(trial)));
        judged = trials.len();
        let Some(first) = standing.first() else { break };
        let wrong = trials.iter().filter(|trial| trial.verdict().is_some()).count();
        let is_alone = standing.iter().all(|model| model.mistake == first.mistake);
        if is_alone && wrong >= LEAST_WRONG && trials.len() - before >= LEAST_IN_ALL {
            return Ok(standing);
        }
        let mut cases = telling_boards(kind, &standing, &all, trials, dice);
        cases.retain(|case| trials.iter().all(|trial| trial.case != *case));
        trials.extend(ask(&cases)?);
    }
    Ok(Vec::new())
}

fn telling_boards(
    kind: Kind,
    standing: &[Model],
    all: &[Model],
    trials: &[Trial],
    dice: &mut Dice,
) -> Vec<Case> {
    let failed: Vec<&Case> =
        trials.iter().filter(|trial| trial.verdict().is_some()).map(|trial| &trial.case).collect();
    let mut cases = Vec::new();
    for group in all.chunk_by(|a, b| a.mistake == b.mistake) {
        let (own, other) = (dice.pick(standing), dice.pick(group));
        let rival = standing.iter().find(|model| model.mistake != own.mistake).unwrap_or(&other);
        for _ in 0..2 {
            let is_new = |case: &Case| own.fails(case) && !failed.contains(&case) && !cases.contains(case);
            let case = boards::first_random(kind, dice, is_new)
                .or_else(|| boards::first_nearby(&failed, dice, is_new));
            cases.extend(case);
        }
        cases.extend(boards::first_random(kind, dice, |case| {
            own.answer(&case.setup) != rival.answer(&case.setup)
        }));
        cases.extend([boards::random(kind, dice), boards::random(kind, dice)]);
    }
    cases
}

/// A car that calls itself for each move, and so fails only on long runs. One that recurses for ever fails on short ones.
pub fn of_a_crash(trial: &Trial) -> Option<Mistake> {
    const SIGNS: [&str; 3] = ["maximum recursion depth", "StackOverflowError", "Maximum call stack size"];
    const LONG_RUN: usize = 200;
    let (Response::Crash { errors, .. }, Setup::Sandbox(sandbox)) = (&trial.response, &trial.case.setup)
    else {
        return None;
    };
    let is_long = car::path(sandbox.board(), sandbox.start()).count() >= LONG_RUN;
    (is_long && SIGNS.iter().any(|sign| errors.contains(sign))).then_some(Mistake::RecursionLimit)
}
