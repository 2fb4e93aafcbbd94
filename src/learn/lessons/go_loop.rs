//! Lesson 5. The learner chooses `break` or `continue` for a wall and for a pose that has been seen.

use crate::learn::boards;
use crate::learn::programs::Line;
use crate::learn::questions::{mistaken, run_choice, which_go_in};
use crate::learn::step::{Aside, Step, Task};
use crate::learn::view::{Look, View};
use crate::search::generate::Dice;
use crate::search::mistakes::Mistake;
use crate::search::study::{Difference, Parting, Searcher};
use crate::text::say;

pub fn steps(dice: &mut Dice) -> Option<Vec<Step>> {
    let [first, second] = boards::first(dice, at_a_wall)?;
    let [third, fourth] = boards::first(dice, at_a_seen_pose)?;
    Some(vec![first, second, third, fourth])
}

/// The steps on a board where the robot starts with a wall two cells ahead, and floor beyond it.
fn at_a_wall(dice: &mut Dice) -> Option<[Step; 2]> {
    let puzzle = boards::with_facings(dice, (3, 4), 2)?;
    let [near, wall, beyond] = [1, 2, 3].map(|cells| puzzle.start().ahead(cells));
    if [near, wall, beyond].map(|cell| puzzle.board().is_floor(cell)) != [true, false, true] {
        return None;
    }
    let right = Searcher::RIGHT.run(&puzzle);
    let (par, jumps) = (right.answer?, mistaken(Mistake::JumpsWalls, &puzzle)?);
    if jumps.answer? >= par {
        return None;
    }
    let view = View::of_search(&puzzle, &right, 0, Line::StopAtWall)
        .with(|scene| scene.highlight(wall.into(), Look::Next));
    let choices = vec![
        run_choice(say!("loop-break"), &puzzle, &right, 0, par),
        run_choice(say!("loop-continue"), &puzzle, &jumps, 0, par),
    ];
    Some([
        Step::new(
            [say!("loop-1"), say!("arrows-in-do"), say!("loop-1-so")],
            which_go_in(&puzzle, &right, 0)?,
        ),
        Step::new([say!("loop-2"), say!("loop-2-do"), say!("loop-2-so")], Task::Choose { view, choices })
            .beside(Aside::LineToFillIn),
    ])
}

/// The steps on a board where the best route drives through a pose that has been seen.
fn at_a_seen_pose(dice: &mut Dice) -> Option<[Step; 2]> {
    let puzzle = boards::with_facings(dice, (3, 5), 2)?;
    let stops = mistaken(Mistake::StopsAtSeen, &puzzle)?;
    let par = crate::search::par(&puzzle)?;
    if stops.answer? == par {
        return None;
    }
    let right = Searcher::RIGHT.run(&puzzle);
    let parting = Parting::by_mistake(&right, &stops)?;
    let (Difference::Cost { .. } | Difference::Missed { .. }) = parting.difference else { return None };
    let moment = parting.moments[0] - 1;
    let from = right.next_out(moment)?.state.pose;
    let seen = right.expansions[moment].dropped.iter().find(|state| state.pose.facing == from.facing)?.pose;
    let view = View::of_search(&puzzle, &right, moment, Line::SkipSeen)
        .with(|scene| scene.lines.push((vec![from.into(), seen.into()], Look::Next)));
    let wrong_moment = stops.find(right.next_out(moment)?.state)?.taken_at?;
    let choices = vec![
        run_choice(say!("loop-break"), &puzzle, &stops, wrong_moment, par),
        run_choice(say!("loop-continue"), &puzzle, &right, moment, par),
    ];
    Some([
        Step::new([say!("loop-3"), say!("loop-3-do"), say!("loop-3-so")], Task::Choose { view, choices })
            .beside(Aside::LineToFillIn),
        Step::new(
            [say!("loop-4"), say!("arrows-in-do"), say!("loop-4-so")],
            which_go_in(&puzzle, &right, moment)?,
        ),
    ])
}
