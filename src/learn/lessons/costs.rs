//! Lesson 6. A U-turn that is queued at cost 2 puts the queue out of order, and the learner mends that in two ways.

use crate::learn::boards;
use crate::learn::programs::{Change, Line};
use crate::learn::questions::{entry_on, mistaken, round, run_choice, spots};
use crate::learn::step::{Choice, Reply, Step, Task};
use crate::learn::view::{Look, Mark, Spot, View};
use crate::rules::Puzzle;
use crate::search::generate::Dice;
use crate::search::mistakes::Mistake;
use crate::search::study::{Entry, Moves, Order, Searcher, Trace};
use crate::text::say;

const U_TURN: &[Change] = &[Change::UTurnCostsTwo];
const CHEAPEST_FIRST: &[Change] = &[Change::UTurnCostsTwo, Change::TakesCheapest, Change::KeepsShorter];
const NEWEST_FIRST: &[Change] = &[Change::UTurnCostsTwo, Change::TakesNewest];

pub fn steps(dice: &mut Dice) -> Option<Vec<Step>> {
    boards::first(dice, |dice| {
        let puzzle = boards::with_facings(dice, (3, 3), 1)?;
        let (par, u_turn) = (crate::search::par(&puzzle)?, mistaken(Mistake::UTurn, &puzzle)?);
        if u_turn.answer? == par {
            return None;
        }
        let with_u_turn =
            |order: Order| Searcher { order, moves: Moves::RobotAndUTurn, ..Searcher::RIGHT }.run(&puzzle);
        let (right, costs_one) = (Searcher::RIGHT.run(&puzzle), mistaken(Mistake::UTurnCostsOne, &puzzle)?);
        let newest_first = with_u_turn(Order::DepthFirst);
        if costs_one.answer == Some(par) || newest_first.answer == Some(par) {
            return None;
        }
        let run = |answer, trace: &Trace| run_choice(answer, &puzzle, trace, 0, par);
        let foretell = |answer, is_right| Choice { is_right, ..run(answer, &u_turn).changed(U_TURN) };
        let view = view_of(&puzzle, &u_turn, first_disorder(&u_turn)?, Line::TakeOut);
        let choose = |choices| Task::Choose { view: view.clone(), choices };
        Some(vec![
            Step::new(
                [say!("cost-1"), say!("cost-1-do"), say!("cost-1-so")],
                pick_the_u_turn(&puzzle, &u_turn)?,
            ),
            Step::new(
                [say!("cost-2"), say!("cost-2-do"), say!("cost-2-so")],
                pick_out_of_order(&puzzle, &u_turn)?,
            ),
            Step::new(
                [say!("cost-3"), say!("cost-3-do"), say!("cost-3-so")],
                choose(vec![
                    foretell(say!("cost-still-right"), false),
                    foretell(say!("cost-too-high"), true),
                ]),
            ),
            Step::new(
                [say!("cost-4"), say!("cost-4-do"), say!("cost-4-so")],
                choose(vec![run(say!("cost-count-as-one"), &costs_one), run(say!("cost-no-u-turn"), &right)]),
            ),
            Step::new(
                [say!("cost-5"), say!("cost-5-do"), say!("cost-5-so")],
                choose(vec![
                    run(say!("cost-cheapest"), &with_u_turn(Order::CheapestFirst)).changed(CHEAPEST_FIRST),
                    run(say!("cost-newest"), &newest_first).changed(NEWEST_FIRST),
                ]),
            ),
        ])
    })
}

/// The search with U-turns at a moment.
fn view_of(puzzle: &Puzzle, trace: &Trace, moment: usize, line: Line) -> View {
    View { changes: U_TURN, ..View::of_search(puzzle, trace, moment, line) }
}

/// Asks the learner to queue the U-turn from the start. The start's other moves are in the queue already.
fn pick_the_u_turn(puzzle: &Puzzle, trace: &Trace) -> Option<Task> {
    let u_turn = *trace.next_in(0).iter().find(|entry| entry.cost == 2)?;
    let wanted = Mark::of(u_turn, trace, Look::Waiting);
    let after = view_of(puzzle, trace, 1, Line::SetSteps);
    let mut view = view_of(puzzle, trace, 0, Line::SetSteps);
    let others = trace
        .next_in(0)
        .iter()
        .filter(|entry| entry.cost == 1)
        .map(|&entry| Mark::of(entry, trace, Look::Waiting));
    view.queue.as_mut()?.extend(others.clone());
    let view = view.with(|scene| scene.marks.extend(others));
    let why_not = |spot: Spot, view: View| {
        Reply::still(
            say!(if spot.cell == puzzle.start().cell { "cost-not-opposite" } else { "cost-same-cell" }),
            view,
        )
    };
    Some(Task::Pick { rounds: vec![round(view, spots(puzzle.board(), false), vec![wanted], why_not)], after })
}

/// The entries that wait ahead of a cheaper one at a moment.
fn too_early(trace: &Trace, moment: usize) -> Vec<Entry> {
    let waiting = trace.waiting(moment);
    let is_ahead_of_cheaper =
        |place: &usize| waiting[*place..].iter().any(|later| later.cost < waiting[*place].cost);
    (0..waiting.len()).filter(is_ahead_of_cheaper).map(|place| waiting[place]).collect()
}

/// The first moment at which the queue is out of order, and short enough to be seen whole.
fn first_disorder(trace: &Trace) -> Option<usize> {
    const LONGEST_QUEUE: usize = 6;
    (1..trace.end())
        .find(|&moment| trace.waiting(moment).len() <= LONGEST_QUEUE && !too_early(trace, moment).is_empty())
}

/// Asks which entries wait ahead of a cheaper one.
fn pick_out_of_order(puzzle: &Puzzle, trace: &Trace) -> Option<Task> {
    let moment = first_disorder(trace)?;
    let wanted: Vec<Mark> =
        too_early(trace, moment).into_iter().map(|entry| Mark::of(entry, trace, Look::Wrong)).collect();
    let view = view_of(puzzle, trace, moment, Line::TakeOut);
    let mut after = view.clone().with(|scene| scene.marks.extend(&wanted));
    for mark in after.queue.as_mut()? {
        if wanted.iter().any(|wanted| wanted.spot == mark.spot) {
            mark.look = Look::Wrong;
        }
    }
    let why_not = |spot: Spot, view: View| {
        let waiting = entry_on(spot, &trace.waiting(moment), trace);
        Reply::still(
            waiting.map_or(say!("why-not-queued"), |entry| say!("cost-in-order", count = entry.cost)),
            view,
        )
    };
    Some(Task::Pick { rounds: vec![round(view, spots(puzzle.board(), false), wanted, why_not)], after })
}
