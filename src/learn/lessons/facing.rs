//! Lesson 4. A search that marks cells drops the arrival that was needed, and one over poses keeps it.

use crate::learn::boards;
use crate::learn::programs::{Change, Line};
use crate::learn::questions::{mistaken, run_choice, spots, which_go_in};
use crate::learn::step::{Choice, Step, Task};
use crate::learn::view::{Look, Scene, Spot, View};
use crate::level::Setup;
use crate::rules::Puzzle;
use crate::search::generate::Dice;
use crate::search::mistakes::Mistake;
use crate::search::study::{Difference, Parting, Searcher};
use crate::text::say;

pub fn steps(dice: &mut Dice) -> Option<Vec<Step>> {
    boards::first(dice, |dice| {
        let puzzle = boards::with_facings(dice, (3, 3), 1)?;
        let right = Searcher::RIGHT.run(&puzzle);
        let (par, marks_cells) = (right.answer?, mistaken(Mistake::MarksCells, &puzzle)?);
        if marks_cells.answer? <= par || right.next_in(0).len() < 3 {
            return None;
        }
        let parting = Parting::by_mistake(&right, &marks_cells)?;
        let Difference::Dropped { right: cost } = parting.difference else { return None };
        let [right_moment, wrong_moment] = parting.moments.map(|moment| moment - 1);

        let (from, arrival) = (marks_cells.next_out(wrong_moment)?.state.pose, parting.state.pose);
        let view = View::of_search(&puzzle, &marks_cells, wrong_moment, Line::CheckSeen).with(|scene| {
            scene.lines.push((vec![from.into(), arrival.into()], Look::Next));
            scene.mark(arrival, Some(cost), Look::Next);
        });
        let view = View { changes: &[Change::MarksCells], ..view };
        let mut drop_it =
            run_choice(say!("facing-drop"), &puzzle, &marks_cells, wrong_moment, par).changed(view.changes);
        drop_it.reply.words = say!("facing-dropped", verdict = drop_it.reply.words);
        let [own, shortest] = &mut drop_it.reply.frames.last_mut()?.scenes[..] else { return None };
        shortest.mark_on(arrival.into())?;
        shortest.highlight(arrival.into(), Look::Next);
        if own.mark_on(arrival.into()).is_none() {
            own.mark(arrival, None, Look::Wrong);
        }
        let choices = vec![drop_it, run_choice(say!("facing-keep"), &puzzle, &right, right_moment, par)];
        let has_a_seen_move = |moment: &usize| {
            !right.expansions[*moment].dropped.is_empty() && !right.next_in(*moment).is_empty()
        };
        let early = (1..right_moment).find(has_a_seen_move)?;
        Some(vec![
            Step::new(
                [say!("facing-1"), say!("facing-1-do"), say!("facing-1-so")],
                which_go_in(&puzzle, &right, 0)?,
            ),
            Step::new(
                [say!("facing-2", cell = arrival.cell), say!("facing-2-do"), say!("facing-2-so")],
                Task::Choose { view, choices },
            ),
            Step::new(
                [say!("facing-3"), say!("arrows-in-do"), say!("facing-3-so")],
                which_go_in(&puzzle, &right, early)?,
            ),
            Step::new(
                [say!("facing-4"), say!("arrows-in-do"), say!("facing-4-so")],
                which_go_in(&puzzle, &right, right_moment)?,
            ),
            count_the_states(&puzzle),
        ])
    })
}

/// Asks how many marks the table of seen states needs. Each choice is drawn on the board.
fn count_the_states(puzzle: &Puzzle) -> Step {
    let (cells, bare) = (puzzle.board().floor().count(), Scene::bare(Setup::Puzzle(puzzle.clone())));
    let mut choices = Vec::new();
    for each in [1, 2, 4] {
        let mut scene = bare.clone();
        for spot in spots(puzzle.board(), false) {
            if let Spot { facing: Some(facing), .. } = spot {
                scene.mark(spot, None, if facing.index() < each { Look::Done } else { Look::Wrong });
            }
        }
        let words =
            say!(if each == 4 { "facing-all-marked" } else { "facing-some-unmarked" }, count = cells * each);
        choices.push(Choice::new(cells * each, each == 4, words, vec![scene.into()]));
    }
    Step::new(
        [say!("facing-5", count = cells), say!("facing-5-do"), say!("facing-5-so")],
        Task::Choose { view: bare.into(), choices },
    )
}
