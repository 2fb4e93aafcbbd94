//! Lesson 3. The learner follows who queued whom, from the goal back to the start.

use crate::learn::boards;
use crate::learn::programs::Line;
use crate::learn::questions::{entry_on, round, spots};
use crate::learn::step::{Choice, Reply, Round, Step, Task};
use crate::learn::view::{Look, Mark, Scene, Spot, View};
use crate::rules::Puzzle;
use crate::search::generate::Dice;
use crate::search::study::{Entry, Searcher, Trace};
use crate::text::say;

pub fn steps(dice: &mut Dice) -> Option<Vec<Step>> {
    let (puzzle, trace) = boards::first(dice, |dice| {
        let puzzle = boards::without_facings(dice, (4, 5), 5)?;
        let trace = Searcher::OVER_CELLS.run(&puzzle);
        // With one shortest route, the numbers alone show who queued whom.
        let has_one_parent = |entry: &Entry| {
            let is_a_parent = |other: &&Entry| {
                other.cost + 1 == entry.cost && other.state.pose.cell.distance(entry.state.pose.cell) == 1
            };
            trace.entries.iter().filter(is_a_parent).count() <= 1
        };
        let is_fit =
            trace.answer == Some(6) && trace.entries.len() >= 13 && trace.route().iter().all(has_one_parent);
        is_fit.then_some((puzzle, trace))
    })?;
    let route = trace.route();
    let last = route.len() - 1;
    let pick = |first: usize, count: usize| Task::Pick {
        rounds: (0..count).map(|done| parent_round(&puzzle, &trace, first - done)).collect(),
        after: traced_to(&puzzle, &trace, first - count),
    };
    let drive = |way: Vec<Entry>, look: Look| -> Vec<View> {
        let frame = |count: usize| {
            finished(&puzzle, &trace).with(|scene| {
                scene.actor = way[count].state.pose;
                scene.draw_way(&way[..=count], &trace, look);
            })
        };
        (0..way.len()).map(frame).collect()
    };
    let choices = vec![
        Choice::new(
            say!("back-as-found"),
            false,
            say!("back-backwards"),
            drive(route.iter().rev().copied().collect(), Look::Wrong),
        ),
        Choice::new(say!("back-reversed"), true, say!("back-forwards"), drive(route.clone(), Look::Right)),
    ];
    Some(vec![
        Step::new([say!("back-1"), say!("back-1-do"), say!("back-1-so")], pick(last, 1)),
        Step::new([say!("back-2"), say!("back-2-do"), say!("back-2-so")], pick(last - 1, last - 1)),
        Step::new(
            [say!("back-3"), say!("back-3-do"), say!("back-3-so")],
            Task::Choose { view: traced_to(&puzzle, &trace, 0), choices },
        ),
    ])
}

/// The search at its end, with every number drawn alike.
fn finished(puzzle: &Puzzle, trace: &Trace) -> View {
    let mut scene = Scene::of_search(puzzle, trace, trace.end());
    for mark in &mut scene.marks {
        mark.look = Look::Done;
    }
    View { line: Some(Line::SetSteps), ..scene.into() }
}

/// The route as far as it has been followed back, which is to its entry with this index.
fn traced_to(puzzle: &Puzzle, trace: &Trace, index: usize) -> View {
    let way = &trace.route()[index..];
    finished(puzzle, trace).with(|scene| {
        scene.draw_way(way, trace, Look::Right);
        scene.marks.extend(way.iter().map(|&entry| Mark::of(entry, trace, Look::Right)));
        if index > 0 {
            scene.marks.push(Mark::of(way[0], trace, Look::Next));
        }
    })
}

/// Asks who queued the route's entry with this index.
fn parent_round(puzzle: &Puzzle, trace: &Trace, index: usize) -> Round {
    let route = trace.route();
    let (child, parent) = (route[index], route[index - 1]);
    let why_not = |spot: Spot, view: View| {
        if !puzzle.board().is_floor(spot.cell) {
            return Reply::still(say!("why-wall"), view);
        }
        let words = match entry_on(spot, &trace.entries, trace) {
            Some(entry) if entry.cost != parent.cost => {
                say!("back-wrong-number", count = entry.cost, wanted = parent.cost)
            }
            Some(_) => say!("why-not-beside"),
            None => say!("back-never-queued"),
        };
        let line = vec![Spot::of(child.state, trace), spot];
        Reply::still(words, view.with(|scene| scene.lines.push((line, Look::Wrong))))
    };
    let wanted = vec![Mark::of(parent, trace, Look::Right)];
    round(traced_to(puzzle, trace, index), spots(puzzle.board(), true), wanted, why_not)
}
