//! Lesson 9. The learner fills in the blanks of the whole program for problem 1726, and is shown `parbot test`.

use crate::learn::boards;
use crate::learn::programs::{Change, Line, Problem};
use crate::learn::questions::{line_choice, mistaken, round, run_choice};
use crate::learn::step::{Aside, Choice, Reply, Step, Task};
use crate::learn::view::{Look, Mark, Scene, Spot, View};
use crate::level::{Kind, Setup, judge};
use crate::rules::{Facing, Pose, Puzzle};
use crate::search::generate::Dice;
use crate::search::mistakes::Mistake;
use crate::search::study::{Searcher, Trace};
use crate::text::say;

pub fn steps(dice: &mut Dice) -> Option<Vec<Step>> {
    let asked = 2 + dice.below(3);
    let mut steps = boards::first(dice, |dice| {
        let puzzle = boards::with_facings(dice, (3, 3), 1)?;
        let (par, u_turn) = (crate::search::par(&puzzle)?, mistaken(Mistake::UTurn, &puzzle)?);
        if u_turn.answer? == par {
            return None;
        }
        let right = Searcher::RIGHT.run(&puzzle);
        let which_line = |wanted: Line, lines: [Line; 3]| {
            let choices = lines
                .into_iter()
                .map(|line| explain(line, wanted, &puzzle, &right))
                .collect::<Option<_>>()?;
            Some(Task::Choose { view: View::of_search(&puzzle, &right, 1, wanted), choices })
        };
        let view = View {
            changes: &[Change::UTurnCostsTwo],
            ..View::of_search(&puzzle, &u_turn, 0, Line::SetSteps)
        };
        let foretell = |answer, is_right| Choice {
            is_right,
            ..run_choice(answer, &puzzle, &u_turn, 0, par).changed(view.changes)
        };
        let choices = vec![foretell(say!("write-yes"), false), foretell(say!("write-no"), true)];
        Some(vec![
            Step::new(
                [say!("write-1"), say!("write-1-do", count = asked), say!("write-1-so")],
                pick_a_facing(&puzzle, asked)?,
            ),
            Step::new(
                [say!("write-2"), say!("write-2-do"), say!("write-2-so")],
                which_line(Line::CheckWall, [Line::CheckSeen, Line::CheckWall, Line::Turn])?,
            ),
            Step::new(
                [say!("write-3"), say!("write-3-do"), say!("write-3-so")],
                which_line(Line::TakeOut, [Line::TakeOut, Line::PutIn, Line::SetSteps])?,
            ),
            Step::new(
                [say!("write-4"), say!("write-4-do"), say!("write-4-so")],
                which_line(Line::CheckSeen, [Line::CheckWall, Line::PutIn, Line::CheckSeen])?,
            ),
            Step::new(
                [say!("write-5"), say!("write-5-do"), say!("write-5-so")],
                Task::Choose { view, choices },
            ),
        ])
    })?;
    // The last step runs a friend's program, of which only the loop is shown.
    for step in steps.split_last_mut()?.1 {
        step.aside = Aside::WholeProgram(Problem::Robot);
    }
    Some(steps)
}

/// The choice of a line, which is answered by showing what that line does on the board.
fn explain(line: Line, wanted: Line, puzzle: &Puzzle, right: &Trace) -> Option<Choice> {
    let spots_of = |moment: usize| right.next_in(moment).iter().map(|entry| Spot::from(entry.state.pose));
    let (words, moment, spots): (_, usize, Vec<Spot>) = if line == Line::CheckWall {
        let walls = puzzle.board().cells().filter(|&cell| !puzzle.board().is_floor(cell));
        (say!("write-checks-wall"), 1, walls.map(Spot::from).collect())
    } else if line == Line::CheckSeen {
        let moment = (1..right.end()).find(|&moment| !right.expansions[moment].dropped.is_empty())?;
        (
            say!("write-checks-seen"),
            moment,
            right.expansions[moment].dropped.iter().map(|state| state.pose.into()).collect(),
        )
    } else if line == Line::Turn {
        (say!("write-turns"), 1, spots_of(0).filter(|spot| spot.cell == puzzle.start().cell).collect())
    } else if line == Line::TakeOut {
        (say!("write-takes-out"), 1, vec![right.next_out(1)?.state.pose.into()])
    } else {
        (
            say!(if line == Line::PutIn { "write-puts-in" } else { "write-sets-steps" }),
            1,
            spots_of(0).collect(),
        )
    };
    let view = View::of_search(puzzle, right, moment, line).with(|scene| {
        for spot in spots {
            scene.highlight(spot, if line == wanted { Look::Right } else { Look::Wrong });
        }
    });
    Some(line_choice(line, wanted, words, view))
}

/// Asks which way the judge's facing `asked` points.
fn pick_a_facing(puzzle: &Puzzle, asked: usize) -> Option<Task> {
    let facings = judge::facings(Kind::Puzzle);
    let number_of =
        |facing: Facing| (1..).zip(facings).find(|&(_, other)| other == facing).map(|(number, _)| number);
    let mark = |facing: Facing, look: Look| Mark {
        spot: Pose { cell: puzzle.start().cell, facing }.into(),
        number: number_of(facing),
        look,
    };
    let view = View::from(Scene::bare(Setup::Puzzle(puzzle.clone())));
    let why_not = |spot: Spot, view: View| {
        let facing = spot.facing.unwrap_or(Facing::North);
        let words = say!("write-other-facing", facing = facing, count = number_of(facing).unwrap_or(0));
        Reply::still(words, view.with(|scene| scene.marks.push(mark(facing, Look::Wrong))))
    };
    let wanted = mark(*facings.get(asked - 1)?, Look::Right);
    let all = facings.map(|facing| mark(facing, Look::Done));
    let after = view.clone().with(|scene| scene.marks.extend(all.into_iter().chain([wanted])));
    Some(Task::Pick {
        rounds: vec![round(view, all.map(|mark| mark.spot).into(), vec![wanted], why_not)],
        after,
    })
}
