//! Lesson 8. The learner chooses a cell as greedy search would and as A* would, foretells a race of four searches, and
//! then paints walls to fool them.

use crate::learn::boards;
use crate::learn::painting::{A_STAR_WORK, Painting};
use crate::learn::questions::{entry_on, round, spots};
use crate::learn::step::{Choice, Reply, Step, Task};
use crate::learn::view::{Look, Mark, Scene, Spot, View};
use crate::rules::{Board, Cell, Puzzle, Tile};
use crate::search::generate::Dice;
use crate::search::study::{Entry, Order, Searcher, Trace};
use crate::text::say;

const RACERS: [Order; 4] = [Order::DepthFirst, Order::Greedy, Order::BreadthFirst, Order::AStar];
const ROWS: usize = 5;
const COLS: usize = 7;

pub fn steps(dice: &mut Dice) -> Option<Vec<Step>> {
    let [by_guess, by_sum] = boards::first(dice, guesses)?;
    let [fastest, shortest] = boards::first(dice, races)?;
    let mut paint = |order: Order| {
        boards::first(dice, |dice| {
            let board = Board::from_fn(ROWS, COLS, |_| Tile::Floor);
            let row = 1 + dice.below(ROWS - 2);
            let puzzle = boards::of_cells(
                board,
                Cell::at(COLS - 1 - dice.below(2), row),
                Cell::at(dice.below(2), row),
            )?;
            Painting::new(order, puzzle, dice).map(Task::Paint)
        })
    };
    Some(vec![
        by_guess,
        by_sum,
        fastest,
        shortest,
        Step::new([say!("race-3"), say!("race-3-do"), say!("race-3-so")], paint(Order::DepthFirst)?),
        Step::new([say!("race-4"), say!("race-4-do"), say!("race-4-so")], paint(Order::Greedy)?),
        Step::new(
            [say!("race-5"), say!("race-5-do", count = A_STAR_WORK), say!("race-5-so")],
            paint(Order::AStar)?,
        ),
    ])
}

/// The two choices of a cell, at a moment at which greedy search and A* would each take a different one.
fn guesses(dice: &mut Dice) -> Option<[Step; 2]> {
    let puzzle = boards::without_facings(dice, (4, 5), 4)?;
    let trace = Searcher { order: Order::Greedy, ..Searcher::OVER_CELLS }.run(&puzzle);
    let (moment, goal) = (3 + dice.below(3), puzzle.goal().cell);
    let waiting = trace.waiting(moment);
    let guess = |entry: Entry| entry.state.pose.cell.distance(goal) as u32;
    let sum = |entry: Entry| entry.cost + guess(entry);
    let (nearest, lowest) = (only_least(&waiting, guess)?, only_least(&waiting, sum)?);
    if nearest == lowest || guess(nearest) == 0 || waiting.len() < 3 || moment >= trace.end() {
        return None;
    }
    let view = View::from(Scene::of_search(&puzzle, &trace, moment))
        .with(|scene| scene.highlight(Spot::of(nearest.state, &trace), Look::Waiting));
    // A guess is drawn as the way to the goal that ignores walls: along the row, and then along the column.
    let draw_guess = |view: View, entry: Entry, look: Look| {
        let cell = entry.state.pose.cell;
        let mut way = vec![cell.into(), Cell::at(goal.x(), cell.y()).into(), goal.into()];
        way.dedup();
        view.with(|scene| {
            scene.marks.push(Mark::of(entry, &trace, look));
            scene.lines.push((way, look));
        })
    };
    let pick = |wanted: Entry, reason: &'static str| {
        let why_not = |spot: Spot, view: View| match entry_on(spot, &waiting, &trace) {
            Some(entry) => Reply::still(
                say!(reason, steps = entry.cost, guess = guess(entry), sum = sum(entry)),
                draw_guess(view, entry, Look::Wrong),
            ),
            None => Reply::still(say!("race-not-waiting"), view),
        };
        let marks = vec![Mark::of(wanted, &trace, Look::Right)];
        Task::Pick {
            rounds: vec![round(view.clone(), spots(puzzle.board(), true), marks, why_not)],
            after: draw_guess(view.clone(), wanted, Look::Right),
        }
    };
    let added_up = say!("race-sum-so", steps = lowest.cost, guess = guess(lowest), sum = sum(lowest));
    Some([
        Step::new(
            [say!("race-guess"), say!("race-guess-do"), say!("race-guess-so", guess = guess(nearest))],
            pick(nearest, "race-guess-too-high"),
        ),
        Step::new([say!("race-sum"), say!("race-sum-do"), added_up], pick(lowest, "race-sum-too-high")),
    ])
}

/// The entry with the least `value`, unless another has the same.
fn only_least(entries: &[Entry], value: impl Fn(Entry) -> u32) -> Option<Entry> {
    let least = entries.iter().copied().min_by_key(|&entry| value(entry))?;
    let ties = entries.iter().filter(|&&entry| value(entry) == value(least)).count();
    (ties == 1).then_some(least)
}

/// The two predictions, on a board where greedy search finishes first but it and depth-first search find long routes.
fn races(dice: &mut Dice) -> Option<[Step; 2]> {
    let puzzle = boards::without_facings(dice, (ROWS, COLS), 9)?;
    let traces = RACERS.map(|order| Searcher { order, ..Searcher::OVER_CELLS }.run(&puzzle));
    let [depth_first, greedy, breadth_first, a_star] = &traces;
    let par = breadth_first.answer?;
    let is_fit = greedy.answer? > par
        && depth_first.answer? > par
        && [depth_first, breadth_first, a_star].iter().all(|other| other.end() > greedy.end())
        && a_star.end() < breadth_first.end();
    if !is_fit {
        return None;
    }
    let longest = traces.iter().map(Trace::end).max()?;
    let frames = |shows_routes: bool| {
        (0..=longest).map(|moment| race(&puzzle, &traces, moment, shows_routes)).collect()
    };

    let mut fastest = Vec::new();
    for (order, trace) in RACERS.into_iter().zip(&traces) {
        let words = if order == Order::Greedy {
            say!("race-won", count = greedy.end())
        } else {
            say!("race-looked", name = order, count = trace.end(), least = greedy.end())
        };
        fastest.push(Choice::new(order, order == Order::Greedy, words, frames(false)));
    }
    let words = say!("race-lengths", par = par, greedy = greedy.answer?, deep = depth_first.answer?);
    let shortest = [("race-all", false), ("race-greedy-a-star", false), ("race-breadth-a-star", true)]
        .map(|(answer, is_right)| Choice::new(say!(answer), is_right, words.clone(), frames(true)));
    let view = race(&puzzle, &traces, 0, false);
    Some([
        Step::new(
            [say!("race-1"), say!("race-1-do"), say!("race-1-so")],
            Task::Choose { view: view.clone(), choices: fastest },
        ),
        Step::new(
            [say!("race-2"), say!("race-2-do"), say!("race-2-so")],
            Task::Choose { view, choices: shortest.into() },
        ),
    ])
}

/// The four searches at one moment. One that has finished says how many cells it looked at, or else shows its route.
fn race(puzzle: &Puzzle, traces: &[Trace; 4], moment: usize, shows_routes: bool) -> View {
    let shortest = traces.iter().filter_map(|trace| trace.answer).min();
    let mut scenes = Vec::new();
    for (order, trace) in RACERS.into_iter().zip(traces) {
        let mut scene = Scene::of_search(puzzle, trace, moment);
        for mark in &mut scene.marks {
            mark.number = None;
        }
        scene.caption = Some(match trace.answer {
            Some(steps) if moment >= trace.end() && shows_routes => {
                scene.draw_way(
                    &trace.route(),
                    trace,
                    if trace.answer == shortest { Look::Right } else { Look::Wrong },
                );
                say!("race-route", name = order, count = steps)
            }
            Some(_) if moment >= trace.end() => say!("race-finished", name = order, count = trace.end()),
            Some(_) | None => order.into(),
        });
        scenes.push(scene);
    }
    View::of_scenes(scenes)
}
