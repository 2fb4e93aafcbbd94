//! Lesson 7. The learner chooses what a search remembers on a board with a parcel and a gate. The robot has no facing
//! here, so that each copy of the board can be read at a glance.

use crate::learn::boards;
use crate::learn::questions::{round, spots, verdict};
use crate::learn::step::{Choice, Reply, Step, Task};
use crate::learn::view::{Look, Mark, Scene, Spot, View};
use crate::level::Setup;
use crate::rules::{Layer, Puzzle, Tile};
use crate::search::generate::Dice;
use crate::search::study::{Memory, Searcher, Trace};
use crate::text::say;

/// Each way that a board with one parcel and a switch can be, with the id of its caption.
const COPIES: [(Layer, &str); 4] = [
    (Layer { aboard: 0, is_flipped: false }, "state-empty-shut"),
    (Layer { aboard: 1, is_flipped: false }, "state-parcel-shut"),
    (Layer { aboard: 0, is_flipped: true }, "state-empty-open"),
    (Layer { aboard: 1, is_flipped: true }, "state-parcel-open"),
];

/// What a search might remember besides the cell, with the id of its words. Only the last is enough.
const MEMORIES: [(Memory, &str); 4] = [
    (Memory { parcels: false, gates: false }, "state-cell"),
    (Memory { parcels: true, gates: false }, "state-cell-parcel"),
    (Memory { parcels: false, gates: true }, "state-cell-gate"),
    (Memory { parcels: true, gates: true }, "state-everything"),
];

pub fn steps(dice: &mut Dice) -> Option<Vec<Step>> {
    boards::first(dice, |dice| {
        let plain = boards::without_facings(dice, (3, 4), 4)?;
        let mut board = plain.board().clone();
        for machine in [Tile::Parcel, Tile::Switch, Tile::GateShut] {
            let cell = Some(dice.cell(&board)).filter(|&cell| board.tile(cell) == Tile::Floor)?;
            board.set(cell, machine);
        }
        let puzzle = boards::of_cells(board, plain.start().cell, plain.goal().cell)?;
        let right = Searcher::OVER_CELLS.run(&puzzle);
        let par = right.answer.filter(|par| (6..=10).contains(par))?;
        let traces = MEMORIES.map(|(memory, _)| Searcher { memory, ..Searcher::OVER_CELLS }.run(&puzzle));
        if traces[..3].iter().any(|trace| trace.answer == Some(par)) {
            return None;
        }
        let mut choices = Vec::new();
        for (trace, (_, name)) in traces.iter().zip(MEMORIES) {
            let frames = (0..=trace.end()).map(|moment| copies(&puzzle, trace, moment, 4)).collect();
            choices.push(Choice::new(say!(name), trace.answer == Some(par), verdict(trace, par), frames));
        }
        let bare = View::from(Scene::bare(Setup::Puzzle(puzzle.clone())));
        let mut counts = Vec::new();
        for count in 2..=4 {
            let words = say!(if count == 4 { "state-four" } else { "state-too-few" }, count = count);
            counts.push(Choice::new(
                count,
                count == 4,
                words,
                vec![copies(&puzzle, &Trace::default(), 0, count)],
            ));
        }
        Some(vec![
            Step::new(
                [say!("state-1"), say!("state-1-do"), say!("state-1-so")],
                pick_repeats(&puzzle, &right)?,
            ),
            Step::new(
                [say!("state-2"), say!("state-2-do"), say!("state-2-so")],
                Task::Choose { view: bare, choices: counts },
            ),
            Step::new(
                [say!("state-3"), say!("state-3-do"), say!("state-3-so")],
                Task::Choose { view: copies(&puzzle, &right, 0, 4), choices },
            ),
        ])
    })
}

/// The first `count` copies of the board, each with the states that a search has seen there by `moment`.
fn copies(puzzle: &Puzzle, trace: &Trace, moment: usize, count: usize) -> View {
    let mut scenes = Vec::new();
    for &(layer, caption) in &COPIES[..count] {
        let mut scene =
            Scene { caption: Some(say!(caption)), ..Scene::in_layer(puzzle, trace, moment, layer) };
        if moment == trace.end() {
            let on_route = trace.route().into_iter().filter(|entry| entry.state.layer == layer);
            scene.marks.extend(on_route.map(|entry| Mark::of(entry, trace, Look::Right)));
        }
        scenes.push(scene);
    }
    View::of_scenes(scenes)
}

/// Asks for the cells that the shortest route stands on twice. Returns `None` unless there are one or two.
fn pick_repeats(puzzle: &Puzzle, right: &Trace) -> Option<Task> {
    let route = right.route();
    let visits = |spot: Spot| route.iter().filter(|entry| entry.state.pose.cell == spot.cell).count();
    let all = spots(puzzle.board(), true);
    let twice = all.iter().filter(|&&spot| visits(spot) >= 2);
    let wanted: Vec<Mark> = twice.map(|&spot| Mark { spot, number: None, look: Look::Right }).collect();
    if !(1..=2).contains(&wanted.len()) {
        return None;
    }
    let view = View::from(Scene::bare(Setup::Puzzle(puzzle.clone())));
    // The robot walks the route, so that the learner can watch for the cells that it comes back to.
    let walk = |view: &View| -> Vec<View> {
        let frame = |count: usize| {
            view.clone().with(|scene| {
                scene.actor = route[count].state.pose;
                scene.layer = route[count].state.layer;
                scene.draw_way(&route[..=count], right, Look::Right);
            })
        };
        (0..route.len()).map(frame).collect()
    };
    let why_not = |spot: Spot, view: View| Reply {
        words: say!("state-visits", count = visits(spot)),
        frames: walk(&view),
    };
    let after = view.clone().with(|scene| {
        scene.draw_way(&route, right, Look::Right);
        scene.marks.extend(&wanted);
    });
    let view = view.with(|scene| scene.draw_way(&route, right, Look::Right));
    Some(Task::Pick { rounds: vec![round(view, all, wanted, why_not)], after })
}
