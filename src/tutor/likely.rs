//! Finds the mistake that a program probably makes, when no model gives all of its answers.
//!
//! A learner may make a known mistake in a way that no model copies exactly, and then agrees with the nearest
//! model on most boards. But wrong answers are mostly one or two above the right one, so unrelated mistakes
//! often agree by chance too. The program is therefore run on boards that each mistake gets wrong and on
//! boards that tell the nearest models apart, and is compared with one model at a time.
//!
//! The best model must give most of the program's wrong answers, must seldom be wrong where the program is
//! not, and must be well ahead of every other mistake's.

use std::io;

use super::boards;
use super::cases::{CaseResult, TestCase};
use super::model::Model;
use crate::level::Kind;
use crate::search::generate::Dice;

const ROUNDS: usize = 4;
/// How many of the program's wrong answers the best model must have given exactly.
const MIN_SHARED: usize = 20;
/// The least [`Tally::agreement`] at which a mistake is likely.
const MIN_AGREEMENT: f64 = 0.7;
/// How many times as often as the best model every model of another mistake must disagree with the program.
const MIN_LEAD: f64 = 2.0;
/// If the best agreement is below this after a round, further rounds would only keep the learner waiting.
const HOPELESS_AGREEMENT: f64 = 0.3;

/// How one model's answers compare with the program's so far.
#[derive(Clone, Copy)]
struct Tally {
    model: Model,
    /// The number of boards on which both gave the same wrong answer.
    shared: usize,
    /// The number of boards on which they differed.
    differing: usize,
}

impl Tally {
    fn add(&mut self, result: &CaseResult) {
        match self.model.answer(&result.case.setup) {
            Some(answer) if result.response.is(answer) => self.shared += usize::from(result.has_failed()),
            // A model with no answer would match any failure, which is too weak to count either way.
            None if result.has_failed() => {}
            Some(_) | None => self.differing += 1,
        }
    }

    /// Of the boards that either gets wrong, the share on which they agree. The 1 keeps a single lucky board
    /// from counting as full agreement.
    fn agreement(&self) -> f64 {
        self.shared as f64 / (self.shared + self.differing + 1) as f64
    }
}

/// The one of `models` that the program most resembles, if the resemblance is clear.
///
/// `ask` runs the program on some more boards, and its results are appended to `results`.
pub fn nearest_model(
    kind: Kind,
    models: &[Model],
    results: &mut Vec<CaseResult>,
    dice: &mut Dice,
    mut ask: impl FnMut(&[TestCase]) -> io::Result<Vec<CaseResult>>,
) -> io::Result<Option<Model>> {
    let is_a_wrong_number = |result: &CaseResult| result.has_failed() && result.response.number().is_some();
    if !results.iter().any(|result| is_a_wrong_number(result) && !result.case.is_large()) {
        return Ok(None);
    }
    let mut tallies: Vec<Tally> =
        models.iter().map(|&model| Tally { model, shared: 0, differing: 0 }).collect();
    let mut leaders = add_and_rank(&mut tallies, results);
    for _ in 0..ROUNDS {
        if results.iter().any(CaseResult::has_timed_out) {
            return Ok(None);
        }
        let new = ask(&cases_for_round(kind, &leaders, results, dice))?;
        leaders = add_and_rank(&mut tallies, &new);
        results.extend(new);
        if leaders.iter().all(|leader| leader.agreement() < HOPELESS_AGREEMENT) {
            return Ok(None);
        }
    }
    let [best, second, ..] = leaders[..] else { return Ok(None) };
    let wrong = results.iter().filter(|result| result.has_failed()).count();
    let is_clear = best.shared >= MIN_SHARED
        && 2 * best.shared > wrong
        && best.agreement() >= MIN_AGREEMENT
        && 1.0 - second.agreement() >= MIN_LEAD * (1.0 - best.agreement());
    Ok(is_clear.then_some(best.model))
}

/// Adds `results` to every tally. Returns the best tally of each mistake, with the best of all first.
fn add_and_rank(tallies: &mut [Tally], results: &[CaseResult]) -> Vec<Tally> {
    for tally in tallies.iter_mut() {
        // Running every model on a large board would take seconds.
        for result in results.iter().filter(|result| !result.case.is_large()) {
            tally.add(result);
        }
    }
    let best_first = |a: &Tally, b: &Tally| b.agreement().total_cmp(&a.agreement());
    let groups = tallies.chunk_by(|a, b| a.model.mistake == b.model.mistake);
    let mut leaders: Vec<Tally> =
        groups.filter_map(|group| group.iter().copied().min_by(best_first)).collect();
    leaders.sort_by(best_first);
    leaders
}

/// Chooses new boards for one round: some at random, one that each mistake gets wrong, more that the best model
/// gets wrong, and some on which that model disagrees with each of its nearest rivals.
fn cases_for_round(kind: Kind, leaders: &[Tally], results: &[CaseResult], dice: &mut Dice) -> Vec<TestCase> {
    let [best, rivals @ ..] = leaders else { return Vec::new() };
    let failed: Vec<&TestCase> =
        results.iter().filter(|result| result.has_failed()).map(|result| &result.case).collect();
    let mut cases: Vec<TestCase> = (0..6).map(|_| boards::random(kind, dice)).collect();
    let mut add = |count: usize, is_wanted: &dyn Fn(&TestCase) -> bool| {
        for _ in 0..count {
            let is_new = |case: &TestCase| {
                is_wanted(case) && !cases.contains(case) && results.iter().all(|result| result.case != *case)
            };
            cases.extend(boards::first_random_or_nearby(kind, &failed, dice, is_new));
        }
    };
    add(10, &|case| best.model.fails(case));
    for rival in rivals {
        add(1, &|case| rival.model.fails(case));
    }
    for rival in rivals.iter().take(3) {
        add(6, &|case| best.model.answer(&case.setup) != rival.model.answer(&case.setup));
    }
    cases
}
