//! Works out which known mistake a failing program makes. A wrong diagnosis is worse than none, so it takes a
//! lot of evidence.
//!
//! Each [`Model`] is a wrong program, and stays a candidate for as long as it predicts every answer of the
//! learner's program. Each round runs the learner's program on more boards: some that a candidate gets wrong,
//! some on which two models disagree, and some at random. A mistake is reported only when all the remaining
//! candidates are models of it, and they have predicted many wrong answers.

use std::io;

use super::boards;
use super::mistake::Mistake;
use super::models::Model;
use super::response::Response;
use super::trial::{Case, Trial};
use crate::level::{Kind, Setup};
use crate::rules::car;
use crate::search::generate::Dice;

/// How many wrong answers the candidates must have predicted.
const LEAST_WRONG: usize = 20;
/// How many boards must have been tried during the diagnosis itself.
const LEAST_IN_ALL: usize = 72;
const MOST_ROUNDS: usize = 8;

/// The models that predict all of the program's answers. They all have the same mistake, and there are none
/// if the evidence does not settle on one.
///
/// `ask` runs the program on some more boards, and its results are appended to `trials`.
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

/// Chooses the boards for one round. For each known mistake, it picks a candidate at random and looks for two
/// boards that the candidate gets wrong, one on which the candidate disagrees with a rival, and two random
/// boards. The rival is a candidate with a different mistake if there is one, and otherwise a model of the
/// mistake in hand.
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

/// Recognises a car program that makes a recursive call for each move, and so overflows its stack on a long
/// run. An overflow on a short run is not this mistake, but endless recursion.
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
