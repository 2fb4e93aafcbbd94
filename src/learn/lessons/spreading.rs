//! Lesson 1. The learner picks each wave of a search over plain cells, and then foretells which reaches the goal.

use crate::learn::boards;
use crate::learn::questions::{entry_on, round, spots};
use crate::learn::step::{Choice, Reply, Round, Step, Task};
use crate::learn::view::{Look, Mark, Scene, Spot, View};
use crate::level::Setup;
use crate::rules::Puzzle;
use crate::search::generate::Dice;
use crate::search::study::{Searcher, Trace};
use crate::text::say;

pub fn steps(dice: &mut Dice) -> Option<Vec<Step>> {
    let (puzzle, trace, par) = boards::first(dice, |dice| {
        let puzzle = boards::without_facings(dice, (4, 5), 4)?;
        let trace = Searcher::OVER_CELLS.run(&puzzle);
        let (par, straight) = (trace.answer?, puzzle.start().cell.distance(puzzle.goal().cell) as u32);
        let is_fit =
            (5..=6).contains(&par) && straight < par && (1..=3).all(|wave| size_of_wave(&trace, wave) >= 2);
        is_fit.then_some((puzzle, trace, par))
    })?;
    let pick = |waves: &[u32]| Task::Pick {
        rounds: waves.iter().map(|&wave| wave_round(&puzzle, &trace, wave)).collect(),
        after: up_to(&puzzle, &trace, waves.iter().copied().max().unwrap_or(0)),
    };
    let mut choices = Vec::new();
    for guess in 4..=7 {
        let mut frames: Vec<View> = (3..=guess.min(par)).map(|wave| up_to(&puzzle, &trace, wave)).collect();
        if guess >= par {
            frames.push(
                up_to(&puzzle, &trace, par).with(|scene| scene.draw_way(&trace.route(), &trace, Look::Right)),
            );
        }
        let words =
            say!(if guess < par { "spread-not-yet" } else { "spread-reached" }, count = guess.min(par));
        choices.push(Choice::new(say!("spread-wave", count = guess), guess == par, words, frames));
    }
    Some(vec![
        Step::new([say!("spread-1"), say!("spread-1-do"), say!("spread-1-so")], pick(&[1])),
        Step::new([say!("spread-2"), say!("spread-2-do"), say!("spread-2-so")], pick(&[2])),
        Step::new([say!("spread-3"), say!("spread-3-do"), say!("spread-3-so")], pick(&[3])),
        Step::new(
            [say!("spread-4"), say!("spread-4-do"), say!("spread-4-so", par = par)],
            Task::Choose { view: up_to(&puzzle, &trace, 3), choices },
        ),
    ])
}

fn size_of_wave(trace: &Trace, wave: u32) -> usize {
    trace.entries.iter().filter(|entry| entry.cost == wave).count()
}

/// The board with every wave up to `wave` on it, and that one standing out.
fn up_to(puzzle: &Puzzle, trace: &Trace, wave: u32) -> View {
    let mut scene = Scene::bare(Setup::Puzzle(puzzle.clone()));
    for &entry in trace.entries.iter().filter(|entry| entry.cost <= wave) {
        scene.marks.push(Mark::of(entry, trace, if entry.cost == wave { Look::Waiting } else { Look::Done }));
    }
    scene.into()
}

fn wave_round(puzzle: &Puzzle, trace: &Trace, wave: u32) -> Round {
    let in_wave = trace.entries.iter().filter(|entry| entry.cost == wave);
    let wanted = in_wave.map(|&entry| Mark::of(entry, trace, Look::Right)).collect();
    let why_not = |spot: Spot, view: View| match entry_on(spot, &trace.entries, trace) {
        _ if !puzzle.board().is_floor(spot.cell) => Reply::still(say!("why-wall"), view),
        Some(entry) => Reply::still(
            say!(if entry.cost < wave { "why-seen" } else { "spread-too-far" }, count = entry.cost),
            view.with(|scene| scene.draw_way(&trace.way_to(entry), trace, Look::Right)),
        ),
        None => Reply::still(say!("spread-much-too-far"), view),
    };
    round(up_to(puzzle, trace, wave - 1), spots(puzzle.board(), true), wanted, why_not)
}
