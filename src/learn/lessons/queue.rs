//! Lesson 2. The learner works the queue of a search over plain cells, and sees why the first arrival is the shortest.

use crate::learn::boards;
use crate::learn::programs::Line;
use crate::learn::questions::{which_comes_out, which_go_in};
use crate::learn::step::{Choice, Step, Task};
use crate::learn::view::{Look, Spot, View};
use crate::search::generate::Dice;
use crate::search::study::Searcher;
use crate::text::say;

/// The moments that the learner is asked about. The queue has had time to grow by the first.
const FIRST: usize = 2;
const SECOND: usize = 3;

pub fn steps(dice: &mut Dice) -> Option<Vec<Step>> {
    boards::first(dice, |dice| {
        let puzzle = boards::without_facings(dice, (4, 4), 2)?;
        let trace = Searcher::OVER_CELLS.run(&puzzle);
        let goal = *trace.route().last()?;
        let arrival = trace.queued_at(goal);
        if goal.cost < 4 || trace.waiting(FIRST).len() < 3 || trace.waiting(arrival).len() < 3 {
            return None;
        }
        let view = View::of_search(&puzzle, &trace, arrival, Line::PutIn);
        let view = view.with(|scene| scene.highlight(Spot::of(goal.state, &trace), Look::Right));
        let frames = View::to_the_end(&puzzle, &trace, arrival, &trace);
        let words = say!("line-no-shorter", least = trace.next_out(arrival)?.cost, par = goal.cost);
        let choices = vec![
            Choice::new(say!("line-maybe"), false, words.clone(), frames.clone()),
            Choice::new(say!("line-never"), true, words, frames),
        ];
        Some(vec![
            Step::new(
                [say!("line-1"), say!("line-out-do"), say!("line-1-so")],
                which_comes_out(&puzzle, &trace, FIRST)?,
            ),
            Step::new(
                [say!("line-2"), say!("line-in-do"), say!("line-2-so")],
                which_go_in(&puzzle, &trace, FIRST)?,
            ),
            Step::new(
                [say!("line-3"), say!("line-out-do"), say!("line-3-so")],
                which_comes_out(&puzzle, &trace, SECOND)?,
            ),
            Step::new(
                [say!("line-4"), say!("line-in-do"), say!("line-4-so")],
                which_go_in(&puzzle, &trace, SECOND)?,
            ),
            Step::new(
                [say!("line-5", par = goal.cost), say!("line-5-do"), say!("line-5-so")],
                Task::Choose { view, choices },
            ),
        ])
    })
}
