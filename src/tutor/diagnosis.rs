//! Works out which known mistake a failing program makes. A wrong diagnosis is worse than none, so it takes a
//! lot of evidence.
//!
//! Each [`Model`] is a wrong program, and stays a candidate for as long as it predicts every answer of the
//! learner's program. Each round runs the learner's program on more boards: some that a candidate gets wrong,
//! some on which two models disagree, and some at random. A mistake is reported only when all the remaining
//! candidates are models of it, and they have predicted many wrong answers.
//!
//! Some mistakes answer so much alike that a program with no model of its own could pass for another mistake.
//! So the last round is of boards on which the candidate differs from the other mistakes' nearest models.

use std::io;

use super::boards;
use super::cases::{CaseResult, TestCase};
use super::model::Model;
use super::symptom::overflows_the_stack;
use crate::level::{Kind, Setup};
use crate::rules::car;
use crate::search::generate::Dice;
use crate::search::mistakes::Mistake;

/// How many wrong answers the candidates must have predicted.
const MIN_WRONG_ANSWERS: usize = 20;
/// How many boards must have been tried during the diagnosis itself.
const MIN_NEW_BOARDS: usize = 72;
const MAX_ROUNDS: usize = 8;

/// The models that predict all of the program's answers. They all have the same mistake, and there are none
/// if the evidence does not settle on one.
///
/// `ask` runs the program on some more boards, and its results are appended to `results`.
pub fn matching_models(
    kind: Kind,
    results: &mut Vec<CaseResult>,
    dice: &mut Dice,
    mut ask: impl FnMut(&[TestCase]) -> io::Result<Vec<CaseResult>>,
) -> io::Result<Vec<Model>> {
    let all = Model::all(kind);
    let mut candidates = all.clone();
    let results_before = results.len();
    let mut checked = 0;
    for _ in 0..=MAX_ROUNDS {
        candidates.retain(|model| results[checked..].iter().all(|result| model.predicts(result)));
        checked = results.len();
        let Some(first) = candidates.first() else { break };
        let wrong = results.iter().filter(|result| result.has_failed()).count();
        let is_one_mistake = candidates.iter().all(|model| model.mistake == first.mistake);
        if is_one_mistake && wrong >= MIN_WRONG_ANSWERS && results.len() - results_before >= MIN_NEW_BOARDS {
            let last = ask(&cases_against_nearest_rivals(kind, first, &all, results, dice))?;
            candidates.retain(|model| last.iter().all(|result| model.predicts(result)));
            results.extend(last);
            return Ok(candidates);
        }
        let mut cases = cases_for_round(kind, &candidates, &all, results, dice);
        cases.retain(|case| results.iter().all(|result| result.case != *case));
        results.extend(ask(&cases)?);
    }
    Ok(Vec::new())
}

/// Chooses the boards for one round. For each known mistake, it picks a candidate at random and looks for two
/// boards that the candidate gets wrong, one on which the candidate disagrees with a rival, and two random
/// boards. The rival is a candidate with a different mistake if there is one, and otherwise a model of the
/// mistake in hand.
fn cases_for_round(
    kind: Kind,
    candidates: &[Model],
    all: &[Model],
    results: &[CaseResult],
    dice: &mut Dice,
) -> Vec<TestCase> {
    let failed: Vec<&TestCase> =
        results.iter().filter(|result| result.has_failed()).map(|result| &result.case).collect();
    let mut cases = Vec::new();
    for group in Model::by_mistake(all) {
        let candidate = dice.pick(candidates);
        let other = dice.pick(group);
        let rival = candidates.iter().find(|model| model.mistake != candidate.mistake).unwrap_or(&other);
        for _ in 0..2 {
            let is_new =
                |case: &TestCase| candidate.fails(case) && !failed.contains(&case) && !cases.contains(case);
            cases.extend(boards::first_random_or_nearby(kind, &failed, dice, is_new));
        }
        cases.extend(boards::first_random(kind, dice, |case| {
            candidate.answer(&case.setup) != rival.answer(&case.setup)
        }));
        cases.extend([boards::random(kind, dice), boards::random(kind, dice)]);
    }
    cases
}

/// Chooses boards on which `candidate` disagrees with the models of other mistakes that came nearest to
/// predicting `results`.
fn cases_against_nearest_rivals(
    kind: Kind,
    candidate: &Model,
    all: &[Model],
    results: &[CaseResult],
    dice: &mut Dice,
) -> Vec<TestCase> {
    const RIVALS: usize = 12;
    const BOARDS_FOR_EACH: usize = 2;
    let failures: Vec<&CaseResult> = results
        .iter()
        .filter(|result| result.has_failed() && !result.case.is_large())
        .take(2 * MIN_WRONG_ANSWERS)
        .collect();
    let failed: Vec<&TestCase> = failures.iter().map(|result| &result.case).collect();
    let mut rivals: Vec<&Model> = all.iter().filter(|model| model.mistake != candidate.mistake).collect();
    rivals.sort_by_cached_key(|rival| failures.iter().filter(|result| !rival.predicts(result)).count());
    let mut cases = Vec::new();
    for rival in rivals.into_iter().take(RIVALS) {
        for _ in 0..BOARDS_FOR_EACH {
            let is_new = |case: &TestCase| {
                candidate.answer(&case.setup) != rival.answer(&case.setup) && !cases.contains(case)
            };
            cases.extend(boards::first_random_or_nearby(kind, &failed, dice, is_new));
        }
    }
    cases
}

/// Recognises a car program that makes a recursive call for each move, and so overflows its stack on a long
/// run. An overflow on a short run is not this mistake, but endless recursion.
pub fn mistake_behind_crash(result: &CaseResult) -> Option<Mistake> {
    const LONG_RUN: usize = 200;
    let Setup::Sandbox(sandbox) = &result.case.setup else { return None };
    let is_long = car::path(sandbox.board(), sandbox.start()).count() >= LONG_RUN;
    (is_long && overflows_the_stack(&result.response)).then_some(Mistake::RecursionLimit)
}
